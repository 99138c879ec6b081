// Judges each move of the line on the table.

import { crossAt, ringAt } from "#board/board.js";
import { ChanceChart, moveTitle, percent } from "#board/chance_chart.js";
import { byId, counted, html } from "#board/dom.js";
import { themeName } from "#board/themes.js";
import { openingMoves } from "#model/sitting.js";
import { playLine, positionHere, stepTo } from "#model/study.js";
import { withLine } from "#play/marks.js";
import { playFrom } from "#play/tabs/analyse.js";
import { outlook } from "#play/tabs/play.js";
import { bindClicks, button, enableIf, pressIf, refill, setText, showIf } from "#play/widgets.js";

/** @import { Position } from "#model/position.js" */
/** @import { Study } from "#model/study.js" */
/** @import { App, Tab, View } from "#play/app.js" */

const REVIEW_MS = 150; // for each move
const REVIEWS_KEPT = 20;
const NO_FLAW = "Choose a red dot or a mistake below to read why it was wrong.";

/**
 * @param {Fivefold.ReviewedMove[]} moves None is marked, as when a side had little chance to lose.
 * @returns {string}
 */
function flawlessWords(moves) {
  const lost = moves.find(({ forced_in }) => forced_in !== null && forced_in < 0);
  return lost
    ? `No single move cost much win chance, but the search sees a forced loss after ${moveTitle(lost)}.`
    : "No move of this line gave much away.";
}

/** @implements {Tab} */
export class ReviewTab {
  id = "review";
  title = "Review";
  canStep = true;
  /** @type {Map<string, Fivefold.ReviewedMove[]>} By the line that was judged. */
  reviews = new Map();
  /** @type {ChanceChart | null} Of the line on the table, once that has been judged. */
  chart = null;
  /** @type {Fivefold.ReviewedMove | undefined} The move whose better line is on the board. */
  explained;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    bindClicks({
      retry: () => this.move && playFrom(app, this.#before(), this.move.colour),
      "keep-line": () => this.#keepLine(),
      "better-line": () => {
        this.explained = this.explained === this.move ? undefined : this.move;
        app.draw();
      },
    });
    addEventListener("resize", () => app.tab === this && app.draw());
  }

  /** @returns {Fivefold.ReviewedMove[]} */
  get moves() {
    return this.reviews.get(JSON.stringify(this.subject())) ?? [];
  }

  /** @returns {Fivefold.ReviewedMove | undefined} */
  get move() {
    const shown = this.#numberHere();
    return this.moves.find(({ number }) => number === shown);
  }

  subject() {
    // An opening rule asks for even moves, and not for the best.
    return { ...this.app.request(this.#line()), from: openingMoves(this.app.study) + 1 };
  }

  think() {
    const { app } = this;
    const request = this.subject();
    const count = this.#line().moves.length - request.from + 1;
    const onChoose = (/** @type {number} */ number) => this.#visit(number);
    this.chart = this.moves.length > 0 ? new ChanceChart(this.moves, onChoose) : null;
    if (this.chart || count <= 0) return;
    /** @param {number} done */
    const onProgress = (done) => Object.assign(byId("review-progress"), { value: done / count });
    onProgress(0);
    app.ask(
      "review",
      (engine, signal) => engine.review({ ...request, time_ms: REVIEW_MS }, { signal, onProgress }),
      ({ review }) => {
        if (review.length === 0) return;
        const all = [...this.reviews.set(JSON.stringify(request), review)];
        this.reviews = new Map(all.slice(-REVIEWS_KEPT));
        this.chart = new ChanceChart(review, onChoose);
        const mistake = review.find(({ flaw }) => flaw);
        if (mistake) this.#visit(mistake.number);
      },
    );
  }

  pick() {}

  /** @returns {View} */
  draw() {
    const { app, chart, move } = this;
    const { notation } = app.view;
    const { isBusy } = app.thinker;
    if (this.explained !== move) this.explained = undefined;
    showIf({ review: chart || isBusy, findings: chart, "review-progress": !chart });
    const stones = app.stones();
    if (!chart) {
      const hasMoves = this.#line().moves.length > 0;
      const reason = hasMoves ? "No move here can be judged" : "Play or open a game to review it";
      return { status: isBusy ? "Reviewing\u2026" : reason, stones };
    }
    this.#drawFindings(chart);
    if (!move) return { status: app.study.depth > 0 ? app.standing() : "The start", stones };

    const { best, flaw, colour } = move;
    if (this.explained) {
      return {
        status: `${flaw ? "Better" : "Best"} was ${best.move}: ${outlook(best)}`,
        stones: withLine(stones.slice(0, -1), notation.parse(String(best.line)), colour),
        marks: best.line.includes(move.move) ? [] : notation.parse(move.move).map(crossAt),
        isElsewhere: true,
      };
    }
    if (flaw) stones[stones.length - 1].mark = "flawed";
    const verdict = flaw?.replace("-", " ") ?? (move.comment || percent(move));
    const marks = notation.parse(flaw ? best.move : "").map(ringAt);
    return { status: `${moveTitle(move)}: ${verdict}`, stones, marks };
  }

  /** @returns {Position} */
  #line() {
    return positionHere(stepTo(this.app.study, Infinity));
  }

  /** @returns {number} That of the last move on the board. */
  #numberHere() {
    return this.#line().moves.findLastIndex(({ depth }) => depth <= this.app.study.depth) + 1;
  }

  /** @returns {Study} Before that move. */
  #before() {
    return stepTo(this.app.study, this.#line().moves[this.#numberHere() - 1].depth - 1);
  }

  /** @param {number} number */
  #visit(number) {
    this.app.stepTo(this.#line().moves[number - 1].depth);
  }

  #keepLine() {
    const { app, move } = this;
    if (!move) return;
    const before = this.#before();
    const kept = playLine(before, app.view.points(move.best.line));
    app.enter("analyse");
    app.edit("keeping the line", stepTo(kept, before.depth + 1));
  }

  /** @param {ChanceChart} chart */
  #drawFindings(chart) {
    const { move } = this;
    chart.draw();
    chart.pointAt(this.#numberHere());
    enableIf({ "better-line": move, retry: move });
    showIf({ "keep-line": this.explained });
    pressIf({ "better-line": Boolean(this.explained) });
    setText(byId("better-line"), move?.flaw ? "Show the better line" : "Show the best line");
    const mistakes = this.moves.filter(({ flaw }) => flaw);
    const usual = mistakes.length > 0 ? NO_FLAW : flawlessWords(this.moves);
    setText(byId("explanation"), move?.explanation || usual);
    setText(
      byId("mistake-count"),
      mistakes.length ? counted(mistakes.length, "mistake") : "No mistakes",
    );
    const rows = mistakes.map((mistake) => {
      const texts = [
        html("b", "", moveTitle(mistake)),
        html("span", "theme", themeName(mistake.theme ?? "positional")),
        html("span", "quiet small why", mistake.explanation),
      ];
      const row = button("line", () => this.#visit(mistake.number), ...texts);
      row.setAttribute("aria-pressed", String(mistake === move));
      return html("li", "", row);
    });
    refill(byId("mistakes"), rows);
  }
}
