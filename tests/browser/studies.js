// Small studies, random edits, and ways to compare them, for the tests of the page's model.
import assert from "node:assert/strict";
import { toggleStone, withDraft } from "../../tools/pages/model/draft.js";
import { FlatTree } from "../../tools/pages/model/flat_tree.js";
import * as notes from "../../tools/pages/model/notes.js";
import { pointOf } from "../../tools/pages/model/orientation.js";
import * as games from "../../tools/pages/model/sitting.js";
import * as studies from "../../tools/pages/model/study.js";
import { isEndMark, nodesAlong } from "../../tools/pages/model/tree.js";

export const KIND = studies.PLAIN_KIND;
export const STARTS = [
  "0---;",
  "1---PB=Ann|RE=B+R|XY=kept;1Baa;1Wba;0BcaC=x%3By;",
  "1---;1BaaLB=ba:A;3WbaHO=1;2Bab;0Bbb;1Wab;1B--;0Wcb;",
  "1---AB=aa|AW=cc|PL=W;1Wba;1---AE=aa;0Bab;",
];

export const studyOf = (text) => studies.newStudy(KIND, { flat: FlatTree.of(text) });

/** The slow and obvious twin of every tree: a deep copy in plain objects. */
export function plain({ colour, point, properties, children }) {
  return [colour, point, properties, children.map(plain)];
}

/** As text, so that a later change in place cannot reach it. */
export function snapshot({
  root,
  draft,
  kind,
  origin,
  followsMirrors,
  sitting,
  way,
  depth,
  symmetry,
}) {
  const rest = [kind, origin, followsMirrors, sitting, way, depth, symmetry];
  return JSON.stringify([plain(root), draft && [draft.toMove, ...draft.stones], rest]);
}

export const movesAlong = (root, way) => String(nodesAlong(root, way).map(({ point }) => point));
export const mainLine = (study) => movesAlong(study.root, studies.wholeWay({ ...study, way: [] }));

/** Every line of the tree, and every property with its line. */
export function contents(node, before = "") {
  const line = `${before} ${node.point}`;
  const own = [line, ...node.properties.map((property) => `${line} ${property}`)];
  return isEndMark(node) ? [] : [...own, ...node.children.flatMap((each) => contents(each, line))];
}

export function assertHolds(study, wanted) {
  const held = new Set(contents(study.root));
  for (const item of wanted) if (!held.has(item)) assert.fail(`${item} is lost`);
}

const TEXTS = ["", "a", "50% | or; not", "浦月\n]\\", "A=B"];

/** What each tab can do. The few points make moves meet often. */
export function actionsBy(random) {
  const point = () => pointOf([random(3), random(3)]);
  const text = () => TEXTS[random(TEXTS.length)];
  const free = (study) => {
    const { stones } = studies.positionHere(study);
    return [point(), point(), point()].filter(
      (each, at, all) => !stones.has(each) && all.indexOf(each) === at,
    );
  };
  const players = () => ({
    person: ["black", "white", "both"][random(3)],
    strength: 0,
    opening: null,
  });
  const resumed = (study) => games.resume(study, 0);
  return {
    "Play: move": (study) => free(resumed(study)).reduce(games.playMove, resumed(study)),
    "Play: undo": (study) => {
      const game = resumed(study);
      return games.takeBack(game, games.beforeOwnMove(game) ?? game.depth);
    },
    "Play: opening": (study) => {
      const game = games.seat(studies.stepTo(study, 0), players());
      const opening = { rule: "swap2", personOpens: true, choices: [], stones: 0 };
      return games.withOpening(game, opening, free(game), "white");
    },
    "Analyse: step": (study) => studies.stepTo(study, random(6)),
    "Analyse: jump": (study) => studies.goTo(study, [random(2), random(2), random(3)]),
    "Analyse: turn": (study) => studies.turned(study, random(8)),
    "Analyse: move": (study) => free(study).slice(0, 1).reduce(studies.playOrMirror, study),
    "Analyse: delete": studies.deleteMove,
    "Analyse: main line": studies.makeMainLine,
    "Analyse: comment": (study) => notes.withComment(study, text()),
    "Analyse: label": (study) => notes.withLabel(study, point(), text()),
    "Analyse: mark": (study) => notes.toggleShape(study, point(), notes.SHAPES[random(4)]),
    "Analyse: star": notes.toggleStar,
    "Analyse: details": (study) => notes.withDetails(study, { title: text(), result: text() }),
    "Analyse: set up": (study) => toggleStone(study, point(), "white"),
    "Analyse: clear": (study) => withDraft(study, { stones: new Map() }),
    "Review: retry": (study) => games.seat(studies.stepTo(study, random(4)), players()),
    "Review: keep": (study) => {
      const before = studies.stepTo(study, study.depth - 1);
      return studies.playLine(before, free(before));
    },
    "Prove: keep": (study) => studies.playLine(study, free(study)),
  };
}
