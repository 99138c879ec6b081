// A five-in-a-row board drawn in SVG, one unit a cell. It goes with board.css.
"use strict";

/** @typedef {[number, number]} Cell Column and row from the top left, counted from 0. */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children Strings become text, never markup.
 * @returns {SVGElement}
 */
function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {number} x
 * @returns {string} "a" to "z", then "aa" and so on.
 */
function columnName(x) {
  return (x < 26 ? "" : "a") + String.fromCharCode(97 + (x % 26));
}

/**
 * @param {Cell} cell
 * @returns {string} As in "h8".
 */
function cellName([x, y]) {
  return columnName(x) + (y + 1);
}

/**
 * @param {string} text As in "h8i9j10".
 * @returns {Cell[]}
 */
function parseMoves(text) {
  return [...text.matchAll(/(a?)([a-z])(\d+)/g)].map(([, lead, letter, row]) => [
    26 * lead.length + letter.charCodeAt(0) - 97,
    Number(row) - 1,
  ]);
}

class BoardView {
  /**
   * @param {HTMLElement} parent
   * @param {number} width
   * @param {number} height
   */
  constructor(parent, width, height) {
    /** @type {SVGElement} */
    this.stones = svg("g");
    /** @type {SVGElement} A layer above the stones, for a page's own marks. */
    this.overlay = svg("g");
    const box = { x: -1.2, y: -1.2, width: width + 1, height: height + 1 };
    const viewBox = Object.values(box).join(" ");
    parent.append(
      svg(
        "svg",
        { class: "board", viewBox, role: "img", "aria-label": "The board" },
        svg("defs", {}, BoardView.shading("black"), BoardView.shading("white")),
        svg("rect", { class: "wood", rx: 0.25, ...box }),
        BoardView.grid(width, height),
        this.stones,
        this.overlay,
      ),
    );
  }

  /**
   * @param {Cell[]} moves In playing order, Black first.
   * @param {Cell[]} [five] The winning run from end to end, if it is on the board.
   */
  show(moves, five = []) {
    const winning = new Set(five.map(cellName));
    const stones = moves.map((cell, index) => {
      const mark = winning.has(cellName(cell)) ? "winning" : index === moves.length - 1 ? "last" : "";
      return BoardView.stone(cell, index, mark);
    });
    this.stones.replaceChildren(...stones);
    if (five.length === 0) return;
    const [[x1, y1], [x2, y2]] = [five[0], five[five.length - 1]];
    this.stones.prepend(svg("line", { class: "five", x1, y1, x2, y2 }));
  }

  /**
   * @param {"black" | "white"} colour
   * @returns {SVGElement}
   */
  static shading(colour) {
    return svg(
      "radialGradient",
      { id: `${colour}-stone`, cx: 0.35, cy: 0.3, r: 0.75 },
      svg("stop", { offset: 0, class: `${colour}-light` }),
      svg("stop", { offset: 1, class: `${colour}-dark` }),
    );
  }

  /**
   * @param {number} width
   * @param {number} height
   * @returns {SVGElement}
   */
  static grid(width, height) {
    const grid = svg("g", { class: "grid" });
    for (let x = 0; x < width; ++x) {
      grid.append(svg("line", { x1: x, x2: x, y1: 0, y2: height - 1 }));
      grid.append(svg("text", { x, y: -0.78 }, columnName(x)));
    }
    for (let y = 0; y < height; ++y) {
      grid.append(svg("line", { x1: 0, x2: width - 1, y1: y, y2: y }));
      grid.append(svg("text", { x: -0.8, y }, String(y + 1)));
    }
    const stars = [[Math.floor(width / 2), Math.floor(height / 2)]];
    if (Math.min(width, height) >= 11) {
      stars.push([3, 3], [width - 4, 3], [3, height - 4], [width - 4, height - 4]);
    }
    grid.append(...stars.map(([cx, cy]) => svg("circle", { cx, cy, r: 0.08 })));
    return grid;
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   * @param {string} mark
   * @returns {SVGElement}
   */
  static stone([x, y], index, mark) {
    const colour = index % 2 === 0 ? "black" : "white";
    return svg(
      "g",
      { class: `stone ${colour} ${mark}`, transform: `translate(${x} ${y})` },
      svg("circle", { class: "shadow", cx: 0.04, cy: 0.06, r: 0.46 }),
      svg("circle", { class: "face", r: 0.46, fill: `url(#${colour}-stone)` }),
      svg("text", { class: index >= 99 ? "long" : "" }, String(index + 1)),
    );
  }
}
