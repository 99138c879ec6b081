// Looks for a forced win, and lets the person defend against its proof. A defence is no part of
// the study until it is kept.

import { byId } from "#board/dom.js";
import { playedOn } from "#model/position.js";
import { opponentOf } from "#model/stones.js";
import { playLine, playOrMirror } from "#model/study.js";
import { barAt, framesAt, withLine, withVerdicts } from "#play/marks.js";
import { notify } from "#play/notice.js";
import {
  bindClicks,
  capitalised,
  download,
  enableIf,
  field,
  pressIf,
  setText,
  showIf,
} from "#play/widgets.js";

/** @import { Point } from "#model/tree.js" */
/** @import { App, Tab, View } from "#play/app.js" */

const SOLVE_MS = 60_000;
const PURPOSE =
  "Looks for a win that the side to move can force against every defence, for up to a minute.";
const STOPPED = "The search was stopped. It has neither found a win nor ruled one out.";
const UNREFINED = "The search was stopped before it had tried the other wins.";

/** @implements {Tab} */
export class ProveTab {
  id = "prove";
  title = "Prove";
  canStep = true;
  /** @type {{position: string, solution: Fivefold.Solution} | null} The last that was found. */
  solved = null;
  /** @type {Point[] | null} The proof's moves and the person's, in turn. */
  defence = null;
  /** Whether a search was started that has not come to its end. */
  isUnfinished = false;
  wantsShortest = false;
  wantsAll = false;
  isExcluding = false;
  /** @type {{position: string, points: Point[]} | null} First moves that the win may not use. */
  barred = null;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    bindClicks({
      solve: () => this.#solveOrStop(),
      shortest: () => this.#choose({ wantsShortest: !this.wantsShortest }),
      "all-wins": () => this.#choose({ wantsAll: !this.wantsAll }),
      without: () => this.#choose({ isExcluding: !this.isExcluding }),
      defend: () => this.#defend([]),
      "undo-defence": () => this.#takeBack(),
      "end-defence": () => this.#defend(null),
      "keep-proof": () => this.#keep(),
      "save-proof": () => download("fivefold.proof", this.solution?.proof ?? ""),
    });
  }

  /** @returns {Fivefold.Solution | undefined} */
  get solution() {
    const isHere = this.solved?.position === JSON.stringify(this.app.request());
    return isHere ? this.solved?.solution : undefined;
  }

  /** @returns {string[] | undefined} */
  get line() {
    return this.defence?.map((point) => this.app.view.name(point)) ?? this.solution?.line;
  }

  /** @returns {Point[]} */
  get excluded() {
    return this.barred?.position === JSON.stringify(this.app.request()) ? this.barred.points : [];
  }

  subject() {
    return [this.app.request(), this.defence];
  }

  think() {
    const { app, solution, defence } = this;
    if (!solution?.proof) this.defence = null;
    if (!solution?.proof || !defence || defence.length % 2 === 1) return;
    if (app.judge(playedOn(app.position, defence)).over) return;
    const replies = app.view.names(defence.filter((_, index) => index % 2 === 1));
    const request = { proof: solution.proof, replies, rows: app.view.rows };
    app.ask(
      "proof",
      (engine, signal) => engine.defend(request, { signal }),
      ({ move }) => this.#defend([...defence, ...app.view.points(move)]),
    );
  }

  /** @param {Point} point */
  pick(point) {
    const { app, defence } = this;
    if (defence) {
      const isAllowed =
        defence.length % 2 === 1 && app.allows(point, playedOn(app.position, defence));
      if (isAllowed) this.#defend([...defence, point]);
    } else if (this.isExcluding) {
      if (app.allows(point)) this.#toggleExcluded(point);
    } else if (!this.solution?.line && app.canGoTo(point)) {
      app.edit("the move", playOrMirror(app.study, point));
    }
  }

  /**
   * @param {number} depth
   * @returns {boolean}
   */
  step(depth) {
    const { app, defence } = this;
    if (!defence) return false;
    const end = app.study.depth + defence.length;
    if (depth === end - 1 && defence.length > 1) {
      this.#takeBack();
    } else if (depth < end) {
      this.#defend(null);
      notify("You have left the defence.", {
        action: ["Go on with it", () => this.#defend(defence)],
      });
    }
    return true;
  }

  /** @returns {View} */
  draw() {
    const { app, solution, defence } = this;
    const { isBusy } = app.thinker;
    const { toMove } = app.position;
    this.#drawPanel();
    if (defence) return this.#viewOfDefence(defence);
    const stones = app.stones();
    const marks = this.excluded.map((point) => barAt(app.view.cell(point)));
    if (this.isExcluding) return { status: "Choose the moves to leave out", stones, marks };
    if (!solution?.line) {
      const status = isBusy ? `Looking for a win for ${capitalised(toMove)}\u2026` : app.standing();
      return { status, stones, marks, ghost: isBusy || app.facts.over ? undefined : toMove };
    }
    const { winning_moves = [], undecided_moves = [] } = solution;
    const others = marks.filter(
      (_, at) => !solution.line?.includes(app.view.name(this.excluded[at])),
    );
    return {
      status: `${capitalised(toMove)} wins by force${isBusy ? "; trying other wins\u2026" : ""}`,
      marks: [...others, ...framesAt(app.view, winning_moves, undecided_moves)],
      stones: withLine(stones, app.view.notation.parse(String(solution.line)), toMove),
      isElsewhere: true,
    };
  }

  #drawPanel() {
    const { app, solution, defence } = this;
    const { isBusy } = app.thinker;
    showIf({
      "prove-controls": !defence,
      "prove-options": !defence,
      "proof-controls": solution?.proof,
      defend: !defence,
      "undo-defence": defence,
      "end-defence": defence,
    });
    pressIf({ shortest: this.wantsShortest, "all-wins": this.wantsAll, without: this.isExcluding });
    setText(byId("solve"), isBusy ? "Stop" : "Find a win");
    enableIf({ solve: !app.facts.over, "undo-defence": defence && defence.length > 1 });
    const found = solution?.text.trim().split("\n").map(capitalised).join("\n");
    const isStopped = this.isUnfinished && !isBusy;
    const texts = found ? [found, isStopped ? UNREFINED : ""] : [isStopped ? STOPPED : PURPOSE];
    setText(byId("solution"), texts.join("\n").trim());
  }

  /**
   * @param {Point[]} defence
   * @returns {View}
   */
  #viewOfDefence(defence) {
    const { app } = this;
    const position = playedOn(app.position, defence);
    const facts = app.judge(position);
    const end = app.study.depth + defence.length;
    app.stepper.show(end, end);
    setText(byId("end-defence"), facts.over ? "Back to the proof" : "Give up");
    const ghost = defence.length % 2 === 1 && !facts.over ? position.toMove : undefined;
    const defender = capitalised(opponentOf(app.position.toMove));
    const task = ghost ? `Defend as ${defender}` : "The proof answers\u2026";
    return {
      ...withVerdicts({ stones: app.stones(position), ghost }, app, facts),
      status: facts.over ? app.standing(facts) : task,
      isElsewhere: true,
    };
  }

  /** @param {Point[] | null} defence */
  #defend(defence) {
    this.defence = defence;
    this.app.go(this.app.study);
  }

  #takeBack() {
    const moves = this.defence ?? [];
    this.#defend(moves.slice(0, moves.length % 2 === 0 ? -1 : -2));
  }

  #keep() {
    const { app } = this;
    const line = this.defence ?? app.view.points(this.solution?.line ?? []);
    this.defence = null;
    app.enter("analyse");
    app.edit("keeping the line", playLine(app.study, line));
  }

  /** @param {Partial<ProveTab>} change Of the question, to which the old answer does not belong. */
  #choose(change) {
    Object.assign(this, change, { solved: null, isUnfinished: false });
    this.app.thinker.stop();
    this.app.draw();
  }

  /** @param {Point} point */
  #toggleExcluded(point) {
    const others = this.excluded.filter((each) => each !== point);
    const points = this.excluded.includes(point) ? others : [...others, point];
    this.#choose({ barred: { position: JSON.stringify(this.app.request()), points } });
  }

  #solveOrStop() {
    if (this.app.thinker.isBusy) this.app.thinker.stop();
    else this.#solve();
    this.app.draw();
  }

  /** Any win is shown first, since the shortest and all the others can take much longer. */
  #solve() {
    const { app, wantsShortest: shortest, wantsAll: all } = this;
    const by = /** @type {Fivefold.WinKind} */ (field("win-kind").value);
    const position = app.request();
    const request = { ...position, by, exclude: app.view.names(this.excluded), time_ms: SOLVE_MS };
    [this.solved, this.isUnfinished, this.isExcluding] = [null, true, false];
    /** @param {Fivefold.Solution} solution */
    const take = (solution) => {
      this.solved = { position: JSON.stringify(position), solution };
      app.drawSoon();
    };
    /** @type {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<void>} */
    const work = async (engine, signal) => {
      const first = await engine.solve(request, { signal });
      take(first);
      if (!first.proof || !(shortest || all)) return;
      const refined = await engine.solve({ ...request, shortest, all }, { signal });
      if (refined.proof) take(refined);
    };
    app.ask("proof", work, () => {
      this.isUnfinished = false;
    });
  }

  enter() {
    this.isExcluding = false;
    this.isUnfinished &&= Boolean(this.solution);
  }
}
