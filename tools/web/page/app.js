// The page: one game on the table, and the mode that is at work on it.

/**
 * @typedef {Scene & {status: string, isElsewhere?: boolean}} View
 *   If it `isElsewhere`, its stones are not the game's, so the game's five and fouls are not marked.
 *
 * @typedef {object} Mode
 * @property {string} panel The id of its panel.
 * @property {string} [tab] Its tab, if that has another name.
 * @property {boolean} [canStep] Whether the moves can be stepped through.
 * @property {boolean} [outlastsSteps] Whether the engine's task goes on meanwhile.
 * @property {() => void} think Starts afresh on the position on the table.
 * @property {(cell: Cell, isTouch: boolean) => void} pick
 * @property {(cell: Cell | null) => void} [point]
 * @property {() => View} draw Fills its panel, and says what the board shows.
 */

const KEEP_AFTER_MS = 400;

class App {
  /** @param {Fivefold.Referee} referee */
  constructor(referee) {
    this.referee = referee;
    this.thinker = new Thinker();
    /** @type {Settings} */
    this.settings = { theme: "light dark", rows: "top", numbers: "study" };
    recall("settings", (settings) => Object.assign(this.settings, settings));
    this.study = new Study(PLAIN_KIND, this.settings.rows);
    /** @type {Fivefold.Description} What the referee says of the position. */
    this.facts = referee.describe(this.study.position());
    this.table = this.newTable();
    /** @type {KeptGame | null} What was last replaced. */
    this.earlier = null;
    recall("earlier game", (game) => Object.assign(this, { earlier: game }));
    this.keepTimer = 0;
    this.frame = 0;

    this.play = new PlayMode(this);
    this.analyse = new AnalyseMode(this);
    this.review = new ReviewMode(this);
    /** @type {Mode[]} */
    this.modes = [this.play, this.analyse, this.review, new ProveMode(this), new SetUpMode(this)];
    /** @type {Mode} */
    this.mode = this.play;
    this.stepper = new MoveControls((count) => this.mode.canStep && this.stepTo(count));
  }

  start() {
    for (const mode of this.modes) {
      if (!mode.tab) bindClicks({ [`to-${mode.panel}`]: () => this.enter(mode) });
    }
    bindClicks({ "to-play": () => this.play.resume() });
    this.connectSettings();
    addEventListener("pagehide", () => this.store());
    document.addEventListener("visibilitychange", () => this.store());
    if (!recall("game", (game) => this.load(game))) this.load({ study: PLAIN_KIND, mode: "play" });
    new Transfer(this).openAddress();
  }

  /** @returns {string} Names the moves on the board, however rows are counted. */
  get place() {
    return this.study.path.map(({ cell }) => cell).join(" ");
  }

  /** @param {Mode} mode */
  enter(mode) {
    notify("");
    this.mode = mode;
    this.refresh();
  }

  /** @param {number} count */
  stepTo(count) {
    this.study.stepTo(count);
    if (!this.mode.outlastsSteps) {
      this.refresh();
      return;
    }
    this.facts = this.referee.describe(this.study.position());
    this.draw();
  }

  /** After any change of the position or the mode. */
  refresh() {
    this.takeStock();
    this.mode.think();
    this.draw();
  }

  /** Drops what was being worked out for an earlier position. */
  takeStock() {
    this.thinker.stop();
    this.facts = this.referee.describe(this.study.position());
    clearTimeout(this.keepTimer);
    this.keepTimer = setTimeout(() => this.store(), KEEP_AFTER_MS);
  }

  /**
   * @template Result
   * @param {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<Result>} work
   * @param {(result: Result) => void} use
   * @param {Promise<unknown>} [notBefore]
   */
  ask(work, use, notBefore) {
    this.thinker.start(
      work,
      (result) => {
        use(result);
        this.draw();
      },
      (fault) => {
        complain(fault);
        this.draw();
      },
      notBefore,
    );
  }

  /**
   * @param {Cell} cell
   * @returns {boolean}
   */
  isTaken(cell) {
    return this.study.stones().some((stone) => isSameCell(stone.cell, cell));
  }

  /**
   * @param {Cell} cell
   * @returns {boolean} Whether it can be played. A foul is explained.
   */
  allows(cell) {
    const name = this.study.names([cell]);
    const foul = this.facts.forbidden.find((each) => each.cell === name)?.foul;
    if (foul) complain(`${name} is forbidden: ${foul}`);
    return !foul && !this.facts.over && !this.isTaken(cell);
  }

  /** @returns {Stone[]} */
  stones() {
    const { numbers } = this.settings;
    const isNumbered = numbers === "always" || (numbers === "study" && this.mode !== this.play);
    return this.study
      .stones()
      .map((stone) => (isNumbered ? stone : { ...stone, number: undefined }));
  }

  /** @returns {string} */
  standing() {
    const { over, winner, to_move } = this.facts;
    if (!over) return `${capitalised(to_move)} to move`;
    return winner ? `${capitalised(winner)} has won` : "A draw: the board is full";
  }

  bringBack() {
    if (this.earlier) this.replaceGame(this.earlier);
  }

