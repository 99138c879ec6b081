// A pupil's progress: which puzzles come next, and which level to play.

import { studyFrom } from "#model/draft.js";
import { Orientation } from "#model/orientation.js";
import { play } from "#model/study.js";

/** @import { Colour } from "#model/stones.js" */
/** @import { Study } from "#model/study.js" */
/** @import { Point } from "#model/tree.js" */

/**
 * @typedef {Omit<Fivefold.Puzzle, "format" | "opening" | "warnings">} Puzzle With row 1 at the top.
 *
 * @typedef {object} Mark
 * @property {number} tries
 * @property {number} last When it was tried, as Date.now() gives it.
 * @property {number} owed How often it must still be solved. With 0, it is done.
 *
 * @typedef {object} Result The first end of a game against the engine.
 * @property {string} id That of the game in the library.
 * @property {number} strength
 * @property {number} points The person's: 1, 0.5 or 0.
 *
 * @typedef {object} Progress
 * @property {Record<string, Mark>} marks By the puzzle's key.
 * @property {Puzzle[]} own Found in the pupil's games.
 * @property {string[]} searched The revisions of those games.
 * @property {Result[]} results The latest last.
 * @property {{set: string, grade: string}} choice
 *
 * @typedef {Pick<Progress, "marks" | "own" | "results">} Learning What holds in another browser too.
 */

/** @type {Progress} */
export const NO_PROGRESS = {
  marks: {},
  own: [],
  searched: [],
  results: [],
  choice: { set: "freestyle", grade: "" },
};

export const MOST_OWN_PUZZLES = 1000;
const MOST_RESULTS = 50;
const GAMES_IN_A_ROW = 2;

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** Leitner's boxes: how long a failed puzzle rests, by how often it is still owed. */
const RESTS = [
  { ms: Infinity, words: "" },
  { ms: 7 * DAY_MS, words: "in a week" },
  { ms: DAY_MS, words: "tomorrow" },
  { ms: 5 * MINUTE_MS, words: "in five minutes" },
];

/**
 * @param {Puzzle} puzzle
 * @returns {string} Its position, so that a mark outlasts a change of the built-in set.
 */
export function keyOf({ rule, width, height, set_up, moves }) {
  return [rule, `${width}x${height}`, ...Object.values(set_up ?? {}), moves].join(" ");
}

/**
 * @param {Puzzle} puzzle
 * @returns {Study} At its position.
 */
export function studyOfPuzzle(puzzle) {
  const view = new Orientation(puzzle);
  const { black = "", white = "", to_move: toMove = "black" } = puzzle.set_up ?? {};
  /** @type {Map<Point, Colour>} */
  const stones = new Map(view.points(black).map((point) => [point, "black"]));
  for (const point of view.points(white)) stones.set(point, "white");
  return view
    .points(puzzle.moves)
    .reduce((study, point) => play(study, point), studyFrom(puzzle, { stones, toMove }));
}

/**
 * @param {Mark} mark From a file.
 * @returns {boolean}
 */
export function isMark({ tries, last, owed }) {
  return [tries, last, owed].every((each) => Number.isInteger(each) && each >= 0) && owed in RESTS;
}

/**
 * @param {Mark | undefined} mark
 * @param {number} now
 * @returns {boolean}
 */
export function isDue(mark, now) {
  return Boolean(mark && mark.last + RESTS[mark.owed].ms <= now);
}

/**
 * @param {Mark | undefined} mark
 * @returns {string} When its puzzle comes back, or nothing if it does not.
 */
export function restOf(mark) {
  return RESTS[mark?.owed ?? 0].words;
}

/**
 * @param {Progress} progress
 * @param {Puzzle} puzzle
 * @param {boolean} isSolved Without a wrong move, and without being shown one.
 * @param {number} now
 * @returns {Progress}
 */
export function withAttempt(progress, puzzle, isSolved, now) {
  const old = progress.marks[keyOf(puzzle)];
  // To solve it again before its rest is over shows nothing.
  if (isSolved && old?.owed && !isDue(old, now)) return progress;
  const owed = isSolved ? Math.max(0, (old?.owed ?? 0) - 1) : RESTS.length - 1;
  const mark = { tries: (old?.tries ?? 0) + 1, last: now, owed };
  return { ...progress, marks: { ...progress.marks, [keyOf(puzzle)]: mark } };
}

/**
 * @param {Progress} progress
 * @param {Puzzle[]} puzzles
 * @param {number} now
 * @returns {Puzzle[]} Those that are due, then the new ones from the easiest on, then the others
 *   from the one that was tried longest ago.
 */
export function inTrainingOrder({ marks }, puzzles, now) {
  /** @param {Puzzle} puzzle */
  const placeOf = (puzzle) => {
    const mark = marks[keyOf(puzzle)];
    if (!mark) return [1, puzzle.grade, puzzle.plies];
    return [isDue(mark, now) ? 0 : 2, mark.last, 0];
  };
  return puzzles
    .map((puzzle) => ({ puzzle, place: placeOf(puzzle) }))
    .sort(({ place: a }, { place: b }) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2])
    .map(({ puzzle }) => puzzle);
}

/**
 * @param {Puzzle[]} puzzles
 * @returns {Puzzle[]} Each once, and no more than are kept.
 */
function distinct(puzzles) {
  const all = new Map(puzzles.map((puzzle) => [keyOf(puzzle), puzzle]));
  return [...all.values()].slice(0, MOST_OWN_PUZZLES);
}

/**
 * @param {Progress} progress
 * @param {string} revision Of the game that was searched.
 * @param {Puzzle[]} found
 * @returns {Progress}
 */
export function withOwnPuzzles(progress, revision, found) {
  const own = distinct([...progress.own, ...found]);
  return { ...progress, own, searched: [...progress.searched, revision] };
}

/**
 * @param {Progress} progress
 * @param {Learning} learning From an export. Its results count as the older ones.
 * @returns {Progress} With the later mark of each puzzle.
 */
export function withLearning(progress, { marks, own, results }) {
  const later = Object.entries(marks).filter(
    ([key, { last }]) => last > (progress.marks[key]?.last ?? 0),
  );
  const unknown = results.filter(({ id }) => !progress.results.some((each) => each.id === id));
  return {
    ...progress,
    marks: { ...progress.marks, ...Object.fromEntries(later) },
    own: distinct([...progress.own, ...own]),
    results: [...unknown, ...progress.results].slice(-MOST_RESULTS),
  };
}

/**
 * @param {Progress} progress
 * @param {Result} result
 * @returns {Progress} The same, if that game has ended before and was taken back.
 */
export function withResult(progress, result) {
  if (progress.results.some(({ id }) => id === result.id)) return progress;
  return { ...progress, results: [...progress.results, result].slice(-MOST_RESULTS) };
}

/**
 * Up after two wins in a row and down after two losses, which settles where half the games are won.
 * @param {Progress} progress
 * @param {number[]} strengths Those on offer, rising.
 * @returns {{from: number, to: number} | undefined}
 */
export function suggestedLevel({ results }, strengths) {
  const last = results.slice(-GAMES_IN_A_ROW);
  if (last.length < GAMES_IN_A_ROW) return undefined;
  const [{ strength: from, points }] = last;
  const isRun = last.every((result) => result.strength === from && result.points === points);
  if (!isRun || points === 0.5) return undefined;
  const to = points
    ? strengths.find((each) => each > from)
    : strengths.findLast((each) => each < from);
  return to === undefined ? undefined : { from, to };
}
