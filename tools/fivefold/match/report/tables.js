// The figures of the match as text and tables.

/**
 * @typedef {object} Counts
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 *
 * @typedef {object} Standing
 * @property {number} engine
 * @property {number | null} rating
 * @property {Counts} games
 * @property {number} forfeits
 *
 * @typedef {object} Summary
 * @property {string} description
 * @property {number} width
 * @property {number} height
 * @property {number} games
 * @property {{name: string, limits: string}[]} engines
 * @property {{label: string, text: string, warns: boolean}[]} findings
 * @property {Standing[]} standings
 * @property {{first: number, second: number, games: Counts}[]} pairings
 * @property {number[][]} history Games so far, then Elo, low and high, or each engine's rating.
 */

/**
 * @param {number} elo
 * @returns {string}
 */
function signed(elo) {
  const whole = Math.round(elo);
  return (whole < 0 ? "\u2212" : whole > 0 ? "+" : "") + Math.abs(whole);
}

/**
 * @param {number} engine
 * @returns {string} A colour far from those of its neighbours.
 */
function engineColour(engine) {
  return `hsl(${(214 + engine * 137.5) % 360} 68% 50%)`;
}

/** @param {Summary} summary */
function showFindings(summary) {
  const names = summary.engines.map((engine) => engine.name);
  document.title = names.length === 2 ? names.join(" against ") : `Match of ${names.length} engines`;
  byId("title").textContent = document.title;
  byId("subtitle").textContent = `${summary.games.toLocaleString("en")} games of ${summary.description}`;
  for (const { label, text, warns } of summary.findings) {
    byId("findings").append(html("dt", "", label), html("dd", warns ? "warning" : "", text));
  }
}

/** @param {Summary} summary */
function showStandings(summary) {
  const rows = summary.standings.map(({ engine, rating, games, forfeits }, place) => {
    const { name, limits } = summary.engines[engine];
    const swatch = html("span", "swatch");
    swatch.style.background = engineColour(engine);
    const total = games.wins + games.draws + games.losses;
    return tableRow("td", [
      String(place + 1),
      html("div", "", swatch, html("b", "", name), html("small", "", limits)),
      rating === null ? "\u2013" : signed(rating),
      total === 0 ? "\u2013" : `${((100 * (games.wins + games.draws / 2)) / total).toFixed(1)}%`,
      ...[games.wins, games.draws, games.losses].map(String),
      html("span", forfeits > 0 ? "warning" : "", String(forfeits)),
    ]);
  });
  const titles = ["", "Engine", "Rating", "Score", "Won", "Drawn", "Lost", "Forfeits"];
  byId("standings").append(tableRow("th", titles), ...rows);
}

/** @param {Summary} summary */
function showCrossTable(summary) {
  /** @type {string[][]} */
  const cells = summary.engines.map(() => summary.engines.map(() => ""));
  for (const { first, second, games } of summary.pairings) {
    cells[first][second] = `+${games.wins} =${games.draws} \u2212${games.losses}`;
    cells[second][first] = `+${games.losses} =${games.draws} \u2212${games.wins}`;
  }
  const order = summary.standings.map((standing) => standing.engine);
  const names = order.map((engine) => summary.engines[engine].name);
  const rows = order.map((engine, place) =>
    tableRow("td", [names[place], ...order.map((opponent) => cells[engine][opponent])]),
  );
  byId("cross-table").append(tableRow("th", ["", ...names]), ...rows);
}
