// Shows the review that the page holds as JSON.

import { BoardView, crossAt, ringAt } from "#board/board.js";
import { ChanceChart, moveTitle, percent } from "#board/chance_chart.js";
import { bindKeys, MoveControls } from "#board/controls.js";
import { byId, counted, html, tableRow } from "#board/dom.js";
import { themeName } from "#board/themes.js";
import { Notation } from "#model/notation.js";
import { playedStones } from "#model/stones.js";

/** @import { ReviewedMove } from "#board/chance_chart.js" */
/** @import { Cell } from "#model/notation.js" */
/** @import { Colour, Stone } from "#model/stones.js" */

/**
 * @typedef {object} Review
 * @property {string} players
 * @property {string} rule
 * @property {string | null} opening Its name in renju.
 * @property {number} width
 * @property {number} height
 * @property {"top" | "bottom"} rows
 * @property {{black: string, white: string, to_move: Colour} | null} set_up
 * @property {string[]} warnings About the file that was read.
 * @property {number} from The number of the first move that was judged.
 * @property {string} moves
 * @property {string} ending
 * @property {Cell[]} five
 * @property {number | null} first_missed_win
 * @property {ReviewedMove[]} review Of the moves that were judged, which run to the last.
 */

/**
 * @param {ReviewedMove} move
 * @returns {HTMLElement}
 */
function findingOn({ theme, comment, explanation }) {
  const tag = theme ? [html("span", "theme", themeName(theme)), " "] : [];
  return html("div", "", ...tag, comment, html("div", "quiet", explanation));
}

class ReviewPage {
  /** @param {Review} data */
  constructor(data) {
    this.data = data;
    this.notation = new Notation(data.height, data.rows);
    this.cells = this.notation.parseMoves(data.moves);
    this.mistakes = data.review.filter((move) => move.flaw);
    /** @type {number} The move of the game that the page is at. */
    this.number = 0;
    /** @type {number | null} The stones shown of the line instead of it; null in the game. */
    this.step = null;

    this.board = new BoardView(byId("board"), data.width, data.height, this.notation);
    this.chart = new ChanceChart(data.review, (number) => this.visit(number));
    this.controls = new MoveControls((count) =>
      this.step === null ? this.show(count) : this.show(this.number, count),
    );

    document.title = `Review: ${data.players}`;
    byId("title").textContent = data.players;
    const game = `${data.rule} ${data.width}x${data.height}`;
    const opening = data.opening ? `, ${data.opening}` : "";
    byId("subtitle").textContent = `${game}${opening}: ${data.ending}`;
    for (const text of data.warnings)
      byId("warnings").append(html("p", "warning", `Warning: ${text}`));
    this.fillTables();
    this.connectControls();
    this.chart.draw();
    this.show(this.mistakes[0]?.number ?? this.cells.length);
  }

  connectControls() {
    /** @type {[string, string, () => void][]} */
    const actions = [
      ["previous-mistake", "p", () => this.show(this.previousMistake()?.number ?? this.number)],
      ["next-mistake", "n", () => this.show(this.nextMistake()?.number ?? this.number)],
      ["toggle-line", "b", () => this.show(this.number, this.step === null ? 1 : null)],
    ];
    for (const [id, key, action] of actions) {
      byId(id).onclick = action;
      bindKeys({ [key]: () => byId(id).click() });
    }
    bindKeys({ escape: () => this.show(this.number) });
    addEventListener("resize", () => {
      this.chart.draw();
      this.chart.pointAt(this.number);
    });
  }

  /** @returns {ReviewedMove | undefined} */
  previousMistake() {
    return this.mistakes.filter((move) => move.number < this.number).at(-1);
  }

  /** @returns {ReviewedMove | undefined} */
  nextMistake() {
    return this.mistakes.find((move) => move.number > this.number);
  }

  /**
   * @param {number | null} number
   * @returns {ReviewedMove | undefined}
   */
  judged(number) {
    return this.data.review.find((move) => move.number === number);
  }

  /**
   * @param {ReviewedMove} move
   * @param {(Node | string)[]} texts
   * @returns {HTMLElement}
   */
  row(move, texts) {
    const row = tableRow("td", [html("button", "", moveTitle(move)), ...texts]);
    row.dataset.number = String(move.number);
    row.classList.toggle("flawed", move.flaw !== null);
    row.onclick = () => this.visit(move.number);
    return row;
  }

  fillTables() {
    const missed = this.judged(this.data.first_missed_win);
    byId("missed-win").textContent =
      (this.data.from > 1 ? `Judged from move ${this.data.from} on. ` : "") +
      (missed
        ? `First forced win missed: ${moveTitle(missed)}`
        : "No missed forced win was found.");
    byId("flaws").append(...this.mistakes.map((move) => this.row(move, [findingOn(move)])));
    byId("moves").append(
      tableRow("th", ["Move", "Score", "Win", "Best", "Score", "Win"]),
      ...this.data.review.map((move) => {
        const { best } = move;
        const other =
          best.move === move.move ? ["", "", ""] : [best.move, best.score, percent(best)];
        return this.row(move, [move.score, percent(move), ...other]);
      }),
    );
  }

