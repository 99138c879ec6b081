// The rows of an analysis, one for each line.

import { percent } from "#board/chance_chart.js";
import { byId, html } from "#board/dom.js";
import { tallyView } from "#play/tabs/explorer.js";
import { button, field, setText } from "#play/widgets.js";

/**
 * @typedef {object} RowState
 * @property {number} stones How many moves of a line are its answer.
 * @property {number} previewed The row whose line is on the board, or -1.
 * @property {boolean} isBusy
 * @property {Fivefold.Exploration["lines"]} tallies A move that has one shows it in place of its line.
 */

export class LineRows {
  /** @type {HTMLElement[]} Made once, so that a search does not snatch one from under a finger. */
  #rows = [];
  #previewed = -1;

  /**
   * @param {(rank: number) => void} onPreview With -1, no line is to be shown.
   * @param {(rank: number) => void} onPlay
   */
  constructor(onPreview, onPlay) {
    this.onPreview = onPreview;
    this.onPlay = onPlay;
  }

  /**
   * @param {Fivefold.Line[]} lines
   * @param {RowState} state
   */
  draw(lines, { stones, previewed, isBusy, tallies }) {
    this.#previewed = previewed;
    byId("lines").style.setProperty("--lines", field("line-count").value);
    while (this.#rows.length < lines.length) this.#rows.push(this.#addRow(this.#rows.length));
    for (const [rank, row] of this.#rows.entries()) {
      const line = lines[rank];
      // The keyboard's row waits, blank, for the next position's line.
      row.hidden = !line && !(isBusy && row.matches(":has(:focus-visible)"));
      const moves = line?.line ?? [];
      const [shower, player] = row.children;
      const [answer, chance, rest] = /** @type {HTMLElement[]} */ ([...shower.children]);
      setText(answer, moves.slice(0, stones).join(" "));
      setText(chance, (line?.forced_in === null ? percent(line) : line?.score) ?? "");
      const tally = tallies.find(({ move }) => move === line?.move);
      if (tally) rest.replaceChildren(...tallyView(tally));
      else setText(rest, moves.slice(stones).join(" "));
      shower.setAttribute("aria-pressed", String(rank === previewed));
      player.setAttribute("aria-label", `Play ${answer.textContent}`);
    }
  }

  /**
   * @param {number} rank
   * @returns {HTMLElement}
   */
  #addRow(rank) {
    const toggle = () => this.onPreview(rank === this.#previewed && !isPointedAt ? -1 : rank);
    const shower = button("line", toggle, html("b", ""), html("b", ""), html("span", "then"));
    let isPointedAt = false;
    shower.onpointerenter = shower.onpointerleave = ({ pointerType, type }) => {
      if (pointerType !== "mouse") return;
      isPointedAt = type === "pointerenter";
      this.onPreview(isPointedAt ? rank : -1);
    };
    const player = button("go", () => this.onPlay(rank), "Play");
    return byId("lines").appendChild(html("li", "", shower, player));
  }
}
