// Live analysis of the position on the table. The moves and the notes below it are in notebook.js.

import { crossAt } from "#board/board.js";
import { percent } from "#board/chance_chart.js";
import { byId, counted, html, svg } from "#board/dom.js";
import { labelsOf, shapesOf } from "#model/notes.js";
import { seat } from "#model/sitting.js";
import { mirroredMoves, nodeHere, playOrMirror } from "#model/study.js";
import { badgeAt, withLine } from "#play/marks.js";
import { Notebook } from "#play/tabs/notebook.js";
import { USUAL_STRENGTH } from "#play/tabs/play.js";
import { bindClicks, button, field, pressIf, setText, showIf } from "#play/widgets.js";

/** @import { Colour } from "#model/stones.js" */
/** @import { Study } from "#model/study.js" */
/** @import { Point } from "#model/tree.js" */
/** @import { App, Tab, View } from "#play/app.js" */

// A forgotten tab must not drain a battery.
const LONGEST_ANALYSIS_MS = 10 * 60_000;
// Line scores this far below the best get no colour.
const HEAT_RANGE = 384;

/**
 * @param {App} app
 * @param {Study} study At the position in which a game against the engine is to start.
 * @param {Colour} person
 */
export function playFrom(app, study, person) {
  const strength = study.sitting?.strength ?? USUAL_STRENGTH;
  app.edit("playing from here", seat(study, { person, strength, opening: null }));
  app.enter("play");
}

/** @implements {Tab} */
export class AnalyseTab {
  id = "analyse";
  title = "Analyse";
  canStep = true;
  showsNotes = true;
  /** @type {Fivefold.Analysis | null} */
  report = null;
  /** What the report answers. */
  question = "";
  /** @type {{cell: string, line_score: number}[]} */
  heat = [];
  showsHeat = false;
  /** @type {Map<string, Point[]>} For each position of the study. */
  exclusions = new Map();
  isExcluding = false;
  isPaused = false;
  /** The study with which the pause and the exclusions end. */
  studyId = "";
  /** The row whose line is on the board, or -1. */
  previewed = -1;
  /** @type {HTMLElement[]} Made once, so that a search does not snatch one from under a finger. */
  rows = [];

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.notebook = new Notebook(app, () => this.#set({ isExcluding: false, previewed: -1 }));
    bindClicks({
      heat: () => this.#set({ showsHeat: !this.showsHeat, previewed: -1 }),
      exclude: () => {
        this.notebook.tool = "";
        this.#set({ isExcluding: !this.isExcluding, previewed: -1 });
      },
      pause: () => this.#pauseOrResume(),
      "play-on": () => playFrom(app, app.study, app.position.toMove),
    });
    byId("goal").onchange = byId("line-count").onchange = () => app.update();
  }

  /** @returns {Point[]} */
  get excluded() {
    return this.exclusions.get(this.#place()) ?? [];
  }

  enter() {
    const { app } = this;
    if (app.study.draft) app.enter("set-up");
    [this.isExcluding, this.notebook.tool] = [false, ""];
    if (this.studyId === app.desk.sheet.id) return;
    [this.studyId, this.isPaused] = [app.desk.sheet.id, false];
    this.exclusions.clear();
  }

  follow() {
    if (this.app.study.draft) this.app.enter("set-up");
  }

  subject() {
    return [this.#request(), this.showsHeat, this.isPaused];
  }

  think() {
    const { app } = this;
    const request = this.#request();
    const question = JSON.stringify(request);
    if (question !== this.question) [this.report, this.question] = [null, question];
    [this.heat, this.previewed] = [[], -1];
    if (app.facts.over || (this.isPaused && !this.showsHeat)) return;
    /** @param {Fivefold.Analysis | null} report */
    const take = (report) => {
      if (report && report.depth >= (this.report?.depth ?? 0)) this.report = report;
      app.drawSoon();
    };
    /** @type {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<Fivefold.Analysis | null>} */
    const work = async (engine, signal) => {
      if (this.showsHeat) this.heat = await engine.heat(app.request(), { signal });
      return this.isPaused ? null : engine.analyse(request, { signal, onProgress: take });
    };
    app.ask("analysis", work, take);
  }

  /**
   * @param {Point} point
   * @param {boolean} isTouch
   */
  pick(point, isTouch) {
    const { app, excluded } = this;
    const shown = this.report?.lines[this.previewed];
    if (shown && (isTouch || shown.move !== app.view.name(point))) {
      this.#preview(-1);
    } else if (this.notebook.tool) {
      this.notebook.write(point);
    } else if (!this.isExcluding) {
      if (app.canGoTo(point)) app.edit("the move", playOrMirror(app.study, point));
    } else if (app.allows(point)) {
      const others = excluded.filter((each) => each !== point);
      this.exclusions.set(this.#place(), excluded.includes(point) ? others : [...others, point]);
      app.update();
    }
  }

  /** @param {Point | null} point */
  hover(point) {
    const name = point && !this.isExcluding && !this.notebook.tool && this.app.view.name(point);
    this.#preview(this.report?.lines.findIndex(({ move }) => move === name) ?? -1);
  }

  /** @returns {View} */
  draw() {
    const { app, report, isExcluding, showsHeat } = this;
    const { view } = app;
    const { toMove } = app.position;
    this.#drawLines();
    this.notebook.draw();
    pressIf({ heat: showsHeat, exclude: isExcluding });
    const isOpen = !app.facts.over;
    showIf({ "search-controls": isOpen, lines: isOpen, "search-cost": isOpen });
    showIf({ "heat-legend": showsHeat && isOpen });
    setText(byId("pause"), app.thinker.isBusy && !this.isPaused ? "Pause" : "Search");
    const cost = report && `Depth ${report.depth}, ${counted(report.nodes, "position")}`;
    setText(byId("search-cost"), cost ?? "");

    const line = report?.lines[this.previewed]?.line;
    if (line) {
      const stones = withLine(app.stones(), view.notation.parse(String(line)), toMove);
      return { status: `The line after ${line[0]}`, stones, isElsewhere: true };
    }
    const task = isExcluding ? "Choose the moves to leave out" : this.notebook.task;
    const remarks = new Map(report?.lines.map((each) => [each.move, `empty, ${percent(each)}`]));
    for (const point of this.excluded) remarks.set(view.name(point), "empty, excluded");
    const ghost = task || app.facts.over ? undefined : toMove;
    const status = task || app.standing();
    return { status, stones: app.stones(), marks: this.#marks(), ghost, remarks };
  }

  /** @param {Partial<AnalyseTab>} change */
  #set(change) {
    Object.assign(this, change);
    this.app.update();
  }

  /** @returns {string} */
  #place() {
    const { stones, toMove } = this.app.position;
    return String([toMove, ...[...stones].sort()]);
  }

  /** @returns {Fivefold.AnalysisRequest} */
  #request() {
    return {
      ...this.app.request(),
      lines: Number(field("line-count").value),
      balance: Number(field("goal").value),
      exclude: this.app.view.names(this.excluded),
      time_ms: LONGEST_ANALYSIS_MS,
    };
  }

  /** @param {number} rank */
  #preview(rank) {
    if (rank === this.previewed) return;
    this.previewed = rank;
    this.app.draw();
  }

