// A study's main line as a game that was played, for the engine to count or to search.

import { detailsOf } from "#model/notes.js";
import { Orientation } from "#model/orientation.js";
import { requestOf } from "#model/position.js";
import { positionHere, stepTo } from "#model/study.js";

/** @import { Colour } from "#model/stones.js" */
/** @import { Study } from "#model/study.js" */

/**
 * @param {Study} study
 * @returns {Required<Fivefold.Position>} At the end of its main line, as its file lies.
 */
export function mainLineOf(study) {
  const end = positionHere(stepTo({ ...study, way: [] }, Infinity));
  return requestOf(end, study.kind.rule, new Orientation(study.kind));
}

/**
 * @param {Study} study
 * @returns {Colour | "draw" | undefined} By its recorded result.
 */
export function recordedWinner(study) {
  const { result } = detailsOf(study);
  if (/^(0|draw|jigo)$/i.test(result)) return "draw";
  if (/^b(lack)?\s*(\+|$)/i.test(result)) return "black";
  return /^w(hite)?\s*(\+|$)/i.test(result) ? "white" : undefined;
}
