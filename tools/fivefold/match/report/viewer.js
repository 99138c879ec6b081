// Steps through one game.

/**
 * @typedef {object} Game What the list needs. The rest is parsed only when the game is opened.
 * @property {number} number
 * @property {number} black
 * @property {number} white
 * @property {"black" | "white" | "draw"} winner
 * @property {string} reason
 * @property {boolean} isForfeit
 * @property {number} stones
 * @property {string} source
 *
 * @typedef {object} GameDetails
 * @property {string} moves
 * @property {number} opening_length
 * @property {number[]} ms
 * @property {string[] | null} messages Null in the later games of a large match.
 * @property {string} detail
 * @property {Cell[]} five
 */

/**
 * @param {number} ms
 * @returns {string}
 */
function formatTime(ms) {
  return ms < 10000 ? `${ms} ms` : `${(ms / 1000).toFixed(1)} s`;
}

class GameViewer {
  /** @param {Summary} summary */
  constructor(summary) {
    /** @type {string[]} */
    this.names = summary.engines.map((engine) => engine.name);
    /** @type {BoardView} */
    this.board = new BoardView(byId("board"), summary.width, summary.height);
    /** @type {HTMLInputElement} */
    this.slider = /** @type {HTMLInputElement} */ (byId("move-slider"));
    /** @type {GameDetails} */
    this.details = { moves: "", opening_length: 0, ms: [], messages: [], detail: "", five: [] };
    /** @type {Cell[]} */
    this.moves = [];
    /** @type {string[]} Black's name and White's. */
    this.players = [];
    /** @type {number} The stones on the board. */
    this.shown = 0;

    this.slider.oninput = () => this.showMove(Number(this.slider.value));
    byId("first-move").onclick = () => this.showMove(this.details.opening_length);
    byId("previous-move").onclick = () => this.showMove(this.shown - 1);
    byId("next-move").onclick = () => this.showMove(this.shown + 1);
    byId("last-move").onclick = () => this.showMove(this.moves.length);
  }

  /** @param {Game} game */
  open(game) {
    this.details = JSON.parse(game.source);
    this.moves = parseMoves(this.details.moves);
    this.players = [this.names[game.black], this.names[game.white]];
    const [black, white] = this.players;
    byId("game-title").textContent = `Game ${game.number}: ${black} (Black), ${white} (White)`;
    byId("game-result").textContent = this.describeEnding(game);
    byId("game-result").className = game.isForfeit ? "warning" : "quiet";
    this.slider.max = String(this.moves.length);
    this.drawTimes();
    this.showMove(this.moves.length);
  }

  /**
   * @param {Game} game
   * @returns {string}
   */
  describeEnding(game) {
    if (game.winner === "draw") return `Drawn after ${game.stones} stones (${game.reason})`;
    const [winner, loser] = game.winner === "black" ? this.players : [...this.players].reverse();
    if (game.isForfeit) return `${loser} forfeits (${game.reason}): ${this.details.detail}`;
    return `${winner} wins with stone ${game.stones}`;
  }

  drawTimes() {
    const { ms } = this.details;
    const longest = Math.max(1, ...ms);
    const chart = svg("svg", { viewBox: `0 0 ${Math.max(1, ms.length)} 1`, preserveAspectRatio: "none" });
    ms.forEach((time, index) => {
      const height = (0.92 * time) / longest;
      const colour = index % 2 === 0 ? "black" : "white";
      const tip = svg("title", {}, `Move ${index + 1}: ${formatTime(time)}`);
      const slot = svg("rect", { class: "slot", x: index, width: 1, height: 1 }, tip);
      slot.onclick = () => this.showMove(index + 1);
      chart.append(svg("rect", { class: colour, x: index + 0.12, y: 1 - height, width: 0.76, height }), slot);
    });
    byId("times").replaceChildren(chart);
  }

  /** @param {number} count How many stones to show. */
  showMove(count) {
    this.shown = Math.max(0, Math.min(count, this.moves.length));
    const isEnd = this.shown === this.moves.length;
    this.board.show(this.moves.slice(0, this.shown), isEnd ? this.details.five : []);
    this.slider.value = String(this.shown);
    byId("times")
      .querySelectorAll(".slot")
      .forEach((slot, index) => slot.classList.toggle("chosen", index === this.shown - 1));
    byId("move-line").textContent = this.describeMove(this.shown - 1);
    const { messages } = this.details;
    byId("move-message").textContent = messages
      ? (messages[this.shown - 1] ?? "")
      : "The engines' messages in this game are in games.jsonl.";
  }

  /**
   * @param {number} index
   * @returns {string}
   */
  describeMove(index) {
    if (index < 0) return "The empty board";
    const move = `Move ${index + 1} of ${this.moves.length}: ${cellName(this.moves[index])}`;
    if (index < this.details.opening_length) return `${move}, part of the opening`;
    return `${move} by ${this.players[index % 2]} in ${formatTime(this.details.ms[index])}`;
  }
}
