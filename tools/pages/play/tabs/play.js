// A game against the engine, or between two people with the engine as referee.

import { ringAt } from "#board/board.js";
import { percent } from "#board/chance_chart.js";
import { byId, counted } from "#board/dom.js";
import { beforeOwnMove, playMove, resume, takeBack } from "#model/sitting.js";
import { isBlank, wayHere } from "#model/study.js";
import { withResult } from "#model/training.js";
import { levelAdvice } from "#play/levels.js";
import { complain } from "#play/notice.js";
import { RuleSteps } from "#play/tabs/rule_steps.js";
import {
  bindClicks,
  capitalised,
  enableIf,
  ignoreDoubleClicks,
  setText,
  showIf,
} from "#play/widgets.js";

/** @import { Game } from "#model/sitting.js" */
/** @import { Point } from "#model/tree.js" */
/** @import { App, Tab, View } from "#play/app.js" */

export const USUAL_STRENGTH = 30;
const WELCOME = "Five in a row wins: across, down or aslant. Choose a point to begin.";
const TURN_MS = 1000;
// An answer that comes at once is easily missed.
const SHORTEST_TURN_MS = 300;

/**
 * @param {Fivefold.Judgement} judgement
 * @returns {string}
 */
export function outlook(judgement) {
  const plies = judgement.forced_in;
  if (plies === null) return `its chance to win is ${percent(judgement)}`;
  return plies > 0 ? `it wins in ${counted((plies + 1) / 2, "move")}` : "it resists longest";
}