  #pauseOrResume() {
    const hasEnded = !this.isPaused && !this.app.thinker.isBusy;
    if (hasEnded) this.think();
    this.#set({ isPaused: !hasEnded && !this.isPaused });
  }

  /** @returns {SVGElement[]} */
  #marks() {
    const { view, study } = this.app;
    const heat = this.heat.flatMap(({ cell, line_score }) => {
      const warmth = 1 - (this.heat[0].line_score - line_score) / HEAT_RANGE;
      const [[x, y]] = view.notation.parse(cell);
      const box = { x: x - 0.48, y: y - 0.48, width: 0.96, height: 0.96, rx: 0.12 };
      return warmth > 0 ? svg("rect", { class: "heat", opacity: 0.9 * warmth ** 3, ...box }) : [];
    });
    const node = nodeHere(study);
    const labels = labelsOf(node);
    const mirrored = [...mirroredMoves(study)].filter(([, { point }]) => labels.has(point));
    const noted = new Set([...labels, ...shapesOf(node), ...mirrored].map(([point]) => point));
    const lines = this.report?.lines ?? [];
    const candidates = lines.flatMap((line, rank) => {
      if (lines.findIndex(({ move }) => move === line.move) < rank) return [];
      const [point] = view.points(line.move);
      // A ring leaves the heat or the label in sight.
      const isRing = this.showsHeat || noted.has(point);
      const className = `candidate${rank ? "" : " best"}${isRing ? " ring" : ""}`;
      return badgeAt(view.cell(point), className, isRing ? "" : percent(line), 0.44);
    });
    const barred = this.excluded.map((point) => crossAt(view.cell(point)));
    for (const cross of barred) cross.classList.add("barred");
    return [...heat, ...candidates, ...barred];
  }

  #drawLines() {
    const lines = this.report?.lines ?? [];
    const stones = Number(field("goal").value) || 1;
    byId("lines").style.setProperty("--lines", field("line-count").value);
    while (this.rows.length < lines.length) this.rows.push(this.#addRow(this.rows.length));
    for (const [rank, row] of this.rows.entries()) {
      const line = lines[rank];
      // The keyboard's row waits, blank, for the next position's line.
      row.hidden = !line && !(this.app.thinker.isBusy && row.matches(":has(:focus-visible)"));
      const chance = line?.forced_in === null ? percent(line) : line?.score;
      const moves = line?.line ?? [];
      const texts = [moves.slice(0, stones).join(" "), chance ?? "", moves.slice(stones).join(" ")];
      const [shower, player] = row.children;
      for (const [place, text] of texts.entries()) {
        setText(/** @type {HTMLElement} */ (shower.children[place]), text);
      }
      shower.setAttribute("aria-pressed", String(rank === this.previewed));
      player.setAttribute("aria-label", `Play ${texts[0]}`);
    }
  }

  /**
   * @param {number} rank
   * @returns {HTMLElement}
   */
  #addRow(rank) {
    const toggle = () => this.#preview(rank === this.previewed && !isPointedAt ? -1 : rank);
    const shower = button("line", toggle, html("b", ""), html("b", ""), html("span", "then"));
    let isPointedAt = false;
    shower.onpointerenter = shower.onpointerleave = ({ pointerType, type }) => {
      if (pointerType !== "mouse") return;
      isPointedAt = type === "pointerenter";
      this.#preview(isPointedAt ? rank : -1);
    };
    const row = html(
      "li",
      "",
      shower,
      button("go", () => this.#playLine(rank), "Play"),
    );
    byId("lines").append(row);
    return row;
  }

  /** @param {number} rank */
  #playLine(rank) {
    const { app } = this;
    const moves = this.report?.lines[rank]?.line.slice(0, Number(field("goal").value) || 1) ?? [];
    const group = {};
    for (const move of moves) {
      app.edit("the move", playOrMirror(app.study, app.view.points(move)[0]), group);
    }
  }
}