  deleteMove() {
    const before = this.game();
    this.study.prune();
    this.refresh();
    this.offerBack(before, ["Line deleted."]);
  }

  /**
   * @param {KeptGame} game
   * @param {string[]} [warnings]
   */
  replaceGame(game, warnings = []) {
    const before = this.study.isBlank ? null : this.game();
    try {
      this.load(game);
    } catch (fault) {
      complain(fault);
      return;
    }
    if (before) this.offerBack(before, [...warnings, "Game replaced."]);
    else notify(warnings.join("\n"));
  }

  draw() {
    const { mode, study } = this;
    const focused = document.activeElement;
    for (const each of this.modes) {
      byId(each.panel).hidden = each !== mode;
      const isCurrent = each.panel === (mode.tab ?? mode.panel);
      if (!each.tab) byId(`to-${each.panel}`).setAttribute("aria-current", String(isCurrent));
    }
    const view = mode.draw();
    this.table.show(view.isElsewhere ? view : this.withVerdicts(view));
    showIf({ stepper: mode.canStep });
    this.stepper.show(study.path.length, study.line().length);
    setText(byId("status"), view.status);
    setText(byId("game-name"), this.gameName());
    // Or the keyboard would have to start again from the top of the page.
    const isGone = focused?.matches(":disabled, [hidden], [hidden] *");
    if (isGone) byId("status").focus({ preventScroll: true });
  }

  /**
   * @private
   * @returns {string}
   */
  gameName() {
    const { mode, study, facts } = this;
    const { black, white } = study.players;
    const isTheirs = mode !== this.play || !this.play.sitting.isAside;
    const parts = [
      isTheirs && (black || white) ? `${black || "Black"} against ${white || "White"}` : "",
      `${capitalised(facts.rule)} ${facts.width}\u00d7${facts.height}`,
      facts.opening,
      mode === this.play ? `level ${this.play.sitting.strength}` : "",
    ];
    return parts.filter(Boolean).join(" \u00b7 ");
  }

  /** For news that may come faster than frames. */
  drawSoon() {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.draw());
  }

  /**
   * @private
   * @param {View} view
   * @returns {Scene} With the winning five and the forbidden points.
   */
  withVerdicts(view) {
    const { five, forbidden } = this.facts;
    const { notation } = this.study;
    const crosses = forbidden.map(({ cell }) => crossAt(notation.parse(cell)[0]));
    const remarks = new Map(view.remarks);
    for (const { cell, foul } of forbidden) remarks.set(cell, `forbidden: ${foul}`);
    const marks = [...(view.marks ?? []), ...crosses];
    return { ...view, five: notation.parse(five.join("")), marks, remarks };
  }

  /**
   * @private
   * @returns {KeptGame}
   */
  game() {
    const { mode, play, study } = this;
    return { study: study.data(), sitting: { ...play.sitting }, mode: mode.tab ?? mode.panel };
  }

  /**
   * Changes nothing if the referee refuses the position.
   * @private
   * @param {KeptGame} game
   */
  load({ study, sitting, mode }) {
    const loaded = new Study(study, this.settings.rows);
    const { to_move } = this.referee.describe(loaded.position());
    this.study = loaded;
    this.table = this.newTable();
    if (sitting) this.play.sitting = sitting;
    else this.play.seat(to_move);
    this.mode = this.modes.find(({ panel }) => panel === mode) ?? this.play;
    this.refresh();
  }

  /**
   * @private
   * @param {KeptGame} game
   * @param {string[]} lines
   */
  offerBack(game, lines) {
    this.earlier = game;
    keepGame("earlier game", game);
    notify(lines.join("\n"), { action: ["Bring it back", () => this.bringBack()] });
  }

  /**
   * Only after a change, so that an idle tab does not overwrite the game of another.
   * @private
   */
  store() {
    if (this.keepTimer === 0) return;
    clearTimeout(this.keepTimer);
    this.keepTimer = 0;
    setText(byId("storage-fault"), keepGame("game", this.game()));
  }

  /**
   * @private
   * @returns {Table}
   */
  newTable() {
    return new Table(
      this.study,
      (cell, isTouch) => this.mode.pick(cell, isTouch),
      (cell) => this.mode.point?.(cell),
    );
  }

  /** @private */
  connectSettings() {
    const { settings } = this;
    document.documentElement.style.colorScheme = settings.theme;
    bindClicks({ settings: () => dialog("settings-dialog").showModal() });
    for (const [id, value] of Object.entries(settings)) {
      field(id).value = value;
      field(id).onchange = () => {
        keep("settings", Object.assign(settings, { [id]: field(id).value }));
        document.documentElement.style.colorScheme = settings.theme;
        this.study.countRows(settings.rows);
        this.table = this.newTable();
        // Results name their cells, so they are worked out again. Set-up stones have no names.
        if (id === "rows" && !this.mode.tab) this.refresh();
        else this.draw();
      };
    }
  }
}

createReferee().then(
  (referee) => new App(referee).start(),
  (fault) => setText(byId("status"), `This browser cannot run Fivefold: ${causeOf(fault)}`),
);
