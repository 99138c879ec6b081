// Setting up stones in any order and any numbers.

/** @implements {Mode} */
class SetUpMode {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.panel = "set-up";
    this.tab = "analyse";
    /** @type {Stone[]} */
    this.stones = [];
    /** @type {Colour} */
    this.colour = "black";

    /** @type {(change: Partial<SetUpMode>) => () => void} */
    const setting = (change) => () => {
      Object.assign(this, change);
      app.draw();
    };
    bindClicks({
      edit: () => app.enter(this),
      "set-black": setting({ colour: "black" }),
      "set-white": setting({ colour: "white" }),
      "clear-board": setting({ stones: [] }),
      "set-up-cancel": () => app.enter(app.analyse),
      "set-up-done": () => this.finish(),
    });
  }

  think() {
    this.stones = this.app.study.stones().map(({ cell, colour }) => ({ cell, colour }));
    field("to-move").value = this.app.facts.to_move;
  }

  /** @param {Cell} cell */
  pick(cell) {
    const others = this.stones.filter((stone) => !isSameCell(stone.cell, cell));
    const wasTaken = others.length < this.stones.length;
    this.stones = wasTaken ? others : [...others, { cell, colour: this.colour }];
    this.app.draw();
  }

  /** @returns {View} */
  draw() {
    for (const colour of ["black", "white"]) {
      byId(`set-${colour}`).setAttribute("aria-pressed", String(colour === this.colour));
    }
    const status = "Click to add a stone, or to remove one";
    return { status, stones: this.stones, ghost: this.colour, isElsewhere: true };
  }

  /** @private */
  finish() {
    const { study } = this.app;
    const set_up = study.diagram(this.stones, /** @type {Colour} */ (field("to-move").value));
    this.app.replaceGame({ study: { ...study.kind, set_up }, mode: "analyse" });
  }
}
