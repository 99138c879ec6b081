// Where the Train tab's puzzles come from: the built-in sets, and the games in the library.

import { byId, counted } from "#board/dom.js";
import { mainLineOf } from "#model/record.js";
import {
  inTrainingOrder,
  isDue,
  keyOf,
  MOST_OWN_PUZZLES,
  withOwnPuzzles,
} from "#model/training.js";
import { field, setText, showIf } from "#play/widgets.js";

/** @import { Puzzle } from "#model/training.js" */
/** @import { App } from "#play/app.js" */

const OWN = "own";

export class PuzzleBox {
  /** @type {Map<string, Puzzle[]>} By the rule. */
  builtIn = new Map();
  /** @type {Set<string>} The keys of those that were shown and left untried. They wait behind the others. */
  skipped = new Set();
  /** What the last search of the library has done. */
  news = "";

  /**
   * @param {App} app
   * @param {() => void} onChoice
   */
  constructor(app, onChoice) {
    this.app = app;
    const { set, grade } = app.progress.read().choice;
    [field("puzzle-set").value, field("puzzle-grade").value] = [set, grade];
    byId("puzzle-choice").onchange = () => {
      const choice = { set: this.set, grade: field("puzzle-grade").value };
      app.progress.change((progress) => ({ ...progress, choice }));
      this.news = "";
      onChoice();
    };
  }

  /** @returns {string} A rule, or the name of the pupil's own set. */
  get set() {
    return field("puzzle-set").value;
  }

  /** @returns {boolean} */
  get isLoaded() {
    return this.set === OWN || this.builtIn.has(this.set);
  }

  /** @returns {Puzzle[]} Of the set that is chosen. */
  get all() {
    return this.set === OWN ? this.app.progress.read().own : (this.builtIn.get(this.set) ?? []);
  }

  /** @returns {Puzzle[]} Those of them that have the chosen grade. */
  get puzzles() {
    const grade = Number(field("puzzle-grade").value);
    return this.all.filter((puzzle) => !grade || puzzle.grade === grade);
  }

  /**
   * @param {Fivefold.Engine} engine
   * @param {AbortSignal} signal
   */
  async load(engine, signal) {
    const rule = this.set;
    this.builtIn.set(rule, (await engine.puzzles({ rule, built_in: true }, { signal })).puzzles);
  }

  /** @returns {Puzzle | undefined} */
  next() {
    const ordered = inTrainingOrder(this.app.progress.read(), this.puzzles, Date.now());
    const fresh = ordered.find((puzzle) => !this.skipped.has(keyOf(puzzle)));
    if (!fresh) this.skipped.clear();
    return fresh ?? ordered[0];
  }

  /**
   * Goes through the games that it has not seen, the latest first, and stores what each gives.
   * @param {Fivefold.Engine} engine
   * @param {AbortSignal} signal
   */
  async searchLibrary(engine, signal) {
    const { app } = this;
    const { searched, own } = app.progress.read();
    const seen = new Set(searched);
    const entries = (await app.desk.list()).filter(
      ({ isBinned, origin, moves, revision }) =>
        !isBinned && !origin.isPuzzle && moves > 0 && !seen.has(revision),
    );
    this.news = "The library has no game that has not been searched.";
    let count = own.length;
    for (const [index, { id, revision, origin }] of entries.entries()) {
      const found = `${counted(count - own.length, "new puzzle")} so far`;
      this.news = `Game ${index + 1} of ${entries.length}: ${found}.`;
      app.drawSoon();
      const game = mainLineOf(await app.desk.studyOf(id));
      const person = origin.players?.person;
      const games = [{ ...game, pupil: person === "both" ? undefined : person }];
      const { puzzles } = app.endOf(game)
        ? await engine.puzzles({ games }, { signal })
        : { puzzles: [] };
      count = app.progress.change((old) => withOwnPuzzles(old, revision, puzzles)).own.length;
      this.news = `${counted(index + 1, "game")} gave ${counted(count - own.length, "new puzzle")}.`;
      if (count < MOST_OWN_PUZZLES) continue;
      this.news += ` The page keeps at most ${counted(MOST_OWN_PUZZLES, "puzzle")}.`;
      break;
    }
  }

  /** @param {boolean} isSearching */
  draw(isSearching) {
    const { marks } = this.app.progress.read();
    const { puzzles } = this;
    const tried = puzzles.flatMap((puzzle) => marks[keyOf(puzzle)] ?? []);
    const owed = tried.filter((mark) => mark.owed > 0);
    const due = owed.filter((mark) => isDue(mark, Date.now()));
    const counts = [
      `${tried.length - owed.length} of ${puzzles.length} solved`,
      owed.length > 0 && `${owed.length} to repeat`,
      due.length > 0 && `${due.length} due now`,
    ];
    const text = puzzles.length > 0 ? `${counts.filter(Boolean).join(", ")}.` : "";
    setText(byId("train-count"), `${text} ${this.news}`.trim());
    showIf({ "search-games": this.set === OWN });
    setText(byId("search-games"), isSearching ? "Stop" : "Search my games");
  }
}
