// Looks for a forced win, and lets the person defend against its proof.

const SOLVE_MS = 60_000;

/** @implements {Mode} */
class ProveMode {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.panel = "prove";
    this.canStep = true;
    /** @type {{position: string, solution: Fivefold.Solution} | null} The last that was found. */
    this.solved = null;
    /** @type {number} The moves before the position that it is of. */
    this.start = 0;
    this.isDefending = false;

    bindClicks({
      solve: () => this.solveOrStop(),
      defend: () => this.defendFrom(this.start),
      "undo-defence": () => this.defendFrom(this.lastDefence()),
      "end-defence": () => app.stepTo(this.start),
      "save-proof": () => download("fivefold.proof", this.solution?.proof ?? ""),
    });
  }

  /** @returns {Fivefold.Solution | undefined} */
  get solution() {
    const isHere = this.solved?.position === JSON.stringify(this.app.study.position());
    return isHere || this.isDefending ? this.solved?.solution : undefined;
  }

  think() {
    this.isDefending = false;
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { app } = this;
    const isHeld = this.isDefending ? app.thinker.isBusy : this.solution?.line;
    if (isHeld || !app.allows(cell)) return;
    app.study.play(cell);
    if (this.isDefending) this.defendFrom(app.study.path.length);
    else app.refresh();
  }

  /** @returns {View} */
  draw() {
    const { app, solution, isDefending } = this;
    const { study, facts } = app;
    const { isBusy } = app.thinker;
    showIf({
      "prove-controls": !isDefending,
      "proof-controls": solution?.proof,
      defend: !isDefending,
      "undo-defence": isDefending,
      "end-defence": isDefending,
    });
    setText(byId("solve"), isBusy ? "Stop" : "Find a win");
    setText(byId("end-defence"), facts.over ? "Back to the proof" : "Give up");
    byId("solve").toggleAttribute("disabled", facts.over);
    byId("undo-defence").toggleAttribute("disabled", this.lastDefence() < this.start);
    setText(
      byId("solution"),
      (solution?.text.trim().split("\n") ?? []).map(capitalised).join("\n"),
    );

    const mover = capitalised(facts.to_move);
    const view = { status: app.standing(), stones: app.stones(), ghost: facts.to_move };
    if (facts.over) return view;
    if (isDefending)
      return { ...view, status: isBusy ? "The proof answers\u2026" : `Defend as ${mover}` };
    if (isBusy) return { ...view, status: `Looking for a win for ${mover}\u2026` };
    if (!solution?.line) return view;
    const line = study.notation.parse(solution.line.join(""));
    const stones = withLine(view.stones, line, facts.to_move);
    return { status: `${mover} wins by force`, stones, isElsewhere: true };
  }

  /**
   * @private
   * @returns {number} The moves before the person's last one.
   */
  lastDefence() {
    const { length } = this.app.study.path;
    return length - 1 - ((length - this.start) % 2);
  }

  /** @private */
  solveOrStop() {
    const { app } = this;
    const by = /** @type {Fivefold.WinKind} */ (field("win-kind").value);
    const request = { ...app.study.position(), by, time_ms: SOLVE_MS };
    [this.solved, this.start] = [null, app.study.path.length];
    if (app.thinker.isBusy) {
      app.thinker.stop();
    } else {
      app.ask(
        (engine, signal) => engine.solve(request, { signal }),
        (solution) => {
          this.solved = { position: JSON.stringify(app.study.position()), solution };
        },
      );
    }
    app.draw();
  }

  /**
   * @private
   * @param {number} count The moves that stay on the board.
   */
  defendFrom(count) {
    const { app } = this;
    const { study } = app;
    this.isDefending = true;
    study.stepTo(count);
    app.takeStock();
    if ((count - this.start) % 2 === 0 && !app.facts.over) {
      const replies = study.path.slice(this.start).filter((_, index) => index % 2 === 1);
      const request = {
        proof: this.solution?.proof ?? "",
        replies: study.names(replies.map(({ cell }) => cell)),
        rows: study.kind.rows,
      };
      app.ask(
        (engine, signal) => engine.defend(request, { signal }),
        ({ move }) => {
          study.play(study.notation.parse(move)[0]);
          app.takeStock();
        },
      );
    }
    app.draw();
  }
}
