// An opening rule in a game against the engine, step by step. The referee knows the rule.

/**
 * @typedef {object} RuleData
 * @property {string} rule
 * @property {boolean} personOpens
 * @property {{choice: Fivefold.Choice["choice"], cells: Cell[], fifths?: number}[]} choices
 */

class RuleSteps {
  /**
   * @param {App} app
   * @param {RuleData} data
   */
  constructor(app, data) {
    this.app = app;
    this.data = data;
    /** @type {Cell[]} What the person has marked, and not yet confirmed. */
    this.picked = [];
    /** @type {Fivefold.Advice["choices"]} */
    this.advice = [];
    this.state = app.referee.opening(this.request());
  }

  /** @returns {boolean} */
  get personDecides() {
    return this.state.opener_decides === this.data.personOpens;
  }

  /**
   * @param {RuleData["choices"]} [choices]
   * @returns {Fivefold.OpeningRequest}
   */
  request(choices = this.data.choices) {
    const { kind, notation } = this.app.study;
    return {
      ...kind,
      opening_rule: this.data.rule,
      choices: choices.map(({ cells, ...rest }) => ({
        ...rest,
        moves: cells.map((cell) => notation.cellName(cell)),
      })),
    };
  }

  /**
   * Throws, with the reason, if the rule does not allow it.
   * @param {Fivefold.Choice} choice
   */
  choose({ choice, moves = [], fifths }) {
    const cells = this.app.study.notation.parse(moves.join(""));
    this.follow([...this.data.choices, { choice, cells, fifths }]);
  }

  /** @returns {number} The place of the person's last choice, or -1. */
  lastOwnStep() {
    return this.state.steps.map((step) => step.by_opener).lastIndexOf(this.data.personOpens);
  }

  /** Takes back the person's last choice, and deletes the stones placed since. */
  undo() {
    const { study } = this.app;
    const played = study.path.length;
    this.follow(this.data.choices.slice(0, this.lastOwnStep()));
    if (study.path.length < played) study.cutAfter(study.path.length);
  }

  /** @returns {Fivefold.Choice} What the marked cells amount to. */
  pickedChoice() {
    const { duty } = this.state;
    const moves = this.picked.map((cell) => this.app.study.notation.cellName(cell));
    if (duty?.keep) return { choice: "keep", moves };
    if (duty?.offers && moves.length !== duty.stones) return { choice: "offer", moves };
    const fifths = duty?.most_fifths ? Number(field("fifths").value) : 0;
    return { choice: "add-stones", moves, fifths };
  }

  /** @param {Cell} cell */
  pick(cell) {
    const { duty } = this.state;
    const most = duty?.keep ? 1 : Math.max(duty?.stones ?? 0, duty?.offers ?? 0);
    const isOffered = this.offers().some((offer) => isSameCell(offer, cell));
    if (most === 0 || (duty?.keep && !isOffered)) return;
    this.picked = toggled(this.picked, cell);
    if (this.picked.length > most) this.picked.splice(most - 1, 1);
  }

  /** @returns {Stone[]} The marked cells and the offers, which are not on the board yet. */
  ghosts() {
    const { duty } = this.state;
    const isInTurn = !duty?.offers && !duty?.keep;
    const cells = duty?.keep ? this.offers() : this.picked;
    return playedStones(cells, this.app.facts.to_move).map(({ cell, colour }) => {
      const isKept = duty?.keep && isSameCell(this.picked[0], cell);
      return { cell, colour: isInTurn ? colour : "black", mark: isKept ? "last" : "ghost" };
    });
  }

  /** @returns {Map<string, string>} What a screen reader hears in place of the ghosts. */
  remarks() {
    const { study } = this.app;
    const offers = this.state.duty?.keep ? this.offers() : [];
    const remarks = new Map(offers.map((cell) => [study.names([cell]), "empty, offered"]));
    for (const cell of this.picked) remarks.set(study.names([cell]), "empty, marked");
    return remarks;
  }

  draw() {
    const { duty, steps } = this.state;
    const own = this.personDecides ? duty : null;
    byId("rule-log").replaceChildren(
      ...steps.map(({ by_opener, text, told }) =>
        html("li", "", by_opener === this.data.personOpens ? `You ${text}.` : `Fivefold ${told}.`),
      ),
    );
    setText(byId("duty"), duty ? `${own ? "You" : "Fivefold"} may ${duty.text}.` : "");
    showIf({ "rule-choices": own, "take-black": own?.swap, "take-white": own?.swap });
    if (own) this.drawConfirmation(own);
    refill(
      byId("advice"),
      this.advice.map((choice) => {
        const chance = html("b", "", percent({ ...choice, forced_in: null }));
        const take = () => this.app.play.decide(choice);
        return html("li", "", button("line", take, chance, capitalised(choice.text)));
      }),
    );
  }

  /**
   * @private
   * @param {Fivefold.Duty} duty
   */
  drawConfirmation(duty) {
    const counts = [duty.stones, duty.offers, Number(duty.keep)].filter(Boolean);
    const count = this.picked.length;
    const missing = Math.min(...counts.filter((each) => each >= count)) - count;
    showIf({ "confirm-choice": counts.length, "fifths-label": duty.most_fifths });
    byId("confirm-choice").toggleAttribute("disabled", missing > 0);
    setText(byId("confirm-choice"), missing > 0 ? `Mark ${counted(missing, "point")}` : "Confirm");
    if (byId("fifths").children.length === duty.most_fifths) return;
    const numbers = Array.from({ length: duty.most_fifths }, (_, index) => String(index + 1));
    byId("fifths").replaceChildren(...numbers.map((number) => new Option(number)));
  }

  /**
   * @private
   * @returns {Cell[]}
   */
  offers() {
    return this.app.study.notation.parse(this.state.offers);
  }

  /**
   * @private
   * @param {RuleData["choices"]} choices
   */
  follow(choices) {
    const { study, referee } = this.app;
    this.state = referee.opening(this.request(choices));
    this.data = { ...this.data, choices };
    this.picked = [];
    this.advice = [];
    study.stepTo(0);
    for (const cell of study.notation.parse(this.state.moves)) study.play(cell, true);
  }
}
