// Trees in the form that the module's `read` gives and `write` takes: one string, with a record for
// each node in pre-order. A million nodes stay in that string, and become objects only when seen.

import { isEndMark, leaf, valuesOf } from "#model/tree.js";

/** @import { Colour } from "#model/stones.js" */
/** @import { Property, TreeNode } from "#model/tree.js" */

/**
 * @typedef {number | [children: number, record: string]} Piece
 *   In pre-order, a subtree of the flat tree by its index, or a node that was edited or added.
 */

const HAS_CHILD = 1;
const HAS_SIBLING = 2;
const SHORTEST_RECORD = 5;
const NODES_AT_ONCE = 50_000;

/** @type {Record<string, Colour | null>} */
const COLOURS = { B: "black", W: "white", "-": null };

/**
 * @param {string} record Without its shape and its semicolon.
 * @returns {TreeNode}
 */
function leafOf(record) {
  const point = record.slice(1, 3);
  const properties = (record.length > 3 ? record.slice(3).split("|") : []).map((text) => {
    const split = text.indexOf("=");
    const value = decodeURIComponent(text.slice(split + 1));
    return /** @type {Property} */ ([text.slice(0, split), value]);
  });
  return leaf(COLOURS[record[0]], point === "--" ? null : point, properties);
}

/**
 * @param {TreeNode} node
 * @returns {string}
 */
function recordOf({ colour, point, properties }) {
  const texts = properties.map(
    ([name, value]) => `${name}=${value.replace(/[%;|]/g, encodeURIComponent)}`,
  );
  return `${colour?.[0].toUpperCase() ?? "-"}${point ?? "--"}${texts.join("|")}`;
}

export class FlatTree {
  /** @param {string} text It can be used once `indexing` has run to its end. */
  constructor(text) {
    this.text = text;
    const most = Math.floor(text.length / SHORTEST_RECORD) + 1;
    /** Where each record starts in the text. */
    this.starts = new Uint32Array(most);
    /** The index after each node's subtree. */
    this.ends = new Uint32Array(most);
  }

  /**
   * @param {string} text
   * @returns {FlatTree}
   */
  static of(text) {
    const tree = new FlatTree(text);
    Array.from(tree.indexing());
    return tree;
  }

  /** @returns {Generator<number>} Pauses now and then with the share that is done. */
  *indexing() {
    const { text, starts, ends } = this;
    /** @type {number[]} */
    const open = [];
    for (let index = 0; starts[index] < text.length; ++index) {
      starts[index + 1] = text.indexOf(";", starts[index]) + 1 || text.length;
      open.push(index);
      for (let isDone = !(this.shapeOf(index) & HAS_CHILD); isDone && open.length > 0; ) {
        const closed = /** @type {number} */ (open.pop());
        ends[closed] = index + 1;
        isDone = !(this.shapeOf(closed) & HAS_SIBLING);
      }
      if ((index + 1) % NODES_AT_ONCE === 0) yield starts[index] / text.length;
    }
  }

  /**
   * @param {number} index
   * @returns {number}
   */
  shapeOf(index) {
    return this.text.charCodeAt(this.starts[index]) - 48;
  }

  /**
   * @param {number} index
   * @returns {TreeNode}
   */
  node(index) {
    return new FlatNode(this, index);
  }
}

/** @implements {TreeNode} */
class FlatNode {
  /** @type {TreeNode[] | undefined} */
  #children;

  /**
   * @param {FlatTree} tree
   * @param {number} index
   */
  constructor(tree, index) {
    const { text, starts } = tree;
    const own = leafOf(text.slice(starts[index] + 1, starts[index + 1] - 1));
    this.tree = tree;
    this.index = index;
    this.colour = own.colour;
    this.point = own.point;
    this.properties = own.properties;
  }

  /** @returns {TreeNode[]} */
  get children() {
    if (this.#children) return this.#children;
    const { tree, index } = this;
    this.#children = [];
    for (let child = index + 1; child < tree.ends[index]; child = tree.ends[child]) {
      this.#children.push(tree.node(child));
    }
    return this.#children;
  }
}

/**
 * @param {TreeNode} root
 * @returns {string}
 */
export function flatten(root) {
  /** @type {string[]} */
  const parts = [];
  /** @type {(node: TreeNode, sibling: number) => void} */
  const add = (node, sibling) => {
    if (node instanceof FlatNode) {
      const { tree, index } = node;
      const rest = tree.text.slice(tree.starts[index] + 1, tree.starts[tree.ends[index]]);
      parts.push(String((tree.shapeOf(index) & HAS_CHILD) + sibling), rest);
      return;
    }
    const last = node.children.length - 1;
    parts.push(`${(last < 0 ? 0 : HAS_CHILD) + sibling}${recordOf(node)};`);
    for (const [place, child] of node.children.entries())
      add(child, place < last ? HAS_SIBLING : 0);
  };
  add(root, 0);
  return parts.join("");
}

/**
 * @param {TreeNode} root
 * @returns {Piece[]} As many as the edits have made, however large the flat tree is.
 */
export function piecesOf(root) {
  /** @type {Piece[]} */
  const pieces = [];
  /** @param {TreeNode} node */
  const add = (node) => {
    if (node instanceof FlatNode) {
      pieces.push(node.index);
    } else {
      pieces.push([node.children.length, recordOf(node)]);
      node.children.forEach(add);
    }
  };
  add(root);
  return pieces;
}

/**
 * @param {Piece[]} pieces
 * @param {FlatTree} flat
 * @returns {TreeNode}
 */
export function joinPieces(pieces, flat) {
  let next = 0;
  /** @returns {TreeNode} */
  const take = () => {
    const piece = pieces[next++];
    if (typeof piece === "number") return flat.node(piece);
    return { ...leafOf(piece[1]), children: Array.from({ length: piece[0] }, take) };
  };
  return take();
}

/**
 * @param {TreeNode} node
 * @returns {number} The nodes below it.
 */
export function sizeBelow(node) {
  if (node instanceof FlatNode) return node.tree.ends[node.index] - node.index - 1;
  return node.children.reduce(
    (sum, child) => (isEndMark(child) ? sum : sum + 1 + sizeBelow(child)),
    0,
  );
}

/**
 * @param {TreeNode} node
 * @param {number} most Letters.
 * @returns {string} Its comments and those of all that follows it, a line each.
 */
export function commentsBelow(node, most) {
  if (!(node instanceof FlatNode)) {
    const own = ["C", "GC"].flatMap((name) => valuesOf(node, name).map((text) => `${text}\n`));
    let all = own.join("");
    for (const child of node.children) {
      if (all.length < most) all += commentsBelow(child, most - all.length);
    }
    return all.slice(0, most);
  }
  // The text is searched, since a million nodes cannot all become objects.
  const { tree, index } = node;
  const text = tree.text.slice(tree.starts[index], tree.starts[tree.ends[index]]);
  const value = /[^|;]*/y;
  let all = "";
  for (let at = text.indexOf("C="); at >= 0 && all.length < most; ) {
    value.lastIndex = at + 2;
    all += `${decodeURIComponent(value.exec(text)?.[0] ?? "")}\n`;
    at = text.indexOf("C=", value.lastIndex);
  }
  return all.slice(0, most);
}
