// Shows the review that the page holds as JSON.

/**
 * @typedef {object} Judgement From the mover's side.
 * @property {string} move
 * @property {string} score
 * @property {number | null} forced_in
 * @property {number} win_chance
 *
 * @typedef {object} MoveDetails
 * @property {number} number
 * @property {"black" | "white"} colour
 * @property {Judgement & {line: string[]}} best
 * @property {string | null} flaw
 * @property {string} comment
 *
 * @typedef {Judgement & MoveDetails} ReviewedMove
 *
 * @typedef {object} Review
 * @property {string} players
 * @property {string} rule
 * @property {number} width
 * @property {number} height
 * @property {string} moves
 * @property {string} ending
 * @property {Cell[]} five
 * @property {number | null} first_missed_win
 * @property {ReviewedMove[]} review
 */

const PLOT = { left: 40, top: 8, width: 550, height: 150 };

/**
 * @param {Judgement} judgement
 * @returns {string} Only a forced result is 0% or 100%.
 */
function percent({ win_chance, forced_in }) {
  const whole = Math.round(100 * win_chance);
  return `${forced_in === null ? Math.max(1, Math.min(whole, 99)) : whole}%`;
}

/**
 * @param {ReviewedMove} move
 * @returns {string}
 */
function moveTitle({ number, colour, move }) {
  return `${number}. ${colour === "black" ? "Black" : "White"} ${move}`;
}

class ReviewPage {
  /** @param {Review} data */
  constructor(data) {
    /** @type {Review} */
    this.data = data;
    /** @type {Cell[]} */
    this.cells = parseMoves(data.moves);
    /** @type {BoardView} */
    this.board = new BoardView(byId("board"), data.width, data.height);
    /** @type {HTMLInputElement} */
    this.slider = /** @type {HTMLInputElement} */ (byId("move-slider"));
    /** @type {SVGElement} */
    this.cursor = svg("line", { class: "cursor", y1: PLOT.top, y2: PLOT.top + PLOT.height });
    /** @type {number} The stones on the board. */
    this.shown = 0;

    document.title = `Review: ${data.players}`;
    byId("title").textContent = data.players;
    byId("subtitle").textContent = `${data.rule} ${data.width}x${data.height}: ${data.ending}`;
    this.drawChart();
    this.fillTables();
    this.connectControls();
    this.show(data.first_missed_win ?? this.cells.length);
  }

  connectControls() {
    /** @type {[string, string, () => number][]} */
    const jumps = [
      ["first-move", "Home", () => 0],
      ["previous-move", "ArrowLeft", () => this.shown - 1],
      ["next-move", "ArrowRight", () => this.shown + 1],
      ["last-move", "End", () => this.cells.length],
    ];
    for (const [id, key, target] of jumps) {
      byId(id).onclick = () => this.show(target());
      document.addEventListener("keydown", (event) => {
        if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        this.show(target());
      });
    }
    this.slider.max = String(this.cells.length);
    this.slider.oninput = () => this.show(Number(this.slider.value));
  }

  /**
   * @param {number} number
   * @returns {number} Where the chart puts that move.
   */
  chartX(number) {
    return PLOT.left + (PLOT.width * number) / this.cells.length;
  }

  drawChart() {
    const { left, top, width, height } = PLOT;
    const bottom = top + height;
    const moves = this.data.review;
    const heights = moves.map((move) => bottom - height * (move.colour === "black" ? move.win_chance : 1 - move.win_chance));
    const curve = heights.map((y, index) => `${this.chartX(index + 1)},${y}`).join(" ");
    const chart = svg(
      "svg",
      { viewBox: `0 0 ${left + width + 12} ${bottom + 20}`, role: "img", "aria-label": "Black's win chance" },
      svg("rect", { class: "white", x: left, y: top, width, height }),
      svg("polygon", { class: "black", points: `${left},${bottom} ${left},${heights[0]} ${curve} ${left + width},${bottom}` }),
      svg("line", { class: "even", x1: left, x2: left + width, y1: top + height / 2, y2: top + height / 2 }),
      this.cursor,
    );
    for (const share of [0, 0.5, 1]) {
      chart.append(svg("text", { x: left - 6, y: bottom - height * share + 4, "text-anchor": "end" }, `${100 * share}%`));
    }
    const step = width / moves.length;
    const labelEvery = 5 * Math.ceil(moves.length / 60);
    for (const move of moves) {
      const x = this.chartX(move.number);
      if (move.number % labelEvery === 0) {
        chart.append(svg("text", { x, y: bottom + 15, "text-anchor": "middle" }, String(move.number)));
      }
      if (move.flaw) chart.append(svg("circle", { class: "flaw", cx: x, cy: heights[move.number - 1], r: 4.5 }));
      const slot = svg("rect", { class: "slot", x: x - step / 2, y: top, width: step, height }, svg("title", {}, moveTitle(move)));
      slot.onclick = () => this.show(move.number);
      chart.append(slot);
    }
    byId("chart").append(chart);
  }

  /**
   * @param {ReviewedMove} move
   * @param {string[]} texts
   * @returns {HTMLElement}
   */
  row(move, texts) {
    const row = tableRow("td", [moveTitle(move), ...texts]);
    row.dataset.number = String(move.number);
    row.classList.toggle("flawed", move.flaw !== null);
    row.onclick = () => this.show(move.number);
    return row;
  }

  fillTables() {
    const { review, first_missed_win } = this.data;
    byId("missed-win").textContent =
      first_missed_win === null
        ? "No missed forced win was found."
        : `First forced win missed: ${moveTitle(review[first_missed_win - 1])}`;
    byId("flaws").append(...review.filter((move) => move.flaw).map((move) => this.row(move, [move.comment])));
    byId("moves").append(
      tableRow("th", ["Move", "Score", "Win", "Best", "Score", "Win"]),
      ...review.map((move) => {
        const { best } = move;
        const better = best.move === move.move ? ["", "", ""] : [best.move, best.score, percent(best)];
        return this.row(move, [move.score, percent(move), ...better]);
      }),
    );
  }

  /** @param {number} count How many stones to show. */
  show(count) {
    this.shown = Math.max(0, Math.min(count, this.cells.length));
    this.board.show(this.cells.slice(0, this.shown), this.shown === this.cells.length ? this.data.five : []);
    this.slider.value = String(this.shown);
    for (const end of ["x1", "x2"]) this.cursor.setAttribute(end, String(this.chartX(this.shown)));
    for (const row of document.querySelectorAll("tr")) {
      row.classList.toggle("chosen", row.dataset.number === String(this.shown));
    }

    const move = this.data.review[this.shown - 1];
    const better = move?.flaw ? parseMoves(move.best.move) : [];
    this.board.overlay.replaceChildren(...better.map(([cx, cy]) => svg("circle", { class: "better", cx, cy, r: 0.38 })));
    byId("move-line").textContent = move
      ? `${moveTitle(move)} (${move.score}, ${percent(move)}) ${move.comment}`
      : "The empty board";
    byId("best-line").textContent = move ? `Best line (${move.best.score}): ${move.best.line.join(" ")}` : "";
  }
}

new ReviewPage(JSON.parse(byId("review").textContent ?? ""));
