// Judges each move of the line on the table.

const REVIEW_MS = 150; // for each move

/** @implements {Mode} */
class ReviewMode {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.panel = "review";
    this.canStep = true;
    /** @type {{game: string, moves: Fivefold.ReviewedMove[], chart: ChanceChart} | null} */
    this.done = null;
    this.showsLine = false;

    bindClicks({
      retry: () => this.retry(),
      "better-line": () => {
        this.showsLine = !this.showsLine;
        app.draw();
      },
    });
    addEventListener("resize", () => app.mode === this && app.draw());
  }

  /** @returns {Fivefold.ReviewedMove | undefined} */
  get move() {
    return this.done?.moves[this.app.study.path.length - 1];
  }

  think() {
    const { app } = this;
    const line = app.study.line();
    const position = app.study.position(line);
    const game = JSON.stringify(position);
    this.showsLine = false;
    if (this.done?.game === game) return;
    this.done = null;
    if (line.length === 0) return;
    /** @param {number} count */
    const onProgress = (count) =>
      Object.assign(byId("review-progress"), { value: count / line.length });
    onProgress(0);
    app.ask(
      (engine, signal) =>
        engine.review({ ...position, time_ms: REVIEW_MS }, { signal, onProgress }),
      ({ review: moves }) => {
        this.done = { game, moves, chart: new ChanceChart(moves, (number) => app.stepTo(number)) };
        app.stepTo(moves.find(({ flaw }) => flaw)?.number ?? app.study.path.length);
      },
    );
  }

  /** @returns {boolean} Stepping through the game need not start its review afresh. */
  get outlastsSteps() {
    return this.app.thinker.isBusy;
  }

  pick() {}

  /** @returns {View} */
  draw() {
    const { app, done, move } = this;
    const { study } = app;
    const { isBusy } = app.thinker;
    showIf({ review: done || isBusy, findings: done, "review-progress": !done });
    const stones = app.stones();
    if (!done)
      return { status: isBusy ? "Reviewing\u2026" : "Play or open a game to review it", stones };
    this.drawFindings(done.moves, done.chart);
    if (!move) return { status: "The start", stones };

    const { best, flaw, colour } = move;
    if (this.showsLine) {
      const line = study.notation.parse(best.line.join(""));
      return {
        status: `${flaw ? "Better" : "Best"} was ${best.move}: ${outlook(best)}`,
        stones: withLine(stones.slice(0, -1), line, colour),
        marks: best.line.includes(move.move) ? [] : [crossAt(study.node.cell)],
        isElsewhere: true,
      };
    }
    if (flaw) stones[stones.length - 1].mark = "flawed";
    const marks = study.notation.parse(flaw ? best.move : "").map(ringAt);
    return { status: `${moveTitle(move)}: ${move.comment || percent(move)}`, stones, marks };
  }

  /**
   * @private
   * @param {Fivefold.ReviewedMove[]} moves
   * @param {ChanceChart} chart
   */
  drawFindings(moves, chart) {
    const { app, move } = this;
    chart.draw();
    chart.pointAt(app.study.path.length);
    for (const id of ["better-line", "retry"]) byId(id).toggleAttribute("disabled", !move);
    byId("better-line").setAttribute("aria-pressed", String(this.showsLine));
    setText(byId("better-line"), move?.flaw ? "Show the better line" : "Show the best line");
    const mistakes = moves.filter(({ flaw }) => flaw);
    setText(
      byId("mistake-count"),
      mistakes.length ? counted(mistakes.length, "mistake") : "No mistakes",
    );
    const rows = mistakes.map((mistake) => {
      const texts = [
        html("b", "", moveTitle(mistake)),
        html("span", "quiet small", mistake.comment),
      ];
      const row = button("line", () => app.stepTo(mistake.number), ...texts);
      row.setAttribute("aria-pressed", String(mistake === move));
      return html("li", "", row);
    });
    refill(byId("mistakes"), rows);
  }

  /** @private */
  retry() {
    const { app, move } = this;
    if (!move) return;
    app.study.stepTo(move.number - 1);
    app.play.playOn(move.colour);
  }
}
