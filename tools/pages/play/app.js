// The page: one study on the table, and the tab that is at work on it.

import { MoveControls } from "#board/controls.js";
import { byId } from "#board/dom.js";
import { advance, redo, undo } from "#model/history.js";
import { Orientation } from "#model/orientation.js";
import { requestOf, stonesOf } from "#model/position.js";
import { childWith, positionHere, stepTo, wholeWay } from "#model/study.js";
import { drawHeading, drawStorage } from "#play/heading.js";
import { withNotes, withVerdicts } from "#play/marks.js";
import { complain, dropNotice, notify } from "#play/notice.js";
import { Desk } from "#play/storage/desk.js";
import { ProgressStore } from "#play/storage/progress.js";
import { Table } from "#play/table.js";
import { Thinker } from "#play/thinker.js";
import {
  bindClicks,
  button,
  capitalised,
  causeOf,
  download,
  setText,
  showIf,
} from "#play/widgets.js";

/** @import { History } from "#model/history.js" */
/** @import { Position } from "#model/position.js" */
/** @import { Stone } from "#model/stones.js" */
/** @import { Study } from "#model/study.js" */
/** @import { Point } from "#model/tree.js" */
/** @import { Settings } from "#play/dialogs/settings.js" */
/** @import { Scene } from "#play/table.js" */
/** @import { Task } from "#play/thinker.js" */

/**
 * @typedef {Scene & {status: string, isElsewhere?: boolean}} View
 *   If it `isElsewhere`, its stones are not the study's, and the overlays are left out.
 *
 * @typedef {object} Tab It changes its own state or the study, and then calls `update`.
 * @property {string} id That of its panel.
 * @property {string} [title] On its button. One without has none, and is part of its `parent`.
 * @property {string} [parent]
 * @property {boolean} [canStep] Whether the moves can be stepped through.
 * @property {boolean} [showsNotes] Whether the board has the labels and variations.
 * @property {Study} [exhibit] It lies on the table in place of the study, and is never edited.
 * @property {string[]} [line] Moves that follow the position on the board, and so in a diagram.
 * @property {string} [caption] Of that.
 * @property {Point | null} [touched] It has been touched once, and the button below the board plays it.
 * @property {() => void} [enter]
 * @property {(next: string) => void} [leave] For the tab with this id.
 * @property {() => void} [follow] After undo, redo or another tab has changed the study.
 * @property {() => unknown} subject What the engine is to think about, as JSON can hold it.
 * @property {() => void} think Starts afresh, once the subject has changed.
 * @property {(point: Point, isTouch: boolean) => void} pick
 * @property {(point: Point | null) => void} [hover]
 * @property {(depth: number) => boolean} [step] True if it has dealt with the step itself.
 * @property {() => View} draw Fills its panel, and says what the board shows.
 *
 * @typedef {Pick<Fivefold.Description, "over" | "winner" | "five" | "forbidden" | "opening">} Verdict
 * @typedef {Verdict & {fault?: string}} Facts With a `fault`, the rule does not allow the position.
 */

/** @type {((scene: Scene, app: App) => Scene)[]} They draw on the study's position, in turn. */
const OVERLAYS = [withVerdicts, withNotes];

export class App {
  /** @type {Table | undefined} */
  #table;
  #tableShape = "";
  #subject = "";
  #frame = 0;

  /**
   * @param {Fivefold.Referee} referee
   * @param {Settings} settings
   * @param {(new (app: App) => Tab)[]} tabs
   */
  constructor(referee, settings, tabs) {
    this.referee = referee;
    this.settings = settings;
    this.thinker = new Thinker();
    this.progress = new ProgressStore();
    this.desk = new Desk({
      onSaved: () => drawStorage(this.desk),
      onCopied: () => this.#tellOfCopy(),
      onOvertaken: () => {
        this.tab.enter?.();
        this.#follow();
      },
      onCleared: () => this.enter("play"),
      onUnreadable: offerUnreadable,
    });
    this.view = new Orientation(this.study.kind);
    this.position = positionHere(this.study);
    this.facts = this.judge(this.position);
    /** @type {Tab[]} */
    this.tabs = tabs.map((Kind) => new Kind(this));
    /** @type {Tab} */
    this.tab = this.tabs[0];
    this.stepper = new MoveControls((depth) => this.tab.canStep && this.stepTo(depth));
  }

