// The game on the table: its variations, and the place that is shown. It judges no move.

/**
 * @typedef {object} StudyData As `read` gives it and `write` takes it.
 * @property {string} rule
 * @property {number} width
 * @property {number} height
 * @property {Fivefold.Rows} [rows]
 * @property {Fivefold.SetUp | null} [set_up]
 * @property {string} [black]
 * @property {string} [white]
 * @property {string} [comment]
 * @property {Fivefold.TreeNode[]} [tree]
 * @property {string} [moves] The way to the place that is shown.
 *
 * @typedef {object} MoveNode
 * @property {Cell} cell
 * @property {MoveNode[]} children The main line first.
 * @property {MoveNode} [visited] The child that stepping forward leads to, if not the first.
 * @property {Pick<Fivefold.TreeNode, "label" | "comment" | "marked">} notes
 */

/**
 * @param {Cell | null | undefined} a
 * @param {Cell} b
 * @returns {boolean}
 */
function isSameCell(a, b) {
  return a?.[0] === b[0] && a[1] === b[1];
}

/**
 * @param {Cell[]} cells
 * @param {Cell} cell
 * @returns {Cell[]} Without the cell if they held it, and else with it.
 */
function toggled(cells, cell) {
  const others = cells.filter((each) => !isSameCell(each, cell));
  return others.length < cells.length ? others : [...cells, cell];
}

/**
 * @param {Colour} colour
 * @returns {Colour}
 */
function opponentOf(colour) {
  return colour === "black" ? "white" : "black";
}

class Study {
  /**
   * @param {StudyData} data
   * @param {Fivefold.Rows} rows For the names that it gives.
   */
  constructor(data, rows) {
    const { rule, width, height, set_up, black = "", white = "" } = data;
    const source = new Notation(height, data.rows);
    this.kind = { rule, width, height, rows };
    this.notation = new Notation(height, rows);
    this.players = { black, white };
    /** @type {Stone[]} */
    this.setUp = /** @type {const} */ (["black", "white"]).flatMap((colour) =>
      source.parse(set_up?.[colour] ?? "").map((cell) => ({ cell, colour })),
    );
    /** @type {Colour} */
    this.first = set_up?.to_move ?? "black";
    /** @type {MoveNode} */
    this.root = { cell: [-1, -1], children: [], notes: { comment: data.comment } };
    /** @type {MoveNode[]} The moves on the board. */
    this.path = [];

    /** @type {Fivefold.TreeNode[] | null} For data(), until it changes. A library's is long. */
    this.listedTree = null;

    this.plant(data.tree ?? [], source);
    for (const cell of source.parse(data.moves ?? "")) this.play(cell);
  }

  /**
   * @private
   * @param {Fivefold.TreeNode[]} tree A move that is given twice in one position becomes one.
   * @param {Notation} source
   */
  plant(tree, source) {
    const cells = new Map(
      [...new Set(tree.map(({ move }) => move))].map((move) => [move, source.parse(move)[0]]),
    );
    const nodes = [this.root];
    for (const { parent, move, label, comment, marked } of tree) {
      const cell = /** @type {Cell} */ (cells.get(move));
      const { children } = nodes[parent + 1];
      const twin = children.find((child) => child.cell === cell);
      const node = twin ?? { cell, children: [], notes: { label, comment, marked } };
      if (!twin) children.push(node);
      else if (comment) node.notes.comment = `${node.notes.comment ?? ""}\n\n${comment}`.trim();
      nodes.push(node);
    }
  }

  /** @param {Fivefold.Rows} rows */
  countRows(rows) {
    this.kind.rows = rows;
    this.notation = new Notation(this.kind.height, rows);
    this.listedTree = null;
  }

