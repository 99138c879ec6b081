// Takes a pupil through puzzles. They lie on the table in place of the study, and never change it.

import { ringAt } from "#board/board.js";
import { byId, counted } from "#board/dom.js";
import { themeName } from "#board/themes.js";
import { withDetails } from "#model/notes.js";
import { Orientation, symmetriesOf } from "#model/orientation.js";
import { playedOn } from "#model/position.js";
import { newStudy, PLAIN_KIND, play, stepTo } from "#model/study.js";
import { keyOf, restOf, studyOfPuzzle, withAttempt } from "#model/training.js";
import { withLine } from "#play/marks.js";
import { PuzzleBox } from "#play/tabs/puzzle_box.js";
import {
  bindClicks,
  capitalised,
  enableIf,
  ignoreDoubleClicks,
  setText,
  showIf,
} from "#play/widgets.js";

/** @import { Stone } from "#model/stones.js" */
/** @import { Study } from "#model/study.js" */
/** @import { Puzzle } from "#model/training.js" */
/** @import { Point } from "#model/tree.js" */
/** @import { App, Tab, View } from "#play/app.js" */

/**
 * @typedef {object} Attempt
 * @property {Puzzle} puzzle
 * @property {Study} start
 * @property {Point[]} moves The pupil's that kept the win, and the answers to them.
 * @property {Fivefold.WinKind} by The widest kind that the pupil's win has needed.
 * @property {boolean} isFailed
 * @property {"turn" | "judging" | "wrong" | "unclear" | "solved" | "shown"} stage
 * @property {Point[]} line The move that is judged, with what refutes it; or the solution.
 * @property {string} text
 * @property {boolean} [isLost] Whether the opponent has a proved win after the wrong move.
 * @property {{point: Point | undefined, isShown: boolean}} [hint]
 */

const JUDGE_MS = 3000;
const KINDS = ["fours", "threats", "any"];
const NO_PUZZLES =
  "There is no puzzle here yet. Search my games makes one of each win that you missed or allowed in the library, if it has a single solution.";
const NONE_OF_GRADE = "This set has puzzles only of other grades.";

/** @type {Record<string, string>} */
const TASKS = {
  fours: "Make a four with every move, until you have five.",
  threats: "Make a four, an open three or another threat with every move, until you have five.",
};

