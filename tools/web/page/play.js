// A game against the engine.

/**
 * @typedef {object} Sitting
 * @property {number} strength
 * @property {Colour} person
 * @property {RuleData | null} opening
 * @property {string} at The cells played so far.
 * @property {boolean} [hasBegun] Whether it is worth going back to from another position.
 * @property {number} [given] How many of the moves were in the study before, and so outlast an undo.
 * @property {boolean} [isAside] Whether it branches off a line, which then stays the main one.
 */

const WELCOME = "Five in a row wins: across, down or aslant. Choose a point to begin.";
const TURN_MS = 1000;
// An answer that comes at once is easily missed.
const SHORTEST_TURN_MS = 300;

/** @implements {Mode} */
class PlayMode {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.panel = "play";
    /** @type {Sitting} */
    this.sitting = { strength: 30, person: "black", opening: null, at: "" };
    /** @type {RuleSteps | null} */
    this.steps = null;
    /** @type {Cell | null} Touched once. A second touch plays it. */
    this.touched = null;
    /** @type {Fivefold.Line | null} */
    this.hint = null;

    bindClicks({
      undo: () => this.undo(),
      hint: () => this.seekHint(),
      "confirm-move": () => this.touched && this.pick(this.touched, false),
      "play-on": () => this.playOn(app.facts.to_move),
      "review-game": () => app.enter(app.review),
      "take-black": () => this.decide({ choice: "take-black" }),
      "take-white": () => this.decide({ choice: "take-white" }),
      "confirm-choice": () => this.steps && this.decide(this.steps.pickedChoice()),
      "new-game": () => this.askForNewGame(),
    });
    dialog("new-dialog").onsubmit = ({ submitter }) => {
      if (submitter === byId("start-game")) this.startNewGame();
    };
    field("width").oninput = () => {
      field("height").value = field("width").value;
    };
    field("opening-rule").onchange = () => {
      if (/^(?!swap)./.test(field("opening-rule").value)) field("rule").value = "renju";
    };
  }

  /** @returns {boolean} */
  get isInOpening() {
    return Boolean(this.steps?.state.duty);
  }

  /** @returns {boolean} */
  get isPersonsTurn() {
    const { over, to_move } = this.app.facts;
    if (this.steps?.state.duty) return this.steps.personDecides;
    return !over && to_move === this.sitting.person;
  }

  /**
   * The person takes a colour in the position on the table.
   * @param {Colour} person
   */
  seat(person) {
    const { study, place } = this.app;
    const [given, isAside] = [study.path.length, study.node.children.length > 0];
    const { strength } = this.sitting;
    this.sitting = { strength, person, opening: null, at: place, given, isAside };
  }

  /** @param {Colour} person */
  playOn(person) {
    this.seat(person);
    this.app.enter(this);
  }

  /** Goes back to the game in play, if there is one. */
  resume() {
    const { app, sitting } = this;
    if (sitting.hasBegun) app.study.returnTo(sitting.at);
    if (sitting.at === app.place) app.enter(this);
    else this.playOn(sitting.hasBegun ? sitting.person : app.facts.to_move);
  }

  think() {
    const { app } = this;
    this.steps = this.sitting.opening && new RuleSteps(app, this.sitting.opening);
    this.touched = this.hint = null;
    if (this.isPersonsTurn || app.facts.over) return;
    if (this.isInOpening) this.seekAdvice(({ pick }) => this.decide(pick));
    else this.seekMove();
  }

  /**
   * @param {Cell} cell
   * @param {boolean} isTouch
   */
  pick(cell, isTouch) {
    if (!this.isPersonsTurn) return;
    if (this.isInOpening) {
      if (!this.app.isTaken(cell)) this.steps?.pick(cell);
    } else if (!this.app.allows(cell)) {
      this.touched = null;
    } else if (isTouch && !isSameCell(this.touched, cell)) {
      this.touched = cell;
    } else {
      notify("");
      this.move(cell);
    }
    this.app.draw();
  }

  /** @param {Fivefold.Choice} choice */
  decide(choice) {
    try {
      const isOwn = this.isPersonsTurn;
      this.steps?.choose(choice);
      if (isOwn) notify("");
      this.followOpening();
    } catch (fault) {
      complain(fault);
    }
  }

  /** @returns {View} */
  draw() {
    const { study, facts } = this.app;
    const { steps, touched, hint, isPersonsTurn, isInOpening } = this;
    showIf({ "rule-step": steps, "confirm-move": touched, "review-game": facts.over });
    steps?.draw();
    if (touched) setText(byId("confirm-move"), `Play ${study.names([touched])}`);
    byId("undo").toggleAttribute("disabled", !this.undoing());
    byId("hint").toggleAttribute("disabled", !isPersonsTurn);
    const welcome = study.isBlank && !steps && isPersonsTurn ? WELCOME : "";
    setText(byId("hint-text"), hint ? `Try ${hint.move}: ${outlook(hint)}.` : welcome);

    const stones = this.app.stones();
    if (steps && isInOpening) stones.push(...steps.ghosts());
    if (touched) stones.push({ cell: touched, colour: facts.to_move, mark: "ghost" });
    const marks = study.notation.parse(hint?.move ?? "").map(ringAt);
    const ghost = isPersonsTurn && !isInOpening ? facts.to_move : undefined;
    return { status: this.status(), stones, marks, ghost, remarks: steps?.remarks() };
  }

  /**
   * @private
   * @returns {string}
   */
  status() {
    const { study, facts } = this.app;
    const { person, hasBegun } = this.sitting;
    if (facts.over && !(facts.winner && hasBegun)) return this.app.standing();
    if (facts.over) return facts.winner === person ? "You win!" : "Fivefold wins";
    const waiting = this.app.thinker.isBusy
      ? "is thinking\u2026"
      : "has stopped. Play starts it again";
    if (!this.isPersonsTurn) return `Fivefold ${waiting}`;
    if (this.isInOpening) return "Your choice";
    const last = study.path.length > 0 ? `, after ${study.names([study.node.cell])}` : "";
    return `Your move as ${capitalised(person)}${last}`;
  }

  /**
   * @private
   * @param {Cell} cell
   */
  move(cell) {
    const { study } = this.app;
    const { isAside } = this.sitting;
    if (isAside && study.childAt(cell)) this.sitting.given = study.path.length + 1;
    study.play(cell, !isAside);
    this.goOn();
  }

  /** @private */
  goOn() {
    this.sitting.hasBegun = true;
    this.sitting.at = this.app.place;
    this.app.refresh();
  }

  /** @private */
  followOpening() {
    const { app, steps } = this;
    if (!steps) return;
    const { to_move } = app.referee.describe(app.study.position());
    this.sitting.opening = steps.data;
    this.sitting.person = steps.personDecides ? to_move : opponentOf(to_move);
    this.goOn();
  }

  /**
   * @private
   * @returns {number | "choice" | null} What undo goes back to: so many moves, plus one.
   */
  undoing() {
    const { study } = this.app;
    const { steps } = this;
    const movers = playedStones(
      study.path.map(({ cell }) => cell),
      study.first,
    );
    const own = movers.map(({ colour }) => colour).lastIndexOf(this.sitting.person);
    if (own >= study.notation.parse(steps?.state.moves ?? "").length) return own + 1;
    return steps && steps.lastOwnStep() >= 0 ? "choice" : null;
  }

  /** @private */
  undo() {
    const target = this.undoing();
    if (target === "choice") {
      this.steps?.undo();
      this.followOpening();
    } else if (target) {
      this.takeBackTo(target - 1);
    }
  }

  /**
   * Moves that are taken back are no part of the game, unless the study had them before it.
   * @private
   * @param {number} count
   */
  takeBackTo(count) {
    const { study } = this.app;
    const { given = 0 } = this.sitting;
    if (study.path.length > given) study.cutAfter(Math.max(count, given));
    study.stepTo(count);
    if (count < given) Object.assign(this.sitting, { given: count, isAside: true });
    this.goOn();
  }

  /** @private */
  seekMove() {
    const { study } = this.app;
    const request = { ...study.position(), strength: this.sitting.strength, time_ms: TURN_MS };
    const pause = new Promise((resolve) => setTimeout(resolve, SHORTEST_TURN_MS));
    this.app.ask(
      (engine, signal) => engine.move(request, { signal }),
      ({ lines }) => this.move(study.notation.parse(lines[0].move)[0]),
      pause,
    );
  }

  /**
   * @private
   * @param {(advice: Fivefold.Advice) => void} use
   */
  seekAdvice(use) {
    const request = this.steps?.request();
    if (!request) return;
    this.app.ask(
      (engine, signal) => engine.advise({ ...request, time_ms: TURN_MS }, { signal }),
      use,
    );
  }

  /** @private */
  seekHint() {
    const { app, steps } = this;
    if (steps && this.isInOpening) {
      this.seekAdvice(({ choices }) => {
        steps.advice = choices.slice(0, 5);
      });
    } else {
      const request = { ...app.study.position(), lines: 1, time_ms: TURN_MS };
      app.ask(
        (engine, signal) => engine.analyse(request, { signal }),
        ({ lines }) => {
          this.hint = lines[0];
        },
      );
    }
    setText(byId("hint-text"), "Thinking\u2026");
  }

  /** @private */
  askForNewGame() {
    const { strength, opening, person } = this.sitting;
    const first = (opening?.personOpens ?? person === "black") ? "person" : "engine";
    const { rule, width, height } = this.app.study.kind;
    const values = { strength, first, rule, width, height, "opening-rule": opening?.rule ?? "" };
    for (const [id, value] of Object.entries(values)) field(id).value = String(value);
    dialog("new-dialog").showModal();
  }

  /** @private */
  startNewGame() {
    const [width, height] = [field("width").valueAsNumber, field("height").valueAsNumber];
    const personOpens = field("first").value === "person";
    const rule = field("opening-rule").value;
    /** @type {Sitting} */
    const sitting = {
      strength: Number(field("strength").value),
      person: personOpens ? "black" : "white",
      opening: rule ? { rule, personOpens, choices: [] } : null,
      at: "",
    };
    this.app.replaceGame({
      study: { rule: field("rule").value, width, height },
      sitting,
      mode: "play",
    });
  }
}

/**
 * @param {Fivefold.Judgement} judgement
 * @returns {string}
 */
function outlook(judgement) {
  const plies = judgement.forced_in;
  if (plies === null) return `a ${percent(judgement)} chance to win`;
  return plies > 0 ? `it wins in ${counted((plies + 1) / 2, "move")}` : "it resists longest";
}
