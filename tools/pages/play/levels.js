// The engine's levels: their measured Elo, and the one that the player's results suggest.

import { suggestedLevel } from "#model/training.js";

/** @import { App } from "#play/app.js" */

const STRENGTHS = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
/** @type {Record<number, string>} */
const NAMES = { 0: "Beginner", 10: "Learner", 30: "Casual", 50: "Keen", 70: "Expert", 100: "Full" };

/**
 * @param {App} app
 * @returns {HTMLOptionElement[]}
 */
export function levelOptions({ referee }) {
  const { levels } = referee.levels();
  return STRENGTHS.map((strength) => {
    const elo = levels.find((level) => level.strength === strength)?.elo;
    const parts = [
      `${strength} ${NAMES[strength] ?? ""}`.trim(),
      elo && `(+${Math.round(elo)} Elo)`,
    ];
    return new Option(parts.filter(Boolean).join(" "), String(strength));
  });
}

/**
 * @param {App} app
 * @returns {{strength: number, text: string} | undefined}
 */
export function levelAdvice({ progress }) {
  const step = suggestedLevel(progress.read(), STRENGTHS);
  if (!step) return undefined;
  const run = `You have ${step.to > step.from ? "won" : "lost"} twice in a row at level ${step.from}.`;
  return { strength: step.to, text: `${run} Try level ${step.to}.` };
}
