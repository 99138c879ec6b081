// Small studies, and ways to compare them, for the tests of the page's model.
import assert from "node:assert/strict";
import { FlatTree } from "../../tools/pages/model/flat_tree.js";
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
