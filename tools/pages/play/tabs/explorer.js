// The opening explorer: how often each move was played in the library's games and in added files.
// It has an engine of its own, which holds the games for as long as it is in use.

import createEngine from "fivefold";
import { byId, counted, grouped, html } from "#board/dom.js";
import { detailsOf } from "#model/notes.js";
import { mainLineOf, recordedWinner } from "#model/record.js";
import { isRecordedGame } from "#model/study.js";
import { complain } from "#play/notice.js";
import { bindClicks, capitalised, field, inPageWords, setText } from "#play/widgets.js";

/** @import { Study } from "#model/study.js" */
/** @import { App } from "#play/app.js" */

/** @typedef {NonNullable<Fivefold.ExploreRequest["games"]>} Games */

const GAMES_AT_ONCE = 100;
const MOST_FILE_MB = 16;

/**
 * @param {Fivefold.Tally} tally
 * @returns {string}
 */
function inWords({ games, black_wins, draws, white_wins }) {
  const [black, white] = [black_wins, white_wins].map(grouped);
  const results = `Black won ${black}, White ${white}, with ${counted(draws, "draw")}`;
  return `${counted(games, "game")}: ${results}`;
}

/**
 * @param {Fivefold.Tally} tally
 * @returns {HTMLElement[]} Its number of games, and a bar of their results.
 */
export function tallyView(tally) {
  const { games, black_wins: black, draws: drawn, white_wins: white } = tally;
  const parts = Object.entries({ black, drawn, white }).map(([name, count]) => {
    const part = html(
      "span",
      name,
      count >= 0.3 * games ? `${Math.round((100 * count) / games)}%` : "",
    );
    part.style.width = `${(100 * count) / games}%`;
    return part;
  });
  const bar = html("span", "tally", ...parts);
  bar.role = "img";
  bar.ariaLabel = inWords(tally);
  return [html("span", "played", counted(games, "game")), bar];
}

export class Explorer {
  /** @type {Promise<Fivefold.Engine> | null} Once it has the games. */
  #engine = null;
  /** @type {File[]} */
  #files = [];
  #refreshes = 0;
  /** @type {Map<string, {revision: string, games: string}>} What the engine has of each study. */
  #counted = new Map();
  #progress = "";
  #warnings = "";
  /** The edition that the engine has, or is about to have. */
  #edition = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    bindClicks({ "add-games": () => byId("games-file").click() });
    field("games-file").onchange = () => {
      this.#files.push(...(field("games-file").files ?? []));
      field("games-file").value = "";
      this.refresh();
      this.close();
      app.update();
    };
  }

  /** @returns {string} It changes whenever something in this tab may have changed the games. */
  get edition() {
    const { desk, study } = this.app;
    return JSON.stringify([this.#refreshes, desk.refilings, desk.sheet.id, this.#gameOf(study)]);
  }

  /**
   * @param {Fivefold.Position} position
   * @param {AbortSignal} signal It ends the wait at once, while the counting goes on.
   * @returns {Promise<Fivefold.Exploration>}
   */
  explore(position, signal) {
    const { edition } = this;
    if (this.#engine && edition !== this.#edition) this.#engine = this.#caughtUp(this.#engine);
    this.#engine ??= this.#start();
    this.#edition = edition;
    const answer = this.#engine.then((engine) => engine.explore({ ...position, distinct: true }));
    return new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      answer.then(resolve, reject);
    });
  }

  /** The next question first looks for games that have changed elsewhere. */
  refresh() {
    ++this.#refreshes;
  }

  close() {
    this.#engine?.then(
      (engine) => engine.close(),
      () => {},
    );
    this.#engine = null;
  }

  /** @param {Fivefold.Exploration | null} found */
  draw(found) {
    let text = `Counting the games\u2026${this.#progress}`;
    if (found?.total_games === 0) {
      text = "The library has no game of this rule and size. Open a collection, or add a file.";
    } else if (found?.reached.games === 0) {
      text = `None of ${counted(found.total_games, "game")} came here, so these are the best moves.`;
    } else if (found) {
      text = `Reached in ${inWords(found.reached)}.`;
    }
    setText(byId("explored"), `${text} ${this.#warnings}`.trim());
  }

  /**
   * @param {Fivefold.Engine} engine
   * @param {Map<string, {revision: string, games: string}>} known It gains the games that are added.
   * @returns {Promise<boolean>} False if a game that was counted has changed or gone.
   */
  async #count(engine, known) {
    const { app } = this;
    const entries = (await app.desk.list()).filter(
      ({ isBinned, origin }) => !isBinned && !/\.lib$/i.test(origin.file ?? ""),
    );
    const ids = new Set(entries.map(({ id }) => id));
    if ([...known].some(([id, { games }]) => games && !ids.has(id))) return false;
    const fresh = entries.filter(({ id, revision }) => known.get(id)?.revision !== revision);
    for (let done = 0; done < fresh.length; done += GAMES_AT_ONCE) {
      this.#progress = done > 0 ? ` ${Math.round((100 * done) / fresh.length)}%` : "";
      app.drawSoon();
      const some = fresh.slice(done, done + GAMES_AT_ONCE);
      const studies = await Promise.all(some.map(({ id }) => app.desk.studyOf(id)));
      const found = studies.map((study) => this.#gameOf(study));
      for (const [index, { id, revision }] of some.entries()) {
        const games = found[index].map((game) => JSON.stringify(game)).join();
        if ((known.get(id)?.games || games) !== games) return false;
        known.set(id, { revision, games });
      }
      await engine.explore({ games: found.flat() });
    }
    this.#progress = "";
    return true;
  }

  /**
   * The engine cannot forget one game, so that takes a new count.
   * @param {Promise<Fivefold.Engine>} started
   * @returns {Promise<Fivefold.Engine>}
   */
  async #caughtUp(started) {
    const engine = await started;
    if (await this.#count(engine, this.#counted)) return engine;
    engine.close();
    return this.#start();
  }

  /** @returns {Promise<Fivefold.Engine>} */
  async #start() {
    const engine = await createEngine({ hash_mb: 1 });
    try {
      this.#counted = new Map();
      await this.#count(engine, this.#counted);
      for (const file of this.#files) await this.#add(engine, file);
      return engine;
    } catch (fault) {
      engine.close();
      throw fault;
    }
  }

  /**
   * @param {Study} study
   * @returns {Games} Nothing for a mere study, a puzzle, or a game that breaks its rule.
   */
  #gameOf(study) {
    if (study.origin.isPuzzle) return [];
    const game = mainLineOf(study);
    const end = this.app.endOf(game);
    if (!end || !(end.over || isRecordedGame(study) || study.origin.collection)) return [];
    const { black, white } = detailsOf(study);
    return [{ ...game, black, white, winner: end.over ? undefined : recordedWinner(study) }];
  }

  /**
   * @param {Fivefold.Engine} engine
   * @param {File} file
   */
  async #add(engine, file) {
    try {
      if (file.size > MOST_FILE_MB << 20)
        throw new Error(`${file.name} is larger than ${MOST_FILE_MB} MB`);
      const { warnings } = await engine.explore({ base64: file, name: file.name });
      this.#warnings = warnings.map((text) => `${capitalised(inPageWords(text))}.`).join(" ");
    } catch (fault) {
      this.#files = this.#files.filter((each) => each !== file);
      complain(fault);
    }
  }
}
