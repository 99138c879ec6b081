// An opening rule in a game, step by step. The referee knows the rule.

import { percent } from "#board/chance_chart.js";
import { byId, counted, html } from "#board/dom.js";
import { Orientation } from "#model/orientation.js";
import { withMarked, withOpening } from "#model/sitting.js";
import { opponentOf, playedStones } from "#model/stones.js";
import { button, capitalised, enableIf, field, refill, setText, showIf } from "#play/widgets.js";

/** @import { Game, Opening } from "#model/sitting.js" */
/** @import { Stone } from "#model/stones.js" */
/** @import { Point } from "#model/tree.js" */
/** @import { App } from "#play/app.js" */

export class RuleSteps {
  /** @type {Fivefold.Advice["choices"]} */
  advice = [];

  /**
   * @param {App} app
   * @param {Opening} opening
   * @param {(choice: Fivefold.Choice) => void} onChoice Hears of advice that is taken.
   */
  constructor(app, opening, onChoice) {
    this.app = app;
    this.opening = opening;
    this.onChoice = onChoice;
    this.isBetweenPeople = app.study.sitting?.person === "both";
    this.state = app.referee.opening(this.request());
  }

  /** @returns {Point[]} */
  get picked() {
    return this.app.study.sitting?.marked ?? [];
  }

  /** @returns {boolean} */
  get personDecides() {
    return this.#isPerson(this.state.opener_decides);
  }

  /** @returns {string} */
  get decider() {
    return this.#nameOf(this.state.opener_decides);
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#lastOwnStep() >= 0;
  }

  /**
   * @param {Opening["choices"]} [choices]
   * @param {Orientation} [view]
   * @returns {Fivefold.OpeningRequest}
   */
  request(choices = this.opening.choices, view = this.app.view) {
    const { rule } = this.app.study.kind;
    const { width, height, rows } = view;
    const named = choices.map(({ points, ...rest }) => ({
      ...rest,
      moves: points.map((point) => view.name(point)),
    }));
    return { rule, width, height, rows, opening_rule: this.opening.rule, choices: named };
  }

  /**
   * Throws, with the reason, if the rule does not allow it.
   * @param {Fivefold.Choice} choice
   * @param {Game} game
   * @returns {Game}
   */
  after({ choice, moves = [], fifths }, game) {
    const points = this.app.view.points(moves);
    return this.#following([...this.opening.choices, { choice, points, fifths }], game);
  }

  /**
   * @param {Game} game
   * @returns {Game} Before the person's last choice.
   */
  undone(game) {
    return this.#following(this.opening.choices.slice(0, this.#lastOwnStep()), game);
  }

  /** @returns {Fivefold.Choice} What the marked points amount to. */
  pickedChoice() {
    const { duty } = this.state;
    const moves = this.picked.map((point) => this.app.view.name(point));
    if (duty?.keep) return { choice: "keep", moves };
    if (duty?.offers && moves.length !== duty.stones) return { choice: "offer", moves };
    const fifths = duty?.most_fifths ? Number(field("fifths").value) : 0;
    return { choice: "add-stones", moves, fifths };
  }

