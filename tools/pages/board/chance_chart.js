// A game review's moves in words and as a chart. It goes with chance_chart.css and an element #chart.

import { byId, svg } from "#board/dom.js";

/** @import { Colour } from "#model/stones.js" */

/**
 * @typedef {object} Judgement From the mover's side.
 * @property {string} move
 * @property {string} score
 * @property {number | null} forced_in
 * @property {number} win_chance
 *
 * @typedef {object} MoveDetails
 * @property {number} number
 * @property {Colour} colour
 * @property {Judgement & {line: string[]}} best
 * @property {string | null} flaw
 * @property {string | null} theme
 * @property {string} comment
 * @property {string} explanation Why it was wrong, if it was.
 *
 * @typedef {Judgement & MoveDetails} ReviewedMove
 */

const PLOT = { left: 40, right: 8, top: 8, height: 150 };

/**
 * @param {Pick<Judgement, "win_chance" | "forced_in">} judgement
 * @returns {string} Only a forced result is 0% or 100%.
 */
export function percent({ win_chance, forced_in }) {
  const whole = Math.round(100 * win_chance);
  return `${forced_in === null ? Math.max(1, Math.min(whole, 99)) : whole}%`;
}

/**
 * @param {ReviewedMove} move
 * @returns {string}
 */
export function moveTitle({ number, colour, move }) {
  return `${number}. ${colour === "black" ? "Black" : "White"} ${move}`;
}

/** Black's win chance over the moves that were judged. */
export class ChanceChart {
  /**
   * @param {ReviewedMove[]} moves
   * @param {(number: number) => void} onChoose
   */
  constructor(moves, onChoose) {
    this.moves = moves;
    this.onChoose = onChoose;
    /** @type {number} The moves before the first judged one. */
    this.start = moves[0].number - 1;
    /** @type {number} More than were judged, if those are one player's. */
    this.span = moves[moves.length - 1].number - this.start;
    this.width = 0;
    this.cursor = svg("line", { class: "cursor", y1: PLOT.top, y2: PLOT.top + PLOT.height });
  }

  /**
   * @param {number} number
   * @returns {number}
   */
  xOf(number) {
    return PLOT.left + (this.width * Math.max(0, number - this.start)) / this.span;
  }

  /**
   * @param {ReviewedMove} move
   * @returns {number}
   */
  yOf({ colour, win_chance }) {
    return PLOT.top + PLOT.height * (colour === "black" ? 1 - win_chance : win_chance);
  }

  draw() {
    const { left, right, top, height } = PLOT;
    this.width = Math.max(1, byId("chart").clientWidth - left - right);
    const [end, bottom, middle] = [left + this.width, top + height, top + height / 2];
    const curve = this.moves.map((move) => [this.xOf(move.number), this.yOf(move)]);
    const outline = [[left, bottom], [left, curve[0][1]], ...curve, [end, bottom]];
    const chart = svg(
      "svg",
      { height: bottom + 20, role: "img", "aria-label": "Black's win chance" },
      svg("rect", { class: "white", x: left, y: top, width: this.width, height }),
      svg("polygon", { class: "black", points: outline.join(" ") }),
      svg("line", { class: "even", x1: left, x2: end, y1: middle, y2: middle }),
      this.cursor,
    );
    for (const share of [0, 0.5, 1]) {
      const place = { x: left - 6, y: bottom - height * share + 4, "text-anchor": "end" };
      chart.append(svg("text", place, `${100 * share}%`));
    }
    chart.append(...this.moves.flatMap((move) => this.marks(move)));
    byId("chart").replaceChildren(chart);
  }

  /**
   * @param {ReviewedMove} move
   * @returns {SVGElement[]}
   */
  marks(move) {
    const { top, height } = PLOT;
    const [x, width] = [this.xOf(move.number), this.width / this.moves.length];
    const marks = [];
    if (move.number % (5 * Math.ceil((8 * this.span) / this.width)) === 0) {
      const place = { x, y: top + height + 15, "text-anchor": "middle" };
      marks.push(svg("text", place, String(move.number)));
    }
    if (move.flaw) marks.push(svg("circle", { class: "flaw", cx: x, cy: this.yOf(move), r: 4.5 }));
    const area = { class: "slot", x: x - width / 2, y: top, width, height };
    const slot = svg("rect", area, svg("title", {}, moveTitle(move)));
    slot.onclick = () => this.onChoose(move.number);
    return [...marks, slot];
  }

  /** @param {number} number */
  pointAt(number) {
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, String(this.xOf(number)));
  }
}