  /**
   * @param {string} place As App gives it.
   * @returns {boolean} False, with nothing changed, if those moves have been deleted.
   */
  returnTo(place) {
    /** @type {MoveNode[]} */
    const path = [];
    for (const name of place.match(/\S+/g) ?? []) {
      const next = (path.at(-1) ?? this.root).children.find(({ cell }) => String(cell) === name);
      if (!next) return false;
      path.push(next);
    }
    this.path = [];
    for (const { cell } of path) this.play(cell);
    return true;
  }

  /** @returns {MoveNode} */
  get node() {
    return this.path.at(-1) ?? this.root;
  }

  /** @returns {boolean} */
  get isBlank() {
    return this.root.children.length === 0 && this.setUp.length === 0;
  }

  /**
   * @param {Cell} cell
   * @returns {MoveNode | undefined} That move, if it has been tried here.
   */
  childAt(cell) {
    return this.node.children.find((child) => isSameCell(child.cell, cell));
  }

  /**
   * @param {Cell} cell
   * @param {boolean} [isMainLine] Whether it goes before the moves that were tried here.
   */
  play(cell, isMainLine = false) {
    const parent = this.node;
    const known = this.childAt(cell);
    const node = known ?? { cell, children: [], notes: {} };
    if (isMainLine) parent.children = [node, ...parent.children.filter((each) => each !== node)];
    else if (!known) parent.children.push(node);
    if (isMainLine || !known) this.listedTree = null;
    parent.visited = node;
    this.path.push(node);
  }

  /** Removes the last move with all that follows it. */
  prune() {
    const node = this.path.pop();
    this.node.children = this.node.children.filter((child) => child !== node);
    this.node.visited = undefined;
    this.listedTree = null;
  }

  /** @param {number} count Removes the moves of the line that come after so many. */
  cutAfter(count) {
    this.stepTo(count + 1);
    this.prune();
  }

  /** @returns {MoveNode[]} The moves on the board, and those that stepping forward leads to. */
  line() {
    const line = [...this.path];
    for (let node = this.node; node.children.length > 0; line.push(node)) {
      node = node.visited ?? node.children[0];
    }
    return line;
  }

  /** @param {number} count */
  stepTo(count) {
    this.path = this.line().slice(0, count);
  }

  /**
   * @param {Cell[]} cells
   * @returns {string}
   */
  names(cells) {
    return cells.map((cell) => this.notation.cellName(cell)).join("");
  }

  /** @returns {Stone[]} */
  stones() {
    const cells = this.path.map(({ cell }) => cell);
    return [...this.setUp, ...playedStones(cells, this.first)];
  }

  /**
   * @param {Stone[]} stones
   * @param {Colour} to_move
   * @returns {Fivefold.SetUp}
   */
  diagram(stones, to_move) {
    /** @param {Colour} wanted */
    const of = (wanted) =>
      this.names(stones.filter(({ colour }) => colour === wanted).map(({ cell }) => cell));
    return { black: of("black"), white: of("white"), to_move };
  }

  /**
   * @param {MoveNode[]} [moves]
   * @returns {Required<Fivefold.Position>}
   */
  position(moves = this.path) {
    const isSetUp = this.setUp.length > 0 || this.first === "white";
    return {
      ...this.kind,
      set_up: isSetUp ? this.diagram(this.setUp, this.first) : null,
      moves: this.names(moves.map(({ cell }) => cell)),
    };
  }

  /** @returns {StudyData & {tree: Fivefold.TreeNode[]}} */
  data() {
    /** @type {Fivefold.TreeNode[]} */
    const tree = this.listedTree ?? [];
    /** @type {(node: MoveNode, parent: number) => void} */
    const list = ({ children }, parent) => {
      for (const child of children) {
        list(
          child,
          tree.push({ parent, move: this.notation.cellName(child.cell), ...child.notes }) - 1,
        );
      }
    };
    if (!this.listedTree) list(this.root, -1);
    this.listedTree = tree;
    return { ...this.position(), ...this.players, comment: this.root.notes.comment, tree };
  }
}
