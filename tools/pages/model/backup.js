// A pupil's progress in the library's export: a last game without moves, which holds it as JSON.

import { FlatTree } from "#model/flat_tree.js";
import { checkFormat } from "#model/stored.js";
import { newStudy, PLAIN_KIND } from "#model/study.js";
import { isMark, studyOfPuzzle } from "#model/training.js";
import { leaf, textOf } from "#model/tree.js";

/** @import { Study } from "#model/study.js" */
/** @import { Learning } from "#model/training.js" */

const PROPERTY = "XP";
const TITLE = "Fivefold training progress";
const FORMAT = 1;

/**
 * @param {Learning} learning
 * @returns {Study | undefined} Nothing if there is none.
 */
export function backupOf({ marks, own, results }) {
  if (Object.keys(marks).length + own.length + results.length === 0) return undefined;
  const root = leaf(null, null, [
    ["GN", TITLE],
    [PROPERTY, JSON.stringify({ format: FORMAT, marks, own, results })],
  ]);
  return newStudy(PLAIN_KIND, { root });
}

/**
 * Throws if it is a backup that cannot be read.
 * @param {string} nodes Those of a flat tree.
 * @returns {Learning | undefined} Nothing if it is any other game.
 */
export function learningIn(nodes) {
  if (nodes.indexOf(";") < nodes.length - 1) return undefined;
  const root = FlatTree.of(nodes).node(0);
  if (textOf(root, "GN") !== TITLE) return undefined;
  const { format, marks, own, results } = JSON.parse(textOf(root, PROPERTY));
  checkFormat(format, FORMAT);
  /** @type {Learning} */
  const learning = { marks, own, results };
  const isSound =
    Object.values(learning.marks).every(isMark) &&
    learning.own.every((puzzle) => studyOfPuzzle(puzzle) && puzzle.solution.length > 0) &&
    learning.results.every(({ strength, points }) => Number.isFinite(strength + points));
  if (!isSound) throw new Error("it is damaged");
  return learning;
}
