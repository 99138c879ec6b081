// What the opponent would win by if the mover passed, and the moves that stop it.

import { counted } from "#board/dom.js";
import { opponentOf } from "#model/stones.js";
import { badgeAt, framesAt } from "#play/marks.js";
import { capitalised } from "#play/widgets.js";

/** @import { Orientation } from "#model/orientation.js" */
/** @import { Colour } from "#model/stones.js" */
/** @import { App } from "#play/app.js" */

/**
 * @typedef {Fivefold.Threats & {fours: string[]}} Threats
 *   The `fours` do not lose, but leave the threat standing, and so are no `defences` here.
 */

const THREATS_MS = 2000;
const FOUR_NODES = 10_000;
const MOST_NAMED = 8;

/**
 * @param {App} app
 * @param {Fivefold.Engine} engine
 * @param {AbortSignal} signal
 * @returns {Promise<Threats>} In the position on the table.
 */
export async function findThreats(app, engine, signal) {
  const position = app.request();
  /** @type {(moves: string, by: Fivefold.WinKind, nodes: number) => Promise<string[]>} */
  const threatAfter = async (moves, by, nodes) => {
    const passed = { ...position, moves: `${position.moves}${moves}pass` };
    if (app.endOf(passed)?.over !== false) return [];
    return (await engine.solve({ ...passed, by, nodes }, { signal })).line ?? [];
  };
  const found = await engine.threats({ ...position, time_ms: THREATS_MS }, { signal });
  /** @type {string[]} */
  const fours = [];
  for (const move of [...found.defences, ...found.undecided_defences]) {
    const five = await threatAfter(move, "fours", 1);
    if (five.length !== 1) continue;
    if ((await threatAfter(move + five[0], "threats", FOUR_NODES)).length > 0) fours.push(move);
  }
  /** @param {string[]} moves */
  const others = (moves) => moves.filter((move) => !fours.includes(move));
  const [defences, undecided_defences] = [found.defences, found.undecided_defences].map(others);
  return { ...found, defences, undecided_defences, fours };
}

/**
 * @param {Threats} threats
 * @param {Orientation} view
 * @returns {SVGElement[]} The opponent's moves are filled, and the forced answers pale.
 */
export function threatMarks({ threat, defences, undecided_defences, fours }, view) {
  const line = view.notation
    .parse(String(threat?.line ?? ""))
    .map((cell, ply) => badgeAt(cell, ply % 2 ? "threat" : "threat own", String(ply + 1), 0.33));
  return [...framesAt(view, defences, [...undecided_defences, ...fours]), ...line];
}

/**
 * @param {Threats} threats
 * @param {Colour} mover
 * @returns {string} It is also the legend of the marks.
 */
export function threatWords({ threat, threat_answer, defences, undecided_defences, fours }, mover) {
  const opponent = capitalised(opponentOf(mover));
  if (threat_answer === "no-win") return `${opponent} threatens no win by fours or threats.`;
  if (!threat) return `No threat of ${opponent}'s was found, though none was ruled out.`;
  const win = threat.plies === 1 ? "five at" : `a win by ${threat.by}, from`;
  /** @param {string[]} moves */
  const named = (moves) =>
    moves.length > MOST_NAMED ? counted(moves.length, "move") : moves.join(", ");
  return [
    `${opponent} threatens ${win} ${threat.line[0]} (red).`,
    defences.length > 0 && `It is stopped by ${named(defences)} (green).`,
    undecided_defences.length > 0 && `It may be stopped by ${named(undecided_defences)} (dashed).`,
    fours.length > 0 &&
      `A four at ${fours.join(" or ")} (dashed) leaves it standing after the block.`,
    defences.length + undecided_defences.length === 0 &&
      `No ${fours.length > 0 ? "other " : ""}move stops it.`,
  ]
    .filter(Boolean)
    .join(" ");
}
