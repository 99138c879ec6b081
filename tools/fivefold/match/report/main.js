// The list of games, the keys, and the start of the page.

const GAMES_A_PAGE = 25;

/** @returns {Game[]} */
function readGames() {
  const lines = (byId("game-lines").textContent ?? "").split("\n").slice(0, -1);
  return lines.map((line) => {
    const [entry, source] = line.split("\t");
    const [number, black, white, winner, reason, isForfeit, stones] = JSON.parse(entry);
    return { number, black, white, winner, reason, isForfeit, stones, source };
  });
}

/**
 * @param {Game} game
 * @param {number | null} engine With none, "won" and "lost" speak of the first engine of the match.
 * @param {string} result
 * @returns {boolean}
 */
function passesFilters(game, engine, result) {
  if (engine !== null && game.black !== engine && game.white !== engine) return false;
  if (result === "all") return true;
  if (result === "forfeits") return game.isForfeit;
  if (game.winner === "draw") return result === "drawn";
  const [winner, loser] = game.winner === "black" ? [game.black, game.white] : [game.white, game.black];
  return (result === "won" ? winner : result === "lost" ? loser : -1) === (engine ?? 0);
}

/** Only one page of rows is ever in the document, which keeps large matches quick. */
class GameList {
  /** @param {GameViewer} viewer */
  constructor(viewer) {
    /** @type {GameViewer} */
    this.viewer = viewer;
    /** @type {Game[]} */
    this.games = readGames();
    /** @type {Game[]} Those that pass the filters. */
    this.listed = this.games;
    /** @type {Game | undefined} */
    this.chosen = undefined;
    /** @type {number} */
    this.page = 0;
    /** @type {HTMLSelectElement} */
    this.engineFilter = /** @type {HTMLSelectElement} */ (byId("engine-filter"));
    /** @type {HTMLSelectElement} */
    this.resultFilter = /** @type {HTMLSelectElement} */ (byId("result-filter"));

    viewer.names.forEach((name, engine) => this.engineFilter.add(new Option(name, String(engine))));
    this.engineFilter.onchange = this.resultFilter.onchange = () => this.filter();
    const number = /** @type {HTMLInputElement} */ (byId("game-number"));
    number.onchange = () => this.chooseNumber(Number(number.value));
    byId("previous-page").onclick = () => this.showPage(this.page - 1);
    byId("next-page").onclick = () => this.showPage(this.page + 1);
    byId("previous-game").onclick = () => this.step(-1);
    byId("next-game").onclick = () => this.step(1);
    this.filter();
  }

  filter() {
    const engine = this.engineFilter.value === "" ? null : Number(this.engineFilter.value);
    this.resultFilter.options[1].text = `Won by ${this.viewer.names[engine ?? 0]}`;
    this.resultFilter.options[3].text = `Lost by ${this.viewer.names[engine ?? 0]}`;
    this.listed = this.games.filter((game) => passesFilters(game, engine, this.resultFilter.value));
    this.choose(this.listed[0]);
  }

  /** @param {Game | undefined} game */
  choose(game) {
    if (game) {
      this.chosen = game;
      this.viewer.open(game);
    }
    this.showPage(Math.floor(this.place() / GAMES_A_PAGE));
  }

  /** @param {number} number */
  chooseNumber(number) {
    this.choose(this.games.find((game) => game.number === number));
  }

  /** @returns {number} That of the chosen game in the list, or -1. */
  place() {
    return this.chosen ? this.listed.indexOf(this.chosen) : -1;
  }

  /** @param {number} change */
  step(change) {
    this.choose(this.listed[this.place() + change]);
  }

  /** @param {number} page */
  showPage(page) {
    this.page = Math.max(0, page);
    const start = this.page * GAMES_A_PAGE;
    const rows = this.listed.slice(start, start + GAMES_A_PAGE).map((game) => this.row(game));
    const titles = tableRow("th", ["Game", "Black", "White", "Winner", "Ending", "Stones"]);
    byId("game-list").replaceChildren(titles, ...rows);
    byId("page-label").textContent =
      rows.length === 0 ? "None" : `${start + 1}\u2013${start + rows.length} of ${this.listed.length}`;
    byId("previous-page").toggleAttribute("disabled", start === 0);
    byId("next-page").toggleAttribute("disabled", start + GAMES_A_PAGE >= this.listed.length);
  }

  /**
   * @param {Game} game
   * @returns {HTMLElement}
   */
  row(game) {
    const { names } = this.viewer;
    const row = tableRow("td", [
      String(game.number),
      names[game.black],
      names[game.white],
      game.winner === "draw" ? "\u2013" : names[game[game.winner]],
      html("span", game.isForfeit ? "warning" : "", game.reason),
      String(game.stones),
    ]);
    row.classList.toggle("chosen", game === this.chosen);
    row.onclick = () => {
      this.choose(game);
      byId("viewer").scrollIntoView({ block: "nearest" });
    };
    return row;
  }
}

/** @param {KeyboardEvent} event */
function pressButtonForKey(event) {
  /** @type {Record<string, string>} */
  const buttons = {
    arrowleft: "previous-move",
    arrowright: "next-move",
    home: "first-move",
    end: "last-move",
    p: "previous-game",
    n: "next-game",
  };
  const button = buttons[event.key.toLowerCase()];
  const isTyping = event.target === byId("game-number");
  if (!button || isTyping || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  byId(button).click();
}

function startPage() {
  /** @type {Summary} */
  const summary = JSON.parse(byId("summary").textContent ?? "");
  showFindings(summary);
  showStandings(summary);
  showCrossTable(summary);
  const list = new GameList(new GameViewer(summary));
  showChart(summary);

  // report.html#12 opens game 12.
  const followLink = () => list.chooseNumber(Number(location.hash.slice(1)));
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("resize", () => showChart(summary));
  addEventListener("keydown", pressButtonForKey);
}

startPage();
