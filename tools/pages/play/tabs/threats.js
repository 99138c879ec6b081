// What the opponent would win by if the mover passed, and the moves that stop it.

import { counted } from "#board/dom.js";
import { opponentOf } from "#model/stones.js";
import { badgeAt, framesAt } from "#play/marks.js";
import { capitalised } from "#play/widgets.js";

/** @import { Orientation } from "#model/orientation.js" */
/** @import { Colour } from "#model/stones.js" */

export const THREATS_MS = 2000;
const MOST_NAMED = 8;

/**
 * @param {Fivefold.Threats} threats
 * @param {Orientation} view
 * @returns {SVGElement[]} The opponent's moves are filled, and the forced answers pale.
 */
export function threatMarks({ threat, defences, undecided_defences }, view) {
  const line = view.notation
    .parse(String(threat?.line ?? ""))
    .map((cell, ply) => badgeAt(cell, ply % 2 ? "threat" : "threat own", String(ply + 1), 0.33));
  return [...framesAt(view, defences, undecided_defences), ...line];
}

/**
 * @param {Fivefold.Threats} threats
 * @param {Colour} mover
 * @returns {string} It is also the legend of the marks.
 */
export function threatWords({ threat, threat_answer, defences, undecided_defences }, mover) {
  const opponent = capitalised(opponentOf(mover));
  if (threat_answer === "no-win") return `${opponent} threatens no win by fours or threats.`;
  if (!threat) return `No threat of ${opponent}'s was found, though none was ruled out.`;
  const win = threat.plies === 1 ? "five at" : `a win by ${threat.by}, from`;
  /** @param {string[]} moves */
  const named = (moves) =>
    moves.length > MOST_NAMED ? counted(moves.length, "move") : moves.join(", ");
  return [
    `${opponent} threatens ${win} ${threat.line[0]} (red).`,
    defences.length + undecided_defences.length === 0 && "No move stops it.",
    defences.length > 0 && `It is stopped by ${named(defences)} (green).`,
    undecided_defences.length > 0 && `It may be stopped by ${named(undecided_defences)} (dashed).`,
  ]
    .filter(Boolean)
    .join(" ");
}
