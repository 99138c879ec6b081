// The moves of the study as a list and as a tree, and the tools that edit and annotate them.

import { byId, counted, html } from "#board/dom.js";
import { sizeBelow } from "#model/flat_tree.js";
import { undo } from "#model/history.js";
import {
  freeLabel,
  labelsOf,
  SHAPES,
  toggleShape,
  toggleStar,
  withComment,
  withLabel,
} from "#model/notes.js";
import { MIRROR, turnOf } from "#model/orientation.js";
import { cuttingOf } from "#model/stored.js";
import {
  deleteMove,
  goTo,
  mainDepth,
  makeMainLine,
  nodeHere,
  turned,
  wayHere,
  wholeWay,
} from "#model/study.js";
import { isEndMark, nodesAlong, textOf } from "#model/tree.js";
import { notify } from "#play/notice.js";
import { drawTree } from "#play/tabs/tree_view.js";
import {
  bindClicks,
  button,
  enableIf,
  field,
  keepInSight,
  pressIf,
  refill,
  showIf,
} from "#play/widgets.js";

/** @import { Study } from "#model/study.js" */
/** @import { Point, TreeNode } from "#model/tree.js" */
/** @import { App } from "#play/app.js" */

const TOOLS = ["LB", ...SHAPES];
// Drawing a large tree is much of a step's work, so it follows the board, and once for a quick run.
const LARGE_TREE = 1000;
const TREE_DELAY_MS = 40;

export class Notebook {
  /** What a click on the board writes, by its name in SGF. With none, it plays a move. */
  tool = "";
  /** @type {{study: Study, rows: string} | null} A search redraws often, and changes neither. */
  #drawn = null;
  /** What is typed in one go is undone in one go. */
  #typing = {};
  #isErasing = false;
  #treeTimer = 0;