/** @implements {Tab} */
export class PlayTab {
  id = "play";
  title = "Play";
  /** @type {RuleSteps | null} */
  steps = null;
  /** @type {Point | null} Touched once. A second touch plays it. */
  touched = null;
  /** @type {Fivefold.Line | null} */
  hint = null;
  /** A person's move and the engine's answer share one, and so are undone together. */
  turn = {};
  /** After an undo the engine waits, or it would play again what was just undone. */
  isWaiting = false;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    bindClicks({
      undo: () => this.#undo(),
      hint: () => this.#seekHint(),
      "go-on": () => this.#goOn(),
      "review-game": () => app.enter("review"),
      "take-black": () => this.#decide({ choice: "take-black" }),
      "take-white": () => this.#decide({ choice: "take-white" }),
      "confirm-choice": () => this.steps && this.#decide(this.steps.pickedChoice()),
    });
    ignoreDoubleClicks("#rule-choices button");
  }

  /** @returns {Game} */
  get game() {
    return /** @type {Game} */ (this.app.study);
  }

  /** @returns {boolean} */
  get isInOpening() {
    return Boolean(this.steps?.state.duty);
  }

  /** @returns {boolean} */
  get isPersonsTurn() {
    const { facts, position } = this.app;
    if (this.steps?.state.duty) return this.steps.personDecides;
    return !facts.over && [position.toMove, "both"].includes(this.game.sitting.person);
  }

  enter() {
    const { desk, history, study } = this.app;
    this.isWaiting = false;
    desk.follow({ ...history, present: resume(study, USUAL_STRENGTH) });
  }

  follow() {
    const { app } = this;
    const isInGame = String(app.study.sitting?.way) === String(wayHere(app.study));
    this.isWaiting = true;
    if (!isInGame) app.enter("analyse");
  }

  subject() {
    const { person, strength, opening } = this.game.sitting;
    return [this.app.request(), person, strength, opening, this.isWaiting];
  }

  think() {
    const { app } = this;
    const { opening, person } = this.game.sitting;
    this.steps = opening && new RuleSteps(app, opening, (choice) => this.#decide(choice));
    this.touched = this.hint = null;
    // The engine starts while the person thinks.
    if (person !== "both") app.thinker.engineFor("move").catch(complain);
    if (this.isPersonsTurn || app.facts.over || this.isWaiting) return;
    if (this.isInOpening) this.#seekAdvice(({ pick }) => this.#decide(pick));
    else this.#seekMove();
  }

  /**
   * @param {Point} point
   * @param {boolean} isTouch
   */
  pick(point, isTouch) {
    const { app } = this;
    if (!this.isPersonsTurn) return;
    if (this.steps && this.isInOpening) {
      if (!app.position.stones.has(point))
        app.edit("the mark", this.steps.toggled(point, this.game));
    } else if (!app.allows(point)) {
      this.touched = null;
    } else if (isTouch && this.touched !== point) {
      this.touched = point;
    } else {
      this.#act("the move", playMove(this.game, point));
      this.#noteResult();
    }
    app.draw();
  }

  /** @returns {View} */
  draw() {
    const { app, steps, touched, hint, isPersonsTurn, isInOpening } = this;
    const { view, facts, thinker } = app;
    const colour = app.position.toMove;
    showIf({
      "rule-step": steps,
      "review-game": facts.over,
      "go-on": !isPersonsTurn && !facts.over && !thinker.isBusy,
      hint: this.game.sitting.person !== "both",
    });
    steps?.draw();
    enableIf({
      undo: beforeOwnMove(this.game) !== undefined || steps?.canUndo,
      hint: isPersonsTurn,
    });
    setText(byId("hint-text"), this.#hintText());

    const stones = app.stones();
    if (steps && isInOpening) stones.push(...steps.ghosts());
    if (touched) stones.push({ cell: view.cell(touched), colour, mark: "ghost" });
    const marks = view.notation.parse(hint?.move ?? "").map(ringAt);
    const ghost = isPersonsTurn && !isInOpening ? colour : undefined;
    return { status: this.#status(), stones, marks, ghost, remarks: steps?.remarks() };
  }

  /** @returns {string} */
  #hintText() {
    const { app, hint, isPersonsTurn } = this;
    if (hint) return `Try ${hint.move}: ${outlook(hint)}.`;
    if (app.facts.over && this.#isRated()) return levelAdvice(app)?.text ?? "";
    if (isPersonsTurn && app.thinker.isBusy) return "Thinking\u2026";
    return isBlank(app.study) && !this.steps && isPersonsTurn ? WELCOME : "";
  }

  /** @returns {string} */
  #status() {
    const { app, steps } = this;
    const { facts, position, view } = app;
    const { person, hasBegun } = this.game.sitting;
    if (steps && this.isInOpening && person === "both") return `${steps.decider} chooses`;
    if (person === "both" || (facts.over && !(facts.winner && hasBegun))) return app.standing();
    if (facts.over) return facts.winner === person ? "You win!" : "Fivefold wins";
    if (!this.isPersonsTurn)
      return `Fivefold is ${app.thinker.isBusy ? "thinking\u2026" : "waiting"}`;
    if (this.isInOpening) return "Your choice";
    const last = position.moves.at(-1);
    return `Your move as ${capitalised(person)}${last ? `, after ${view.name(last.point)}` : ""}`;
  }

  /**
   * @param {string} name
   * @param {Game} game After something that the person did.
   */
  #act(name, game) {
    [this.turn, this.isWaiting] = [{}, false];
    this.app.edit(name, game, this.turn);
  }

  /** @returns {boolean} Whether the game is one against the engine from the empty board. */
  #isRated() {
    const { person, start, isAside } = this.game.sitting;
    return person !== "both" && start === 0 && !isAside && this.app.position.setUp.size === 0;
  }

  #noteResult() {
    const { facts, desk, progress } = this.app;
    if (!facts.over || !this.#isRated()) return;
    const { person, strength } = this.game.sitting;
    const points = facts.winner ? Number(facts.winner === person) : 0.5;
    progress.change((old) => withResult(old, { id: desk.sheet.id, strength, points }));
  }

  #goOn() {
    if (!this.isWaiting) this.think();
    this.isWaiting = false;
    this.app.update();
  }

  /** @param {Fivefold.Choice} choice */
  #decide(choice) {
    if (!this.steps) return;
    try {
      const game = this.steps.after(choice, this.game);
      if (this.isPersonsTurn) this.#act("the choice", game);
      else this.app.edit("the choice", game, this.turn);
    } catch (fault) {
      complain(fault);
    }
  }

  #undo() {
    const { game, steps } = this;
    const depth = beforeOwnMove(game);
    if (depth !== undefined) this.#act("taking back", takeBack(game, depth));
    else if (steps?.canUndo) this.#act("taking back", steps.undone(game));
  }

  #seekMove() {
    const { app } = this;
    const request = { ...app.request(), strength: this.game.sitting.strength, time_ms: TURN_MS };
    const pause = new Promise((resolve) => setTimeout(resolve, SHORTEST_TURN_MS));
    app.ask(
      "move",
      async (engine, signal) => {
        const answer = await engine.move(request, { signal });
        signal.onabort = null;
        return pause.then(() => answer);
      },
      ({ lines }) => {
        const [point] = app.view.points(lines[0].move);
        app.edit("the move", playMove(this.game, point), this.turn);
        this.#noteResult();
      },
    );
  }

  /** @param {(advice: Fivefold.Advice) => void} use */
  #seekAdvice(use) {
    if (!this.steps) return;
    const request = { ...this.steps.request(), time_ms: TURN_MS };
    this.app.ask("move", (engine, signal) => engine.advise(request, { signal }), use);
  }

  #seekHint() {
    const { app, steps } = this;
    if (steps && this.isInOpening) {
      this.#seekAdvice(({ choices }) => {
        steps.advice = choices.slice(0, 5);
      });
    } else {
      // As a move at full strength, since an analysis would need a second hash table.
      const request = { ...app.request(), strength: 100, time_ms: TURN_MS };
      app.ask(
        "move",
        (engine, signal) => engine.move(request, { signal }),
        ({ lines }) => {
          this.hint = lines[0];
        },
      );
    }
    app.draw();
  }
}
