// A study as plain data, for the browser's storage, and what the library's list says of it.

import { draftOf, studyFrom } from "#model/draft.js";
import { commentsBelow, joinPieces, piecesOf, sizeBelow } from "#model/flat_tree.js";
import { detailsOf, withDetails } from "#model/notes.js";
import { Orientation } from "#model/orientation.js";
import { mainPlayers, withHeader } from "#model/sitting.js";
import { goTo, isBlank, mainDepth, newStudy, stepTo, wayHere, wholeWay } from "#model/study.js";
import { changed, nodesAlong } from "#model/tree.js";

/** @import { FlatTree, Piece } from "#model/flat_tree.js" */
/** @import { Colour } from "#model/stones.js" */
/** @import { Kind, Origin, Place, Study } from "#model/study.js" */
/** @import { Point } from "#model/tree.js" */

/**
 * @typedef {Omit<Study, "root" | "flat" | "draft"> & StoredParts} StoredStudy
 *   The text of its flat tree is stored apart, and only once.
 *
 * @typedef {object} StoredParts
 * @property {number} format
 * @property {Piece[]} pieces
 * @property {{stones: [Point, Colour][], toMove: Colour} | null} draft
 *
 * @typedef {object} Summary
 * @property {string} title
 * @property {string[]} details The players, event, date, result and set-up that the title leaves out.
 * @property {string} comment All that it has, up to a limit.
 * @property {string} opening The first moves.
 * @property {number} moves
 * @property {Kind} kind
 * @property {Origin} origin
 * @property {boolean} isBlank
 */

/** Format 1 is that of released.js. */
export const FORMAT = 2;
const UNNAMED = "Study";
const OPENING_MOVES = 6;
const COMMENT_LETTERS = 100_000;

/**
 * @param {unknown} found
 * @param {number} known
 */
export function checkFormat(found, known) {
  if (found !== known) throw new Error(`its format, ${found}, needs a later Fivefold`);
}

/**
 * @param {Study} study
 * @returns {StoredStudy}
 */
export function toStored({ root, flat: _, draft, ...rest }) {
  const stones = [...(draft?.stones ?? [])];
  return { format: FORMAT, ...rest, pieces: piecesOf(root), draft: draft && { ...draft, stones } };
}

/**
 * @param {StoredStudy} stored
 * @param {FlatTree} flat
 * @returns {Study}
 */
export function fromStored({ format, pieces, draft, ...rest }, flat) {
  checkFormat(format, FORMAT);
  const root = joinPieces(pieces, flat);
  const stones = new Map(draft?.stones);
  return { ...rest, root, flat: flat.text ? flat : null, draft: draft && { ...draft, stones } };
}

/**
 * @param {Study} study
 * @param {Place} place Perhaps of another version of it.
 * @returns {Study}
 */
export function placed(study, { way, depth, symmetry }) {
  return stepTo(goTo({ ...study, way: [], symmetry }, way), depth);
}

/**
 * @param {Study} study
 * @param {Study} old Another version of it, whose variations may be in another order.
 * @returns {Study} At the same moves, as far as it has them.
 */
export function placedLike(study, old) {
  const way = [];
  let node = study.root;
  for (const { colour, point } of nodesAlong(old.root, old.way).slice(1)) {
    const index = node.children.findIndex((each) => each.colour === colour && each.point === point);
    if (index < 0) break;
    way.push(index);
    node = node.children[index];
  }
  return placed(study, { way, depth: Math.min(old.depth, way.length), symmetry: old.symmetry });
}

/**
 * @param {Study} study
 * @returns {string} Empty if it names nobody.
 */
export function playersOf(study) {
  const { black, white } = detailsOf(study);
  return black || white ? `${black || "Black"} against ${white || "White"}` : "";
}

/**
 * @param {Study} study
 * @returns {string}
 */
export function titleOf(study) {
  const { origin, sitting } = study;
  const file = origin.collection ? `Game ${origin.collection.number}` : origin.file;
  const players = isBlank(study) ? sitting : mainPlayers(study);
  const game = players?.person === "both" ? "Two players" : "Against Fivefold";
  return detailsOf(study).title || playersOf(study) || file || (players ? game : UNNAMED);
}

/**
 * @param {Study} study
 * @returns {Study[]} What a file needs to hold all of it: the name that only the library knows
 *   becomes its title, and stones that are being set up become a study of their own.
 */
export function forExport(study) {
  const isNamed = playersOf(study) || study.origin.collection || titleOf(study) === UNNAMED;
  const named =
    isNamed || detailsOf(study).title ? study : withDetails(study, { title: titleOf(study) });
  return [withHeader(named), ...(study.draft ? [studyFrom(study.kind, study.draft)] : [])];
}

/**
 * @param {Study} study
 * @returns {Study} Only the node that is shown, with what leads to it and all that follows it.
 */
export function cuttingOf(study) {
  const root = nodesAlong(study.root, wayHere(study)).reduceRight((child, node) =>
    changed(node, { children: [child] }),
  );
  const cutting = newStudy(study.kind, { root, followsMirrors: study.followsMirrors });
  const result = mainDepth(study) === study.depth ? detailsOf(study).result : "";
  return withDetails(cutting, { title: `Deleted from ${titleOf(study)}`, result });
}

/**
 * @param {Study} study
 * @returns {string[]} What tells it from others that have no header.
 */
function traitsOf(study) {
  const players = mainPlayers(study);
  const stones = draftOf({ ...study, depth: 0 }).stones.size;
  return [
    players && !players.opening && players.person !== "both"
      ? `You as ${players.person === "black" ? "Black" : "White"}, level ${players.strength}`
      : "",
    stones > 0 ? `${stones} ${stones === 1 ? "stone" : "stones"} set up` : "",
  ];
}

/**
 * @param {Study} study
 * @returns {Summary}
 */
export function summaryOf(study) {
  const { kind, origin, root } = study;
  const { event, date, result } = detailsOf(study);
  const title = titleOf(study);
  const view = new Orientation(kind);
  const first = nodesAlong(root, wholeWay({ ...study, way: [] }).slice(0, OPENING_MOVES));
  return {
    title,
    details: [playersOf(study), event, date, result, ...traitsOf(study)].filter(
      (text) => text && text !== title,
    ),
    comment: commentsBelow(root, COMMENT_LETTERS),
    opening: first.flatMap(({ colour, point }) => (colour ? view.name(point) : [])).join(" "),
    moves: sizeBelow(root),
    kind,
    origin,
    isBlank: isBlank(study),
  };
}
