// A game or a study, with the place in it that is shown. Each function here gives a new one.

import { combined, Orientation, pointOf, symmetriesOf } from "#model/orientation.js";
import { positionAfter } from "#model/position.js";
import {
  beginsWith,
  changedAt,
  endMark,
  isEndMark,
  leaf,
  nodeAt,
  nodesAlong,
  textOf,
  withValues,
} from "#model/tree.js";

/** @import { Draft } from "#model/draft.js" */
/** @import { FlatTree } from "#model/flat_tree.js" */
/** @import { Symmetry } from "#model/orientation.js" */
/** @import { Position } from "#model/position.js" */
/** @import { Players, Sitting } from "#model/sitting.js" */
/** @import { Point, TreeNode, Way } from "#model/tree.js" */

/**
 * @typedef {object} Kind
 * @property {string} rule
 * @property {number} width
 * @property {number} height
 * @property {boolean} [rule_assumed] Whether its file named no rule.
 *
 * @typedef {object} Origin
 * @property {string} [file] The name of the file that it came from.
 * @property {string} [charset] That of a RenLib library.
 * @property {Point[]} [placed] The moves that were placed under an opening rule.
 * @property {string} [choices] How they came about, in words.
 * @property {Players} [players] Of the game that was played as its main line.
 * @property {string} [date] When that began, as in "2025-01-31".
 * @property {boolean} [isPuzzle] Whether it came from Train, and so is nobody's game.
 * @property {{id: string, number: number, size: number}} [collection] If the file had several games.
 *
 * @typedef {object} Place
 * @property {Way} way It may go on beyond the node that is shown, and then stepping follows it.
 * @property {number} depth Of the node that is shown.
 * @property {Symmetry} symmetry
 *
 * @typedef {object} Content
 * @property {Kind} kind
 * @property {Origin} origin
 * @property {TreeNode} root
 * @property {FlatTree | null} flat Holds the nodes that were read and have not been edited.
 * @property {boolean} followsMirrors Whether a move leads to its mirror image in the tree.
 * @property {Sitting | null} sitting
 * @property {Draft | null} draft
 *
 * @typedef {Readonly<Content & Place>} Study
 */

/** @type {Kind} */
export const PLAIN_KIND = { rule: "freestyle", width: 15, height: 15 };

/**
 * @param {Kind} kind
 * @param {Partial<Content>} [content]
 * @returns {Study}
 */
export function newStudy(kind, content = {}) {
  const root = content.flat?.node(0) ?? leaf(null, null);
  const usual = { origin: {}, root, flat: null, followsMirrors: false, sitting: null, draft: null };
  return { kind, ...usual, ...content, way: [], depth: 0, symmetry: 0 };
}

/**
 * @param {Study} a
 * @param {Study} b
 * @returns {boolean} Whether they differ at most in the place, or in a game without a move.
 */
export function isSameContent(a, b) {
  const keys = /** @type {const} */ (["kind", "root", "followsMirrors", "draft"]);
  const isSameGame = a.sitting === b.sitting || !(a.sitting?.hasBegun || b.sitting?.hasBegun);
  return isSameGame && keys.every((key) => a[key] === b[key]);
}

/**
 * @param {Study} study
 * @returns {boolean} Whether nothing would be lost with it.
 */
export function isBlank({ root, draft }) {
  return root.children.length === 0 && root.properties.length === 0 && !draft;
}

/**
 * @param {Study} study
 * @returns {Way} To the node that is shown.
 */
export function wayHere({ way, depth }) {
  return way.slice(0, depth);
}

/**
 * @param {Study} study
 * @returns {TreeNode}
 */
export function nodeHere(study) {
  return nodeAt(study.root, wayHere(study));
}

/**
 * @param {Study} study
 * @returns {Position}
 */
export function positionHere(study) {
  return positionAfter(nodesAlong(study.root, wayHere(study)));
}

/**
 * @param {Study} study
 * @returns {Way} To the end of the line that is shown.
 */