/** @implements {Tab} */
export class TrainTab {
  id = "train";
  title = "Train";
  /** @type {Attempt | null} */
  attempt = null;
  /** @type {Study} */
  exhibit = newStudy(PLAIN_KIND);
  /** @type {Point | null} Touched once. A second touch plays it. */
  touched = null;
  isSearching = false;
  /** @type {string | undefined} Where row 1 was when the attempt's text named its points. */
  rows;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.box = new PuzzleBox(app, () => this.#begin());
    bindClicks({
      "try-again": () => this.#set({ stage: "turn", line: [], text: "" }),
      "puzzle-hint": () => this.#hint(),
      "give-solution": () => this.#showSolution(),
      "analyse-puzzle": () => this.#analyse(),
      "next-puzzle": () => this.#next(),
      "search-games": () => {
        this.isSearching = !this.isSearching;
        this.#begin();
      },
    });
    byId("puzzle-choice").addEventListener("change", () => this.#endSearch());
    ignoreDoubleClicks("#puzzle-controls button");
  }

  enter() {
    this.isSearching = false;
    if (!this.attempt) this.#begin();
  }

  subject() {
    const { attempt, box } = this;
    return [this.app.request(), attempt?.stage, box.set, box.isLoaded, this.isSearching];
  }

  think() {
    const { app, attempt, box } = this;
    this.touched = null;
    if (attempt && this.rows !== app.view.rows) attempt.text = "";
    this.rows = app.view.rows;
    if (this.isSearching) {
      app.ask("puzzle", box.searchLibrary.bind(box), () => this.#endSearch());
    } else if (!box.isLoaded) {
      app.ask("puzzle", box.load.bind(box), () => this.#begin());
    } else if (attempt?.stage === "judging") {
      this.#judge(attempt);
    }
  }

  /**
   * @param {Point} point
   * @param {boolean} isTouch
   */
  pick(point, isTouch) {
    const { app, attempt } = this;
    if (attempt?.stage === "wrong" || attempt?.stage === "unclear") byId("try-again").click();
    else if (attempt?.stage !== "turn") return;
    else if (!app.allows(point)) this.touched = null;
    else if (isTouch && this.touched !== point) this.touched = point;
    else this.#set({ stage: "judging", line: [point], text: "" });
    app.draw();
  }

  /** @returns {string[] | undefined} */
  get line() {
    const { line = [] } = this.attempt ?? {};
    return line.length > 0 ? line.map((point) => this.app.view.name(point)) : undefined;
  }

  /** @returns {string} What stands in place of a game's name. */
  get caption() {
    const { puzzle, stage } = this.attempt ?? {};
    if (!puzzle) return "";
    const isOver = stage === "solved" || stage === "shown";
    return `Grade ${puzzle.grade} of 5${isOver ? ` \u00b7 ${themeName(puzzle.theme)}` : ""}`;
  }

  /** @returns {View} */
  draw() {
    const { app, attempt, touched } = this;
    this.#drawPanel();
    if (!attempt) {
      const wait = this.isSearching ? "Searching your games\u2026" : "Fetching the puzzles\u2026";
      return { status: app.thinker.isBusy ? wait : "No puzzles", stones: [] };
    }
    const { view } = app;
    const { stage, line, hint, puzzle } = attempt;
    const colour = puzzle.to_move;
    const stones = this.#stones(attempt);
    const status = this.#status(attempt);
    if (line.length > 0) {
      const cells = line.map((point) => view.cell(point));
      const shown = withLine(stones, cells, colour);
      if (stage === "judging") shown[stones.length] = { cell: cells[0], colour, mark: "last" };
      if (stage === "wrong") shown[stones.length].mark = "flawed";
      return { status, stones: shown, isElsewhere: true };
    }
    if (touched) stones.push({ cell: view.cell(touched), colour, mark: "ghost" });
    const marks = hint?.isShown && hint.point ? [ringAt(view.cell(hint.point))] : [];
    return { status, stones, marks, ghost: stage === "turn" ? colour : undefined };
  }

  /**
   * @param {Attempt} attempt
   * @returns {Stone[]} Only those that were played in the puzzle are numbered.
   */
  #stones({ moves }) {
    const stones = this.app.stones();
    const first = stones.length - moves.length;
    return stones.map((stone, at) => ({
      ...stone,
      number: at < first ? undefined : at - first + 1,
    }));
  }

  /**
   * @param {Attempt} attempt
   * @returns {string}
   */
  #status({ stage, puzzle, moves, by, isLost }) {
    const pupil = capitalised(puzzle.to_move);
    const length = counted((puzzle.plies + 1) / 2, "move");
    return {
      turn: moves.length > 0 ? `Go on as ${pupil}` : `${pupil} wins by ${puzzle.by} in ${length}`,
      judging: "Fivefold defends\u2026",
      // A win of a wider kind has not been ruled out.
      wrong: isLost ? "That loses" : `That does not win${by === "any" ? "" : ` by ${by}`}`,
      unclear: "That move is unclear",
      solved: "Solved!",
      shown: "The solution",
    }[stage];
  }

  #drawPanel() {
    const { app, attempt } = this;
    const stage = attempt?.stage;
    const isOver = stage === "solved" || stage === "shown";
    const isRefuted = stage === "wrong" || stage === "unclear";
    showIf({
      "puzzle-controls": attempt,
      "try-again": isRefuted,
      "puzzle-hint": !isOver && !isRefuted,
      "give-solution": !isOver,
      "analyse-puzzle": isOver,
    });
    enableIf({ "puzzle-hint": stage === "turn" && !attempt?.hint?.isShown && !app.thinker.isBusy });
    setText(byId("puzzle-hint"), attempt?.hint ? "Show the move" : "Hint");
    setText(byId("next-puzzle"), isOver || attempt?.isFailed ? "Next puzzle" : "Skip");
    byId("next-puzzle").classList.toggle("main", isOver);
    const task = stage === "turn" && attempt?.moves.length === 0 ? TASKS[attempt.puzzle.by] : "";
    const lack = () => (this.box.all.length > 0 ? NONE_OF_GRADE : NO_PUZZLES);
    const bare = attempt || app.thinker.isBusy ? task : lack();
    setText(byId("puzzle-text"), attempt?.text || bare);
    byId("puzzle-text").classList.toggle("right", stage === "solved");
    this.box.draw(this.isSearching);
  }