  /** @param {number} number A move chosen away from the board, which may be out of sight. */
  visit(number) {
    this.show(number);
    byId("viewer").scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {number} number
   * @param {number | null} [step]
   */
  show(number, step = null) {
    this.number = number;
    this.step = step;
    const move = this.judged(number);
    if (move && step !== null) this.showLine(move, step);
    else this.showGame(move);
    this.showLineButtons(move);
    this.showMistakeCount();
    this.chart.pointAt(number);
    for (const row of document.querySelectorAll("tr")) {
      row.classList.toggle("chosen", row.dataset.number === String(number));
    }
  }

  /**
   * @param {number} count
   * @returns {Stone[]} The position after so many moves of the game.
   */
  stonesAfter(count) {
    const { set_up } = this.data;
    const setUp = /** @type {const} */ (["black", "white"]).flatMap((colour) =>
      this.notation.parse(set_up?.[colour] ?? "").map((cell) => ({ cell, colour })),
    );
    return [...setUp, ...playedStones(this.cells.slice(0, count), set_up?.to_move)];
  }

  /** @param {ReviewedMove | undefined} move */
  showGame(move) {
    const stones = this.stonesAfter(this.number);
    if (move?.flaw) stones[stones.length - 1].mark = "flawed";
    this.board.show(stones, this.number === this.cells.length ? this.data.five : []);
    const better = this.notation.parse(move?.flaw ? move.best.move : "");
    this.board.overlay.replaceChildren(...better.map(ringAt));
    this.controls.show(this.number, this.cells.length);
    const unjudged = this.number === 0 ? "The start" : `Move ${this.number} was not judged`;
    byId("move-line").replaceChildren(
      html("b", "", move ? moveTitle(move) : unjudged),
      move ? ` (${move.score}, ${percent(move)}) ${move.comment}` : "",
      html("div", "quiet", move?.explanation ?? ""),
    );
  }

  /**
   * Only the line's stones have numbers, and a cross stands for the move that was played.
   * @param {ReviewedMove} move
   * @param {number} step
   */
  showLine(move, step) {
    const { best } = move;
    const before = this.stonesAfter(move.number - 1).map(({ cell, colour }) => ({ cell, colour }));
    const names = best.line.slice(0, step);
    const line = playedStones(this.notation.parse(names.join("")), move.colour);
    this.board.show([...before, ...line.map((stone) => ({ ...stone, mark: "in-line" }))]);
    const isCrossed = best.move !== move.move && !names.includes(move.move);
    const crossed = this.notation.parse(isCrossed ? move.move : "");
    this.board.overlay.replaceChildren(...crossed.map(crossAt));
    this.controls.show(step, best.line.length);
    byId("move-line").replaceChildren(
      html("b", "", `${best.move === move.move ? "From" : "Instead of"} ${moveTitle(move)}`),
      `: ${best.move} (${best.score}, ${percent(best)}), stone ${step} of ${best.line.length}`,
    );
  }

  /** @param {ReviewedMove | undefined} move */
  showLineButtons(move) {
    const isInLine = this.step !== null;
    const toggle = byId("toggle-line");
    const offer = move?.flaw ? "Show the better line" : "Show the best line";
    toggle.textContent = isInLine ? "Back to the game" : offer;
    toggle.classList.toggle("urged", Boolean(move?.flaw) && !isInLine);
    toggle.toggleAttribute("disabled", !move);
    byId("viewer").classList.toggle("in-line", isInLine);
    const buttons = (move?.best.line ?? []).map((name, index) => {
      const step = index + 1;
      const button = html(
        "button",
        step === this.step ? "chosen" : "",
        html("small", "", String(step)),
        name,
      );
      // The arrow keys do the same, and these buttons are made anew at each step.
      button.tabIndex = -1;
      button.onclick = () => this.show(this.number, step);
      return button;
    });
    byId("best-line").replaceChildren(...buttons);
  }

  showMistakeCount() {
    const count = this.mistakes.length;
    const place = this.mistakes.findIndex((move) => move.number === this.number);
    const total = count === 0 ? "No mistakes" : counted(count, "mistake");
    byId("mistake-count").textContent = place < 0 ? total : `Mistake ${place + 1} of ${count}`;
    byId("previous-mistake").toggleAttribute("disabled", !this.previousMistake());
    byId("next-mistake").toggleAttribute("disabled", !this.nextMistake());
  }
}

new ReviewPage(JSON.parse(byId("review").textContent ?? ""));