  async start() {
    for (const { id, title } of this.tabs.filter((tab) => tab.title)) {
      const link = button("", () => this.enter(id), title ?? "");
      byId("tabs").append(Object.assign(link, { id: `to-${id}` }));
    }
    bindClicks({
      "undo-edit": () => this.travel(undo),
      "redo-edit": () => this.travel(redo),
      "confirm-move": () => this.tab.touched && this.tab.pick(this.tab.touched, false),
    });
    addEventListener("keydown", (event) => this.#pressShortcut(event));
    this.enter((await this.desk.restore()) ?? "play");
  }

  /** @returns {Study} */
  get study() {
    return this.tab?.exhibit ?? this.desk.sheet.study;
  }

  /** @returns {History} */
  get history() {
    return this.desk.sheet.history;
  }

  /** @param {string} id Of a tab. */
  enter(id) {
    dropNotice();
    const next = this.tabs.find((tab) => tab.id === id) ?? this.tabs[0];
    if (next !== this.tab) this.tab.leave?.(next.id);
    this.tab = next;
    this.tab.enter?.();
    this.update();
  }

  /**
   * @param {Study} study A new one for the library. The one that was shown stays there.
   * @param {string} tab
   */
  begin(study, tab) {
    this.desk.add(study);
    this.enter(tab);
  }

  /** @param {string} id Of a study in the library. */
  async open(id) {
    await this.desk.open(id);
    const { sitting, way } = this.desk.sheet.study;
    const isInPlay = sitting?.hasBegun && !sitting.isAside && String(sitting.way) === String(way);
    this.enter(isInPlay ? "play" : "analyse");
  }

  /**
   * @param {string} name For the buttons that undo and redo it.
   * @param {Study} study
   * @param {object} [group] Edits in a row with the same one are undone together.
   */
  edit(name, study, group) {
    dropNotice();
    this.desk.follow(advance(this.history, study, name, group));
    this.update();
  }

  /** @param {Study} study The same one, at another place. */
  go(study) {
    dropNotice();
    this.desk.follow({ ...this.history, present: study });
    this.update();
  }

  /** @param {number} depth */
  stepTo(depth) {
    if (!this.tab.step?.(depth)) this.go(stepTo(this.study, depth));
  }

  /** @param {(history: History) => History} way Undo or redo. */
  travel(way) {
    const history = way(this.history);
    if (history === this.history || this.tab.exhibit) return;
    dropNotice();
    this.desk.follow(history);
    this.#follow();
  }

  /** After any change. */
  update() {
    const { study } = this;
    this.view = new Orientation(study.kind, study.symmetry, this.settings.rows);
    this.position = positionHere(study);
    this.facts = this.judge(this.position);
    this.desk.keepPlace(this.tab.parent ?? this.tab.id);
    const subject = JSON.stringify([this.tab.id, this.desk.sheet.id, this.tab.subject()]);
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.thinker.stop();
      this.tab.think();
    }
    this.draw();
  }

  /**
   * @param {Position} [position]
   * @returns {Required<Fivefold.Position>}
   */
  request(position = this.position) {
    return requestOf(position, this.study.kind.rule, this.view);
  }

  /**
   * @param {Position} position
   * @returns {Facts}
   */
  judge(position) {
    try {
      return this.referee.describe(this.request(position));
    } catch (fault) {
      const nothing = { winner: null, five: [], forbidden: [], opening: null };
      return { ...nothing, over: true, fault: causeOf(fault) };
    }
  }

  /**
   * @param {Fivefold.Position} game
   * @returns {Fivefold.Description | undefined} Nothing if its rule does not allow it.
   */
  endOf(game) {
    try {
      return this.referee.describe(game);
    } catch {
      return undefined;
    }
  }

  /**
   * @template Result
   * @param {Task} task
   * @param {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<Result>} work
   * @param {(result: Result) => void} use
   */
  ask(task, work, use) {
    /** @type {<Value>(take: (value: Value) => void) => (value: Value) => void} */
    const thenDraw = (take) => (value) => {
      take(value);
      this.draw();
    };
    this.thinker.start(task, work, thenDraw(use), thenDraw(complain));
  }