  /**
   * @param {Point} point
   * @param {Game} game
   * @returns {Game} With that point marked, or no longer.
   */
  toggled(point, game) {
    const { duty } = this.state;
    const most = duty?.keep ? 1 : Math.max(duty?.stones ?? 0, duty?.offers ?? 0);
    if (most === 0 || (duty?.keep && !this.#offers().includes(point))) return game;
    const others = this.picked.filter((each) => each !== point);
    const wasMarked = others.length < this.picked.length;
    return withMarked(game, wasMarked ? others : [...others.slice(0, most - 1), point]);
  }

  /** @returns {Stone[]} The marked points and the offers, which are not on the board yet. */
  ghosts() {
    const { view, position } = this.app;
    const { duty } = this.state;
    const isInTurn = !duty?.offers && !duty?.keep;
    const points = duty?.keep ? this.#offers() : this.picked;
    const cells = points.map((point) => view.cell(point));
    return playedStones(cells, position.toMove).map(({ cell, colour }, index) => {
      const isKept = duty?.keep && this.picked[0] === points[index];
      return { cell, colour: isInTurn ? colour : "black", mark: isKept ? "last" : "ghost" };
    });
  }

  /** @returns {Map<string, string>} What a screen reader hears in place of the ghosts. */
  remarks() {
    const { view } = this.app;
    const offers = this.state.duty?.keep ? this.#offers() : [];
    const remarks = new Map(offers.map((point) => [view.name(point), "empty, offered"]));
    for (const point of this.picked) remarks.set(view.name(point), "empty, marked");
    return remarks;
  }

  draw() {
    const { duty, steps } = this.state;
    const own = this.personDecides ? duty : null;
    const log = steps.map(({ by_opener, text, told }) => {
      const name = this.#nameOf(by_opener);
      return html("li", "", `${name} ${name === "You" ? text : told}.`);
    });
    byId("rule-log").replaceChildren(...log);
    setText(byId("duty"), duty ? `${this.decider} may ${duty.text}.` : "");
    showIf({ "rule-choices": own, "take-black": own?.swap, "take-white": own?.swap });
    if (own) this.#drawConfirmation(own);
    const rows = this.advice.map((choice) => {
      const chance = html("b", "", percent({ ...choice, forced_in: null }));
      const take = () => this.onChoice(choice);
      return html("li", "", button("line", take, chance, capitalised(choice.text)));
    });
    refill(byId("advice"), rows);
  }

  /** @param {Fivefold.Duty} duty */
  #drawConfirmation(duty) {
    const counts = [duty.stones, duty.offers, Number(duty.keep)].filter(Boolean);
    const count = this.picked.length;
    const missing = Math.min(...counts.filter((each) => each >= count)) - count;
    showIf({ "confirm-choice": counts.length, "fifths-label": duty.most_fifths });
    enableIf({ "confirm-choice": missing === 0 });
    setText(byId("confirm-choice"), missing > 0 ? `Mark ${counted(missing, "point")}` : "Confirm");
    if (byId("fifths").children.length === duty.most_fifths) return;
    const numbers = Array.from({ length: duty.most_fifths }, (_, index) => String(index + 1));
    byId("fifths").replaceChildren(...numbers.map((number) => new Option(number)));
  }

  /**
   * @param {boolean} isOpener
   * @returns {boolean}
   */
  #isPerson(isOpener) {
    return this.isBetweenPeople || isOpener === this.opening.personOpens;
  }

  /**
   * @param {boolean} isOpener
   * @returns {string}
   */
  #nameOf(isOpener) {
    if (this.isBetweenPeople) return isOpener ? "The first player" : "The second player";
    return this.#isPerson(isOpener) ? "You" : "Fivefold";
  }

  /** @returns {number} The place of the person's last choice, or -1. */
  #lastOwnStep() {
    return this.state.steps.findLastIndex((step) => this.#isPerson(step.by_opener));
  }

  /** @returns {Point[]} */
  #offers() {
    return this.app.view.points(this.state.offers);
  }

  /**
   * @param {Opening["choices"]} choices
   * @param {Game} game
   * @returns {Game}
   */
  #following(choices, game) {
    const { moves, opener_decides } = this.app.referee.opening(this.request(choices));
    const stones = this.app.view.points(moves);
    const mover = stones.length % 2 === 0 ? "black" : "white";
    const colour = this.#isPerson(opener_decides) ? mover : opponentOf(mover);
    const person = this.isBetweenPeople ? "both" : colour;
    return withOpening(game, { ...this.opening, choices }, stones, person, this.#inWords(choices));
  }

  /**
   * @param {Opening["choices"]} choices
   * @returns {string} For a file, and so with the points named as that lies.
   */
  #inWords(choices) {
    const { referee, study } = this.app;
    const { steps } = referee.opening(this.request(choices, new Orientation(study.kind)));
    const told = steps.map((step) => {
      const name = this.#nameOf(step.by_opener);
      return `${name === "You" ? "Player" : name} ${step.told}.`;
    });
    return [`Opening rule ${this.opening.rule}.`, ...told].join(" ");
  }
}