  /**
   * @param {App} app
   * @param {() => void} onTool
   */
  constructor(app, onTool) {
    this.app = app;
    for (const tool of TOOLS) {
      byId(`tool-${tool}`).onclick = () => {
        this.tool = tool === this.tool ? "" : tool;
        onTool();
      };
    }
    bindClicks({
      "delete-move": () => this.#deleteMove(),
      "make-main": () => this.#makeMainLine(),
      star: () => app.edit("the star", toggleStar(app.study)),
      turn: () => app.go(turned(app.study, turnOf(app.study.kind))),
      mirror: () => app.go(turned(app.study, MIRROR)),
    });
    const comment = field("comment");
    comment.onfocus = () => {
      this.#typing = {};
    };
    comment.oninput = () => {
      // Writing and erasing are undone apart, so that what was erased can be brought back.
      const isErasing = comment.value.length < textOf(nodeHere(app.study), "C").length;
      if (isErasing !== this.#isErasing) this.#typing = {};
      this.#isErasing = isErasing;
      app.edit("the comment", withComment(app.study, comment.value), this.#typing);
    };
  }

  /** @returns {string} What the tool asks of the person, if one is chosen. */
  get task() {
    if (!this.tool) return "";
    return `Choose a point to ${this.tool === "LB" ? "label" : "mark"}`;
  }

  /** @param {Point} point */
  write(point) {
    const { app } = this;
    const node = nodeHere(app.study);
    if (this.tool !== "LB") {
      app.edit("the mark", toggleShape(app.study, point, this.tool));
      return;
    }
    const [old, typed] = [labelsOf(node).get(point), field("label-text").value.trim()];
    const isRemoved = old !== undefined && (!typed || typed === old);
    app.edit("the label", withLabel(app.study, point, isRemoved ? "" : typed || freeLabel(node)));
  }

  draw() {
    const { study, view } = this.app;
    pressIf(Object.fromEntries(TOOLS.map((tool) => [`tool-${tool}`, tool === this.tool])));
    showIf({ "label-text": this.tool === "LB" });
    if (this.#drawn?.study === study && this.#drawn.rows === view.rows) return;
    if (String(wayHere(study)) !== String(this.#drawn && wayHere(this.#drawn.study)))
      this.#typing = {};
    this.#drawn = { study, rows: view.rows };

    const node = nodeHere(study);
    const comment = textOf(node, "C").replace(/\r\n?/g, "\n");
    if (field("comment").value !== comment) field("comment").value = comment;
    field("label-text").placeholder = `Label: ${freeLabel(node)}`;
    pressIf({ star: Boolean(textOf(node, "HO")) });
    // An opening rule speaks of the centre, which a board of even size has off its middle.
    const canTurn = !study.sitting?.opening || (view.width * view.height) % 2 === 1;
    enableIf({
      "delete-move": study.depth > 0,
      star: study.depth > 0,
      "make-main": mainDepth(study) < study.depth,
      turn: canTurn,
      mirror: canTurn,
    });
    this.#drawMoves();
    this.#drawChoices(node);
    clearTimeout(this.#treeTimer);
    if (sizeBelow(study.root) < LARGE_TREE) drawTree(this.app);
    else this.#treeTimer = setTimeout(() => drawTree(this.app), TREE_DELAY_MS);
    keepInSight(byId("move-list"), byId("move-list").children[Math.max(0, study.depth - 1)]);
  }

  /**
   * @param {TreeNode} node
   * @returns {string}
   */
  #nameOf({ colour, point }) {
    return colour ? this.app.view.name(point) : "\u2026";
  }

  #drawMoves() {
    const { app } = this;
    const { study } = app;
    const way = wholeWay(study);
    const nodes = nodesAlong(study.root, way);
    const fork = way.findIndex((index) => index > 0);
    let number = 0;
    const moves = nodes.slice(1).map((node, index) => {
      const texts = [html("small", "", node.colour ? String(++number) : ""), this.#nameOf(node)];
      const move = button("", () => app.stepTo(index + 1), ...texts);
      move.classList.toggle("fork", nodes[index].children.length > 1);
      move.classList.toggle("aside", fork >= 0 && index >= fork);
      move.classList.toggle("noted", Boolean(textOf(node, "C") || textOf(node, "HO")));
      move.setAttribute("aria-current", String(index + 1 === study.depth));
      move.tabIndex = -1; // the arrow keys do the same
      return move;
    });
    byId("move-list").replaceChildren(...moves);
  }

  /** @param {TreeNode} node */
  #drawChoices(node) {
    const { app } = this;
    const labels = labelsOf(node);
    const choices = node.children.flatMap((child, index) => {
      const follow = () => app.go(goTo(app.study, [...wayHere(app.study), index]));
      const text = `\u2192 ${this.#nameOf(child)} ${labels.get(child.point ?? "") ?? ""}`;
      return isEndMark(child) ? [] : button("", follow, text.trim());
    });
    refill(byId("variations"), node.children.length > 1 ? choices : []);
  }

  #deleteMove() {
    const { app } = this;
    const [node, result] = [nodeHere(app.study), textOf(app.study.root, "RE")];
    const count = 1 + sizeBelow(node);
    // Undo reaches back only so far, and one click must not have cost a whole study by then. A
    // storage that fails is announced when the edit is saved.
    if (count > 1 || textOf(node, "C")) app.desk.addToBin(cuttingOf(app.study)).catch(() => {});
    app.edit(`deleting ${counted(count, "move")}`, deleteMove(app.study));
    const isVoid = result !== textOf(app.study.root, "RE");
    if (count === 1 && !isVoid) return;
    notify(
      `${counted(count, "move")} deleted${isVoid ? `, and so is the result ${result}` : ""}.`,
      {
        action: ["Bring them back", () => app.travel(undo)],
      },
    );
  }

  #makeMainLine() {
    const { app } = this;
    const result = textOf(app.study.root, "RE");
    app.edit("the new main line", makeMainLine(app.study));
    if (!result) return;
    const text = `The result ${result} was that of the old main line, and is removed.`;
    notify(text, { action: ["Undo", () => app.travel(undo)] });
  }
}
