// A game in play: one line of a study, which knows the moves that are its own.

import { dateOf } from "#model/notes.js";
import {
  childWith,
  deleteMove,
  goTo,
  isRecordedGame,
  mainDepth,
  nodeHere,
  play,
  positionHere,
  wayHere,
  wholeWay,
} from "#model/study.js";
import { changed, nodesAlong, textOf, withValues } from "#model/tree.js";

/** @import { Colour } from "#model/stones.js" */
/** @import { Study } from "#model/study.js" */
/** @import { Point, Way } from "#model/tree.js" */

/**
 * @typedef {object} Opening An opening rule, and what has been chosen under it.
 * @property {string} rule
 * @property {boolean} personOpens
 * @property {{choice: Fivefold.Choice["choice"], points: Point[], fifths?: number}[]} choices
 * @property {number} stones How many they have placed.
 *
 * @typedef {object} Players
 * @property {Colour | "both"} person With "both", the engine is only the referee.
 * @property {number} strength
 * @property {Opening | null} opening
 *
 * @typedef {object} Course
 * @property {Way} way To its last move.
 * @property {number} start The depth at which it began.
 * @property {number} given Down to this depth the moves were there before, and outlast an undo.
 * @property {boolean} isAside Whether it branches off a line, which then stays the main one.
 * @property {boolean} hasBegun Whether it is worth going back to from another position.
 * @property {Point[]} [marked] For the opening's next choice, and not yet confirmed.
 *
 * @typedef {Readonly<Players & Course>} Sitting
 * @typedef {Study & {sitting: Sitting}} Game
 */

/**
 * @param {Study} study
 * @param {Players} players
 * @returns {Game} Starting from the position that is shown.
 */
export function seat(study, { person, strength, opening }) {
  const { depth } = study;
  const isAside =
    nodeHere(study).children.length > 0 || mainDepth(study) < depth || isRecordedGame(study);
  const course = { way: wayHere(study), start: depth, given: depth, isAside, hasBegun: false };
  return { ...study, sitting: { person, strength, opening, ...course } };
}

/**
 * @param {Study} study
 * @returns {Players | undefined} Who has played its main line on this page. With an `opening`, no
 *   move has followed that yet, and the colours may still change.
 */
export function mainPlayers({ sitting, origin }) {
  if (!sitting?.hasBegun || sitting.isAside || sitting.way.length === 0) return origin.players;
  const { person, strength, opening, way } = sitting;
  return { person, strength, opening: way.length > (opening?.stones ?? 0) ? null : opening };
}

/**
 * @param {Study} study
 * @param {number} usualStrength
 * @returns {Game} At the game in play, or if none has begun, at a new one from here.
 */
export function resume(study, usualStrength) {
  const { sitting } = study;
  if (sitting?.hasBegun && (sitting.way.length > 0 || sitting.opening)) {
    return { ...goTo(study, sitting.way), sitting };
  }
  if (sitting && String(sitting.way) === String(wayHere(study))) return seat(study, sitting);
  const person = sitting?.person === "both" ? "both" : positionHere(study).toMove;
  return seat(study, { person, strength: sitting?.strength ?? usualStrength, opening: null });
}

/**
 * @param {Study} study
 * @param {Sitting} sitting
 * @returns {Game}
 */
function goneOn(study, sitting) {
  const game = { ...study, sitting: { ...sitting, way: wayHere(study), hasBegun: true } };
  const players = mainPlayers(game);
  const { date = dateOf(new Date()) } = game.origin;
  return players ? { ...game, origin: { ...game.origin, players, date } } : game;
}

/**
 * @param {Study} study
 * @returns {Study} For a file. If its main line was played on this page, it has the players, the
 *   date and the opening's choices, where nobody has entered others.
 */
export function withHeader(study) {
  const players = mainPlayers(study);
  if (!players || study.root.children.length === 0) return study;
  const { person, strength, opening } = players;
  /** @param {Colour} colour */
  const nameOf = (colour) => (colour === person ? "Player" : `Fivefold level ${strength}`);
  const names = person === "both" || opening ? {} : { PB: nameOf("black"), PW: nameOf("white") };
  const choices = openingMoves({ ...study, way: [] }) > 0 ? study.origin.choices : "";
  let { properties } = study.root;
  for (const [name, text] of Object.entries({ ...names, DT: study.origin.date, GC: choices })) {
    if (text && !textOf(study.root, name)) properties = withValues(properties, name, [text]);
  }
  return { ...study, root: changed(study.root, { properties }) };
}

/**
 * @param {Game} game
 * @param {Point} point
 * @returns {Game}
 */
export function playMove(game, point) {
  const { sitting } = game;
  const given = childWith(game, point) < 0 ? sitting.given : game.depth + 1;
  return goneOn(play(game, point, !sitting.isAside), { ...sitting, given });
}

/**
 * Deletes the game's own moves, but none that has since been given a note or a variation.
 * @param {Game} game
 * @param {number} depth
 * @returns {Game}
 */
export function takeBack(game, depth) {
  const { start, given, isAside } = game.sitting;
  /** @type {Study} */
  let study = game;
  while (study.depth > depth) {
    const { children, properties } = nodeHere(study);
    const isOwn = study.depth > given && children.length === 0 && properties.length === 0;
    study = isOwn ? deleteMove(study) : { ...study, depth: study.depth - 1 };
  }
  return goneOn(study, {
    ...game.sitting,
    start: Math.min(start, depth),
    given: Math.min(given, depth),
    isAside: isAside || depth < start,
  });
}

/**
 * @param {Game} game
 * @returns {number | undefined} The depth before the person's last move after the opening.
 */
export function beforeOwnMove(game) {
  const { person, opening } = game.sitting;
  const own = positionHere(game).moves.findLast(({ colour }) => [colour, "both"].includes(person));
  return own && own.depth > (opening?.stones ?? 0) ? own.depth - 1 : undefined;
}

/**
 * @param {Game} game
 * @param {Point[]} marked
 * @returns {Game}
 */
export function withMarked(game, marked) {
  return goneOn(game, { ...game.sitting, marked });
}

/**
 * @param {Study} study
 * @returns {number} How many moves of the line that is shown were placed under an opening rule.
 */
export function openingMoves(study) {
  const { placed = [] } = study.origin;
  const line = nodesAlong(study.root, wholeWay(study));
  return placed.every((point, index) => line[index + 1]?.point === point) ? placed.length : 0;
}

/**
 * @param {Game} game
 * @param {Opening} opening With a choice more, or some fewer.
 * @param {Point[]} stones All that it has then placed.
 * @param {Players["person"]} person
 * @param {string} [choices] In words.
 * @returns {Game}
 */
export function withOpening(game, opening, stones, person, choices) {
  const next = stones
    .slice(game.depth)
    .reduce(playMove, takeBack(game, Math.min(stones.length, game.depth)));
  const placed = { ...opening, stones: stones.length };
  const origin = { ...next.origin, placed: stones, choices };
  return goneOn({ ...next, origin }, { ...next.sitting, person, opening: placed, marked: [] });
}