export function wholeWay({ root, way }) {
  const whole = [...way];
  for (let [next] = nodeAt(root, way).children; next && !isEndMark(next); [next] = next.children) {
    whole.push(0);
  }
  return whole;
}

/**
 * @param {Study} study
 * @returns {number} The depth of the last node that the place shares with the main line.
 */
export function mainDepth(study) {
  const fork = wayHere(study).findIndex((index) => index > 0);
  return fork < 0 ? study.depth : fork;
}

/**
 * @param {Study} study
 * @param {number} depth
 * @returns {Study} At that node of the line, or at its end.
 */
export function stepTo(study, depth) {
  const way = wholeWay(study);
  return { ...study, way, depth: Math.max(0, Math.min(depth, way.length)) };
}

/**
 * @param {Study} study
 * @param {Way} wanted It is followed as far as the tree has it.
 * @returns {Study}
 */
export function goTo(study, wanted) {
  const way = [];
  let node = study.root;
  for (const index of wanted) {
    node = node.children[index];
    if (!node || isEndMark(node)) break;
    way.push(index);
  }
  return { ...study, way: beginsWith(study.way, way) ? study.way : way, depth: way.length };
}

/**
 * @param {Study} study
 * @returns {Study} On the main line, where the variation left it.
 */
export function backToMainLine(study) {
  return goTo({ ...study, way: [] }, study.way.slice(0, mainDepth(study)));
}

/**
 * Changes the children of the node that is shown, and keeps every way on its nodes.
 * @param {Study} study
 * @param {readonly TreeNode[]} children
 * @returns {Study}
 */
function withChildren(study, children) {
  const [here, old] = [wayHere(study), nodeHere(study).children];
  /** @param {Way} way */
  const followed = (way) => {
    if (way.length <= here.length || !beginsWith(way, here)) return way;
    const index = children.indexOf(old[way[here.length]]);
    return index < 0 ? here : way.with(here.length, index);
  };
  let { sitting } = study;
  if (sitting) {
    const way = followed(sitting.way);
    const opening = way.length < (sitting.opening?.stones ?? 0) ? null : sitting.opening;
    const [start, given] = [sitting.start, sitting.given].map((each) => Math.min(each, way.length));
    sitting = { ...sitting, way, opening, start, given };
  }
  const root = changedAt(study.root, here, { children });
  return { ...study, root, way: followed(study.way), sitting };
}

/**
 * @param {Study} study
 * @returns {boolean} Whether the main line is a game that someone has played and recorded.
 */
export function isRecordedGame({ root }) {
  return ["RE", "PB", "PW"].some((name) => textOf(root, name));
}

/**
 * @param {Study} study
 * @returns {boolean} Whether the place is on the main line of a game, recorded or in play, which
 *   no variation must then continue.
 */
function isInGame(study) {
  const { sitting, depth } = study;
  const isInPlay = Boolean(sitting?.hasBegun && !sitting.isAside && sitting.way.length >= depth);
  return mainDepth(study) === depth && (isInPlay || isRecordedGame(study));
}

/**
 * @param {Study} study
 * @returns {Study} If the main line ends here, with a mark that keeps it from growing.
 */
function withEndKept(study) {
  const isAtEnd = study.depth > 0 && mainDepth(study) === study.depth;
  return isAtEnd && nodeHere(study).children.length === 0
    ? withChildren(study, [endMark()])
    : study;
}

/**
 * @param {Study} study
 * @param {Point} point
 * @returns {number} The child that has this move, or -1.
 */
export function childWith(study, point) {
  return nodeHere(study).children.findIndex((child) => child.point === point);
}

/**
 * Follows the move if it has been tried here, and else adds it. A game grows only if it `isMain`.
 * @param {Study} study
 * @param {Point} point
 * @param {boolean} [isMain] Whether it goes before the other moves here.
 * @returns {Study}
 */