  /**
   * @param {Point} point
   * @param {Position} [position]
   * @returns {boolean} Whether it can be played. A foul is explained.
   */
  allows(point, position = this.position) {
    const name = this.view.name(point);
    const { forbidden, over } = this.judge(position);
    const foul = forbidden.find((each) => each.cell === name)?.foul;
    if (foul) complain(`${name} is forbidden: ${foul}`);
    return !foul && !over && !position.stones.has(point);
  }

  /**
   * @param {Point} point
   * @returns {boolean} As `allows`, but a move that the study has can always be followed.
   */
  canGoTo(point) {
    return childWith(this.study, point) >= 0 || this.allows(point);
  }

  /**
   * @param {Position} [position]
   * @returns {Stone[]}
   */
  stones(position = this.position) {
    const { numbers } = this.settings;
    const isNumbered = numbers === "always" || (numbers === "study" && this.tab.id !== "play");
    const stones = stonesOf(position, this.view);
    return isNumbered ? stones : stones.map((stone) => ({ ...stone, number: undefined }));
  }

  /**
   * @param {Facts} [facts]
   * @returns {string}
   */
  standing({ over, winner, fault } = this.facts) {
    if (fault) return capitalised(fault);
    if (!over) return `${capitalised(this.position.toMove)} to move`;
    return winner ? `${capitalised(winner)} has won` : "A draw: the board is full";
  }

  draw() {
    const { tab, study } = this;
    const focused = document.activeElement;
    for (const each of this.tabs) {
      byId(each.id).hidden = each !== tab;
      const isCurrent = each.id === (tab.parent ?? tab.id);
      if (each.title) byId(`to-${each.id}`).setAttribute("aria-current", String(isCurrent));
    }
    showIf({ stepper: tab.canStep, "confirm-move": tab.touched });
    if (tab.touched) setText(byId("confirm-move"), `Play ${this.view.name(tab.touched)}`);
    this.stepper.show(study.depth, wholeWay(study).length);
    const view = tab.draw();
    /** @type {Scene} */
    let scene = view;
    if (!view.isElsewhere) for (const overlay of OVERLAYS) scene = overlay(scene, this);
    this.#tableInShape().show(scene);
    setText(byId("status"), view.status);
    drawHeading(this);
    // Or the keyboard would have to start again from the top of the page.
    const isGone =
      focused?.matches(":disabled, [hidden], [hidden] *") && !focused.closest("dialog");
    if (isGone) byId("status").focus({ preventScroll: true });
  }

  /** For news that may come faster than frames. */
  drawSoon() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.draw());
  }

  #follow() {
    this.tab.follow?.();
    this.update();
  }

  /** @returns {Table} */
  #tableInShape() {
    const { width, height, rows } = this.view;
    const shape = String([width, height, rows]);
    if (this.#table && shape === this.#tableShape) return this.#table;
    this.#tableShape = shape;
    this.#table = new Table(
      this.view,
      (cell, isTouch) => this.tab.pick(this.view.point(cell), isTouch),
      (cell) => this.tab.hover?.(cell && this.view.point(cell)),
    );
    return this.#table;
  }

  /** @param {KeyboardEvent} event */
  #pressShortcut(event) {
    const key = event.key?.toLowerCase();
    // The comment box serves every move, so its own undo would carry one's text to another.
    const isTyping = event.target instanceof Element && event.target.closest("dialog, [type=text]");
    if (isTyping || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    this.travel(key === "y" || event.shiftKey ? redo : undo);
  }

  #tellOfCopy() {
    this.update();
    const text = "Another tab changed a game at the same time. The library has both versions.";
    notify(text, { stays: true });
  }
}

/**
 * @param {string} name
 * @param {string} text
 * @param {unknown} fault
 */
function offerUnreadable(name, text, fault) {
  notify(`The stored ${name.replace(/^unsaved .*/, "game")} cannot be read: ${causeOf(fault)}`, {
    isFault: true,
    stays: true,
    action: ["Save it", () => download(`fivefold-${name}.json`, text)],
  });
}
