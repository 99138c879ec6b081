// Live analysis of the position on the table. The moves and the notes below it are in notebook.js.

import { percent } from "#board/chance_chart.js";
import { byId, counted, svg } from "#board/dom.js";
import { labelsOf, shapesOf } from "#model/notes.js";
import { seat } from "#model/sitting.js";
import { mirroredMoves, nodeHere, playOrMirror } from "#model/study.js";
import { badgeAt, barAt, withLine } from "#play/marks.js";
import { Explorer } from "#play/tabs/explorer.js";
import { LineRows } from "#play/tabs/line_rows.js";
import { Notebook } from "#play/tabs/notebook.js";
import { USUAL_STRENGTH } from "#play/tabs/play.js";
import { findThreats, threatMarks, threatWords } from "#play/tabs/threats.js";
import { bindClicks, field, pressIf, setText, showIf } from "#play/widgets.js";

/** @import { Colour } from "#model/stones.js" */
/** @import { Study } from "#model/study.js" */
/** @import { Point } from "#model/tree.js" */
/** @import { App, Tab, View } from "#play/app.js" */
/** @import { Threats } from "#play/tabs/threats.js" */

// A forgotten tab must not drain a battery.
const LONGEST_ANALYSIS_MS = 10 * 60_000;
// On two cores, a search that starts at once slows the drawing of the step that asked for it.
const HEAD_START_MS = 50;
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
  /** @type {{position: string, answer: Threats} | null} The last that were found. */
  found = null;
  showsThreats = false;
  /** @type {Map<string, Point[]>} For each position of the study. */
  exclusions = new Map();
  isExcluding = false;
  isPaused = false;
  /** The study with which the pause and the exclusions end. */
  studyId = "";
  /** The row whose line is on the board, or -1. */
  previewed = -1;
  /** @type {Fivefold.Exploration | null} Of the position, if the most played moves are wanted. */
  explored = null;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.notebook = new Notebook(app, () => this.#set({ isExcluding: false, previewed: -1 }));
    this.explorer = new Explorer(app);
    this.rows = new LineRows(
      (rank) => this.#preview(rank),
      (rank) => this.#playLine(rank),
    );
    bindClicks({
      threats: () => this.#set({ showsThreats: !this.showsThreats, previewed: -1 }),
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

  /** @returns {Threats | undefined} */
  get threats() {
    const isDue = this.showsThreats && this.found?.position === JSON.stringify(this.app.request());
    return isDue ? this.found?.answer : undefined;
  }

  /** @returns {boolean} */
  get isExploring() {
    return field("goal").value === "played";
  }

  enter() {
    const { app } = this;
    this.explorer.refresh();
    if (app.study.draft) app.enter("set-up");
    [this.isExcluding, this.notebook.tool] = [false, ""];
    if (this.studyId === app.desk.sheet.id) return;
    [this.studyId, this.isPaused] = [app.desk.sheet.id, false];
    this.exclusions.clear();
  }

  /** @param {string} next */
  leave(next) {
    // A new count of many games takes seconds, so it outlasts a look at the same position.
    if (next === "play" || next === "train") this.explorer.close();
  }

  follow() {
    if (this.app.study.draft) this.app.enter("set-up");
  }

  subject() {
    const games = this.isExploring && this.explorer.edition;
    return [this.#request(), games, this.showsHeat, this.showsThreats, this.isPaused];
  }

  think() {
    const { app } = this;
    const request = this.#request();
    if (!this.isExploring) this.explorer.close();
    const question = JSON.stringify([request, this.isExploring && this.explorer.edition]);
    if (question !== this.question) [this.report, this.explored] = [null, null];
    this.question = question;
    [this.heat, this.previewed] = [[], -1];
    const isAsked = this.showsHeat || this.showsThreats || this.isExploring || !this.isPaused;
    if (app.facts.over || !isAsked) return;
    /** @param {Fivefold.Analysis | null} report */
    const take = (report) => {
      if (report && report.depth >= (this.report?.depth ?? 0)) this.report = this.#ranked(report);
      app.drawSoon();
    };
    /** @type {(engine: Fivefold.Engine, signal: AbortSignal) => Promise<Fivefold.Analysis | null>} */
    const work = async (engine, signal) => {
      await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
      signal.throwIfAborted();
      const position = app.request();
      if (this.showsHeat) this.heat = await engine.heat(position, { signal });
      if (this.showsThreats && !this.threats) {
        const answer = await findThreats(app, engine, signal);
        this.found = { position: JSON.stringify(position), answer };
        app.drawSoon();
      }
      const asked = this.isExploring ? await this.#explore(request, signal) : request;
      if (!this.isPaused) return engine.analyse(asked, { signal, onProgress: take });
      return this.isExploring ? engine.analyse({ ...asked, depth: 1 }, { signal }) : null;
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
    const isBusy = this.isExcluding || this.notebook.tool || this.threats?.threat;
    const name = point && !isBusy && this.app.view.name(point);
    this.#preview(this.report?.lines.findIndex(({ move }) => move === name) ?? -1);
  }

  /** @returns {View} */
  draw() {
    const { app, report, isExcluding, showsHeat, showsThreats, threats } = this;
    const { view } = app;
    const { toMove } = app.position;
    this.rows.draw(report?.lines ?? [], {
      stones: this.#stonesAtOnce(),
      previewed: this.previewed,
      isBusy: app.thinker.isBusy,
      tallies: this.explored?.lines ?? [],
    });
    this.explorer.draw(this.explored);
    this.notebook.draw();
    pressIf({ threats: showsThreats, heat: showsHeat, exclude: isExcluding });
    const isOpen = !app.facts.over;
    showIf({ "search-controls": isOpen, lines: isOpen, "search-cost": isOpen });
    showIf({ explorer: this.isExploring && isOpen });
    showIf({ "heat-legend": showsHeat && isOpen, "threat-text": showsThreats && isOpen });
    setText(
      byId("threat-text"),
      threats ? threatWords(threats, toMove) : "Looking for threats\u2026",
    );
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
    // A threat has numbers of its own.
    const stones = threats?.threat ? withLine(app.stones(), [], toMove) : app.stones();
    return { status, stones, marks: this.#marks(), ghost, remarks };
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
      balance: Number(field("goal").value) || 0,
      exclude: this.app.view.names(this.excluded),
      time_ms: LONGEST_ANALYSIS_MS,
    };
  }

  /** @returns {number} How many moves of a line are its answer. */
  #stonesAtOnce() {
    return Number(field("goal").value) || 1;
  }

  /**
   * @param {Fivefold.AnalysisRequest} request
   * @param {AbortSignal} signal
   * @returns {Promise<Fivefold.AnalysisRequest>} For the most played moves, if any was played.
   */
  async #explore({ lines, exclude, ...rest }, signal) {
    const { app } = this;
    const explored = await this.explorer.explore(app.request(), signal);
    this.explored = explored;
    const barred = [
      ...this.excluded.map((point) => app.view.name(point)),
      ...app.facts.forbidden.map(({ cell }) => cell),
      "pass",
    ];
    const moves = explored.lines.map(({ move }) => move).filter((move) => !barred.includes(move));
    const choice = moves.length > 0 ? { move: moves.slice(0, lines).join("") } : { exclude };
    return { ...rest, lines, ...choice };
  }

  /**
   * @param {Fivefold.Analysis} report
   * @returns {Fivefold.Analysis} With the most played moves first, if they are wanted.
   */
  #ranked(report) {
    const played = this.explored?.lines.map(({ move }) => move) ?? [];
    const lines = report.lines.toSorted((a, b) => played.indexOf(a.move) - played.indexOf(b.move));
    return { ...report, lines };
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
    // A threat and its defences lie on the very points that the best moves would cover.
    const threatened = this.threats ? threatMarks(this.threats, view) : [];
    const lines = threatened.length > 0 ? [] : (this.report?.lines ?? []);
    const highest = Math.max(...lines.map((line) => line.win_chance));
    const candidates = lines.flatMap((line, rank) => {
      if (lines.findIndex(({ move }) => move === line.move) < rank) return [];
      const [point] = view.points(line.move);
      // A ring leaves the heat or the label in sight.
      const isRing = this.showsHeat || noted.has(point);
      const isBest = this.explored ? line.win_chance === highest : rank === 0;
      const className = `candidate${isBest ? " best" : ""}${isRing ? " ring" : ""}`;
      return badgeAt(view.cell(point), className, isRing ? "" : percent(line), 0.44);
    });
    const barred = this.excluded.map((point) => barAt(view.cell(point)));
    return [...heat, ...threatened, ...candidates, ...barred];
  }

  /** @param {number} rank */
  #playLine(rank) {
    const { app } = this;
    const moves = this.report?.lines[rank]?.line.slice(0, this.#stonesAtOnce()) ?? [];
    const group = {};
    for (const move of moves) {
      app.edit("the move", playOrMirror(app.study, app.view.points(move)[0]), group);
    }
  }
}