export function play(study, point, isMain = false) {
  const { children } = nodeHere(study);
  const known = children[childWith(study, point)];
  const node = known ?? leaf(positionHere(study).toMove, point);
  let wanted = children;
  if (isMain && node !== children[0]) {
    wanted = [node, ...children.filter((each) => each !== node && !isEndMark(each))];
  } else if (!known) {
    wanted = [...nodeHere(isInGame(study) ? withEndKept(study) : study).children, node];
  }
  const grown = wanted === children ? study : withChildren(study, wanted);
  return goTo(grown, [...wayHere(study), wanted.indexOf(node)]);
}

/**
 * @param {Study} study
 * @param {readonly Point[]} points
 * @returns {Study} With them as a variation, unless the study had no move at all.
 */
export function playLine(study, points) {
  const hasMoves = study.root.children.length > 0;
  return points.reduce(
    (before, point) => play(hasMoves ? withEndKept(before) : before, point),
    study,
  );
}

/**
 * No variation takes the place of a game's move, and a game that is cut short loses its result.
 * @param {Study} study
 * @returns {Study} Without the node that is shown and all that follows it.
 */
export function deleteMove(study) {
  if (study.depth === 0) return study;
  const parent = { ...study, depth: study.depth - 1 };
  const stand = isInGame(study) ? [endMark()] : [];
  const others = nodeHere(parent).children.toSpliced(study.way[parent.depth], 1, ...stand);
  const cut = withChildren(parent, others.every(isEndMark) ? [] : others);
  return mainDepth(study) === study.depth ? withoutResult(cut) : cut;
}

/**
 * @param {Study} study
 * @returns {Study}
 */
function withoutResult(study) {
  const properties = withValues(study.root.properties, "RE", []);
  return { ...study, root: changedAt(study.root, [], { properties }) };
}

/**
 * The recorded result goes, since it was that of another line.
 * @param {Study} study
 * @returns {Study}
 */
export function makeMainLine(study) {
  if (mainDepth(study) === study.depth) return study;
  let next = study;
  for (const [depth, index] of wayHere(study).entries()) {
    if (index === 0) continue;
    const { children } = nodeHere({ ...next, depth });
    const others = children.filter((child, place) => place !== index && !isEndMark(child));
    next = withChildren({ ...next, depth }, [children[index], ...others]);
  }
  const { sitting } = next;
  const isAside = sitting?.way.some((index) => index > 0);
  return {
    ...withoutResult(next),
    depth: study.depth,
    sitting: sitting && isAside ? { ...sitting, isAside } : sitting,
  };
}

/**
 * @param {Study} study
 * @param {Symmetry} symmetry
 * @returns {Study}
 */
export function turned(study, symmetry) {
  return { ...study, symmetry: combined(study.symmetry, symmetry) };
}

/**
 * @param {Study} study
 * @returns {Map<Point, {point: Point, symmetry: Symmetry}>} The points that the tree lacks here,
 *   but that a symmetry of the position makes of one of its moves.
 */
export function mirroredMoves(study) {
  const images = new Map();
  if (!study.followsMirrors) return images;
  const { stones } = positionHere(study);
  const known = nodeHere(study).children.flatMap(({ point }) => point ?? []);
  for (const symmetry of symmetriesOf(study.kind)) {
    const view = new Orientation(study.kind, symmetry);
    /** @param {Point} point */
    const imageOf = (point) => pointOf(view.cell(point));
    if ([...stones].some(([point, colour]) => stones.get(imageOf(point)) !== colour)) continue;
    for (const point of known) {
      if (!images.has(imageOf(point))) images.set(imageOf(point), { point, symmetry });
    }
  }
  for (const point of known) images.delete(point);
  return images;
}

/**
 * As `play`, but if the tree has a mirror image of the move, it is turned to fit the board.
 * @param {Study} study
 * @param {Point} point
 * @returns {Study}
 */
export function playOrMirror(study, point) {
  const image = mirroredMoves(study).get(point);
  if (!image) return play(study, point);
  return play({ ...study, symmetry: combined(image.symmetry, study.symmetry) }, image.point);
}
