// Live analysis of the position on the table, and its variations.

// A forgotten tab must not drain a battery.
const LONGEST_ANALYSIS_MS = 10 * 60_000;
// Line scores this far below the best get no colour.
const HEAT_RANGE = 384;

/** @implements {Mode} */
class AnalyseMode {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.panel = "analyse";
    this.canStep = true;
    /** @type {Fivefold.Analysis | null} */
    this.report = null;
    /** @type {string} What the report answers. */
    this.question = "";
    /** @type {{cell: string, line_score: number}[]} */
    this.heat = [];
    /** @type {Cell[]} They count for one position, which `excludedAt` names. */
    this.excluded = [];
    this.excludedAt = "";
    /** @type {string | null} The move whose line is on the board. */
    this.previewed = null;
    this.isPaused = false;
    /** @type {Study} Pausing and excluding end with it. */
    this.study = app.study;
    /** @type {HTMLElement[]} Made once, so that a search does not snatch one from under a finger. */
    this.rows = [];

    /** @type {(id: string, then: () => void) => () => void} */
    const toggle = (id, then) => () => {
      byId(id).setAttribute("aria-pressed", String(!isPressed(id)));
      then();
    };
    const again = () => app.refresh();
    bindClicks({
      heat: toggle("heat", again),
      exclude: toggle("exclude", () => app.draw()),
      pause: () => this.pauseOrResume(),
    });
    byId("goal").onchange = byId("line-count").onchange = again;
  }

  think() {
    const { app } = this;
    if (this.study !== app.study) {
      [this.study, this.isPaused] = [app.study, false];
      byId("exclude").setAttribute("aria-pressed", "false");
    }
    const position = app.study.position();
    const name = JSON.stringify(position);
    if (name !== this.excludedAt) [this.excluded, this.excludedAt] = [[], name];
    const question = [name, this.excluded, field("line-count").value, field("goal").value].join();
    if (question !== this.question) [this.report, this.question] = [null, question];
    [this.heat, this.previewed] = [[], null];
    this.drawMoves();
    if (app.facts.over) return;
    const request = {
      ...position,
      lines: Number(field("line-count").value),
      balance: Number(field("goal").value),
      exclude: app.study.names(this.excluded),
      time_ms: LONGEST_ANALYSIS_MS,
    };
    /** @param {Fivefold.Analysis | null} report */
    const take = (report) => {
      if (report && report.depth >= (this.report?.depth ?? 0)) this.report = report;
      app.drawSoon();
    };
    app.ask(async (engine, signal) => {
      if (isPressed("heat")) this.heat = await engine.heat(position, { signal });
      return this.isPaused ? null : engine.analyse(request, { signal, onProgress: take });
    }, take);
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { app } = this;
    if (!app.allows(cell)) return;
    if (isPressed("exclude")) this.excluded = toggled(this.excluded, cell);
    else app.study.play(cell);
    app.refresh();
  }

  /** @param {Cell | null} cell */
  point(cell) {
    const isMoving = cell !== null && !isPressed("exclude");
    this.preview(isMoving ? this.app.study.names([cell]) : null);
  }

  /** @returns {View} */
  draw() {
    const { app, report } = this;
    const { study, facts } = app;
    this.drawLines();
    setText(byId("pause"), app.thinker.isBusy && !this.isPaused ? "Pause" : "Search");
    const cost = report && `Depth ${report.depth}, ${counted(report.nodes, "position")}`;
    setText(byId("search-cost"), cost ?? "");

    const status = isPressed("exclude") ? "Click the moves to leave out" : app.standing();
    const line = this.lineOf(this.previewed)?.line;
    if (line) {
      const stones = withLine(study.stones(), study.notation.parse(line.join("")), facts.to_move);
      return { status, stones, isElsewhere: true };
    }
    const remarks = new Map(report?.lines.map((each) => [each.move, `empty, ${percent(each)}`]));
    for (const cell of this.excluded) remarks.set(study.names([cell]), "empty, excluded");
    return { status, stones: app.stones(), marks: this.marks(), ghost: facts.to_move, remarks };
  }

  /**
   * @private
   * @param {string | null} move
   * @returns {Fivefold.Line | undefined}
   */
  lineOf(move) {
    return this.report?.lines.find((line) => line.move === move);
  }

  /**
   * @private
   * @param {string | null} move
   */
  preview(move) {
    const known = this.lineOf(move) ? move : null;
    if (known === this.previewed) return;
    this.previewed = known;
    this.app.draw();
  }

  /** @private */
  pauseOrResume() {
    const { app } = this;
    this.isPaused = app.thinker.isBusy && !this.isPaused;
    if (this.isPaused) app.thinker.stop();
    else this.think();
    app.draw();
  }

  /**
   * @private
   * @returns {SVGElement[]}
   */
  marks() {
    const { notation, node } = this.app.study;
    const heat = this.heat.flatMap(({ cell, line_score }) => {
      const warmth = 1 - (this.heat[0].line_score - line_score) / HEAT_RANGE;
      const [[x, y]] = notation.parse(cell);
      const box = { x: x - 0.46, y: y - 0.46, width: 0.92, height: 0.92, rx: 0.16 };
      return warmth > 0
        ? [svg("rect", { class: "heat", opacity: 0.85 * warmth ** 3, ...box })]
        : [];
    });
    const variations = node.children.map(({ cell, notes: { label = "" } }) =>
      badgeAt(cell, "variation", [...label].slice(0, 2).join(""), label ? 0.34 : 0.13),
    );
    const candidates = (this.report?.lines ?? []).map((line, rank) =>
      badgeAt(
        notation.parse(line.move)[0],
        rank ? "candidate" : "candidate best",
        percent(line),
        0.44,
      ),
    );
    const barred = this.excluded.map(crossAt);
    for (const cross of barred) cross.classList.add("barred");
    return [...heat, ...variations, ...candidates.reverse(), ...barred];
  }

  /** @private */
  drawLines() {
    const lines = this.report?.lines ?? [];
    byId("lines").style.setProperty("--lines", field("line-count").value);
    while (this.rows.length < lines.length) this.rows.push(this.addRow(this.rows.length));
    for (const [rank, row] of this.rows.entries()) {
      const line = lines[rank];
      // The keyboard's row waits, blank, for the next position's line.
      row.hidden = !line && !(this.app.thinker.isBusy && row.matches(":has(:focus-visible)"));
      const chance = line?.forced_in === null ? percent(line) : line?.score;
      const texts = line ? [line.move, chance, line.line.slice(1).join(" ")] : ["", "", ""];
      const [shower, player] = row.children;
      for (const [place, text] of texts.entries()) {
        setText(/** @type {HTMLElement} */ (shower.children[place]), text);
      }
      shower.setAttribute("aria-pressed", String(line?.move === this.previewed));
      player.setAttribute("aria-label", `Play ${texts[0]}`);
    }
  }

  /**
   * @private
   * @param {number} rank
   * @returns {HTMLElement}
   */
  addRow(rank) {
    const move = () => this.report?.lines[rank]?.move ?? null;
    const toggle = () => this.preview(move() === this.previewed ? null : move());
    const shower = button("line", toggle, html("b", ""), html("b", ""), html("span", "then"));
    shower.onpointerenter = ({ pointerType }) => pointerType === "mouse" && this.preview(move());
    shower.onpointerleave = ({ pointerType }) => pointerType === "mouse" && this.preview(null);
    const row = html(
      "li",
      "",
      shower,
      button("go", () => this.playLine(rank), "Play"),
    );
    byId("lines").append(row);
    return row;
  }

  /**
   * @private
   * @param {number} rank
   */
  playLine(rank) {
    const { study } = this.app;
    const moves = this.report?.lines[rank]?.line.slice(0, Number(field("goal").value) || 1) ?? [];
    for (const cell of study.notation.parse(moves.join(""))) study.play(cell);
    this.app.refresh();
  }

  /** @private */
  drawMoves() {
    const { app } = this;
    const { study } = app;
    const line = study.line();
    const moves = line.map((node, index) => {
      const isFork = (line[index - 1] ?? study.root).children.length > 1;
      const texts = [html("small", "", String(index + 1)), study.names([node.cell])];
      const move = button(isFork ? "fork" : "", () => app.stepTo(index + 1), ...texts);
      move.setAttribute("aria-current", String(node === study.node));
      move.tabIndex = -1; // the arrow keys do the same
      return move;
    });
    byId("move-list").replaceChildren(...moves);
    byId("comment").textContent = study.node.notes.comment ?? "";

    const next = study.node.children.map(({ cell, notes }) => {
      const follow = () => {
        study.play(cell);
        app.refresh();
      };
      return button("", follow, `\u2192 ${study.names([cell])} ${notes.label ?? ""}`.trim());
    });
    if (study.path.length > 0) next.push(button("quiet", () => app.deleteMove(), "Delete move"));
    refill(byId("variations"), next);
  }
}

/**
 * @param {string} id
 * @returns {boolean}
 */
function isPressed(id) {
  return byId(id).getAttribute("aria-pressed") === "true";
}