  /** @param {Partial<Attempt>} change */
  #set(change) {
    if (!this.attempt) return;
    const { start, moves } = Object.assign(this.attempt, change);
    this.exhibit = moves.reduce((study, point) => play(study, point), start);
    this.app.update();
  }

  #begin() {
    const puzzle = this.isSearching ? undefined : this.box.next();
    if (!puzzle) {
      [this.attempt, this.exhibit] = [null, newStudy(PLAIN_KIND)];
      this.app.update();
      return;
    }
    // One that comes back lies another way round, so that its move is found and not recalled.
    const tries = this.app.progress.read().marks[keyOf(puzzle)]?.tries ?? 0;
    const start = { ...studyOfPuzzle(puzzle), symmetry: tries % symmetriesOf(puzzle).length };
    const { by } = puzzle;
    this.attempt = {
      puzzle,
      start,
      by,
      moves: [],
      line: [],
      isFailed: false,
      stage: "turn",
      text: "",
    };
    this.#set({});
  }

  #next() {
    const { attempt } = this;
    if (attempt && !attempt.isFailed && attempt.stage !== "solved") {
      this.box.skipped.add(keyOf(attempt.puzzle));
    }
    this.#begin();
  }

  #endSearch() {
    if (!this.isSearching) return;
    this.isSearching = false;
    this.#begin();
  }

  /**
   * Only the first outcome of an attempt counts.
   * @param {Attempt} attempt
   * @param {boolean} isSolved
   * @returns {string} When the puzzle comes back, if it does.
   */
  #record(attempt, isSolved) {
    const { puzzle, isFailed } = attempt;
    const { marks } = this.app.progress.change((old) =>
      isFailed ? old : withAttempt(old, puzzle, isSolved, Date.now()),
    );
    attempt.isFailed ||= !isSolved;
    const rest = restOf(marks[keyOf(puzzle)]);
    return rest && `This puzzle comes back ${rest}.`;
  }

  /**
   * @param {Attempt} attempt
   * @returns {Point[]} The rest of the puzzle's own solution, if the moves have followed that.
   */
  #known({ puzzle, moves }) {
    const solution = new Orientation(puzzle).points(puzzle.solution);
    return moves.every((point, at) => point === solution[at]) ? solution.slice(moves.length) : [];
  }

  /** @param {Attempt} attempt */
  #judge(attempt) {
    const { app } = this;
    const [point] = attempt.line;
    const move = app.view.name(point);
    const request = { ...app.request(), move, by: attempt.by, time_ms: JUDGE_MS };
    app.ask(
      "puzzle",
      (engine, signal) => engine.judge(request, { signal }),
      (ruling) => this.#heed(attempt, point, ruling),
    );
  }

  /**
   * @param {Attempt} attempt
   * @param {Point} point
   * @param {Fivefold.Ruling} ruling
   */
  #heed(attempt, point, { answer, reply, win, counter_win, text }) {
    const { view } = this.app;
    // A slow device may not prove again what the puzzle's proof has shown.
    if (answer !== "win" && this.#known(attempt)[0] !== point) {
      if (answer === "no-win") this.#record(attempt, false);
      const line = [point, ...view.points(counter_win?.line ?? reply ?? [])];
      const stage = answer === "no-win" ? "wrong" : "unclear";
      this.#set({ stage, line, text, isLost: Boolean(counter_win) });
      return;
    }
    const moves = [...attempt.moves, point, ...view.points(reply ?? [])];
    const isWider = win && KINDS.indexOf(win.by) > KINDS.indexOf(attempt.by);
    const done = { moves, line: [], hint: undefined, by: isWider ? win.by : attempt.by };
    const { over } = this.app.judge(playedOn(this.app.position, moves.slice(attempt.moves.length)));
    if (!over)
      this.#set({ ...done, stage: "turn", text: `This keeps the win. The answer is ${reply}.` });
    else this.#set({ ...done, stage: "solved", text: `This wins. ${this.#record(attempt, true)}` });
  }

  #hint() {
    const { app, attempt } = this;
    if (!attempt) return;
    if (attempt.hint?.point) {
      const text = `Play ${app.view.name(attempt.hint.point)}. ${this.#record(attempt, false)}`;
      this.#set({ hint: { ...attempt.hint, isShown: true }, text });
      return;
    }
    const request = { ...app.request(), by: attempt.by, time_ms: JUDGE_MS };
    app.ask(
      "puzzle",
      (engine, signal) => engine.hint(request, { signal }),
      ({ text, move }) => {
        const [point = this.#known(attempt)[0]] = app.view.points(move ?? []);
        this.#set({ text, hint: point ? { point, isShown: false } : undefined });
      },
    );
    app.draw();
  }

  #showSolution() {
    const { attempt } = this;
    if (!attempt) return;
    const line = this.#known({ ...attempt, moves: [] });
    this.#set({ stage: "shown", moves: [], line, text: this.#record(attempt, false) });
  }

  #analyse() {
    if (!this.attempt) return;
    const { start, line, puzzle } = this.attempt;
    const whole = line.reduce((study, point) => play(study, point), this.exhibit);
    const title = `Puzzle: ${themeName(puzzle.theme).toLowerCase()}, grade ${puzzle.grade}`;
    const study = { ...stepTo(whole, start.depth), origin: { isPuzzle: true } };
    this.app.begin(withDetails(study, { title }), "analyse");
  }
}
