// What is drawn on the board besides its stones.

import { crossAt } from "#board/board.js";
import { svg } from "#board/dom.js";
import { labelsOf, shapesOf } from "#model/notes.js";
import { playedStones } from "#model/stones.js";
import { mirroredMoves, nodeHere } from "#model/study.js";

/** @import { Cell } from "#model/notation.js" */
/** @import { Orientation } from "#model/orientation.js" */
/** @import { Colour, Stone } from "#model/stones.js" */
/** @import { App } from "#play/app.js" */
/** @import { Scene } from "#play/table.js" */

/** @type {Record<string, string>} */
const OUTLINES = {
  TR: "M0-.28 .26.18H-.26Z",
  SQ: "M-.21-.21H.21V.21H-.21Z",
  CR: "M-.23 0a.23.23 0 1 0 .46 0a.23.23 0 1 0-.46 0",
  MA: "M-.2-.2 .2.2M-.2.2 .2-.2",
};
export const LABEL_LETTERS = 4;

/**
 * @param {Cell} cell
 * @param {string} className
 * @param {string} text
 * @param {number} r
 * @returns {SVGElement}
 */
export function badgeAt(cell, className, text, r) {
  const place = { class: className, transform: `translate(${cell})` };
  const squeezed = { textLength: 1.75 * r, lengthAdjust: "spacingAndGlyphs" };
  return svg("g", place, svg("circle", { r }), svg("text", text.length > 3 ? squeezed : {}, text));
}

/**
 * @param {Orientation} view
 * @param {string[]} moves That do what was asked.
 * @param {string[]} undecided That may. They can be among the others.
 * @returns {SVGElement[]} A frame around each, which leaves a stone there in sight.
 */
export function framesAt({ notation }, moves, undecided) {
  return [...new Set([...moves, ...undecided])].map((move) => {
    const [[x, y]] = notation.parse(move);
    const box = { x: x - 0.46, y: y - 0.46, width: 0.92, height: 0.92, rx: 0.12 };
    return svg("rect", { class: undecided.includes(move) ? "frame undecided" : "frame", ...box });
  });
}

/**
 * @param {Cell} cell
 * @returns {SVGElement} The mark of a move that is left out.
 */
export function barAt(cell) {
  const cross = crossAt(cell);
  cross.classList.add("barred");
  return cross;
}

/**
 * @param {Stone[]} stones
 * @param {Cell[]} line
 * @param {Colour} mover
 * @returns {Stone[]} With the line played out, and only its stones numbered.
 */
export function withLine(stones, line, mover) {
  return [
    ...stones.map(({ cell, colour }) => ({ cell, colour })),
    ...playedStones(line, mover).map((stone) => ({ ...stone, mark: "in-line" })),
  ];
}

/**
 * The winning five and the forbidden points.
 * @param {Scene} scene
 * @param {App} app
 * @param {Pick<Fivefold.Description, "five" | "forbidden">} [facts] If not those of its position.
 * @returns {Scene}
 */
export function withVerdicts(scene, app, { five, forbidden } = app.facts) {
  const { notation } = app.view;
  const crosses = forbidden.map(({ cell }) => crossAt(notation.parse(cell)[0]));
  const remarks = new Map(scene.remarks);
  for (const { cell, foul } of forbidden) remarks.set(cell, `forbidden: ${foul}`);
  const marks = [...(scene.marks ?? []), ...crosses];
  return { ...scene, five: notation.parse(five.join("")), marks, remarks };
}

/**
 * The study's labels and shapes, and a dot for each move that it has here.
 * @param {Scene} scene
 * @param {App} app
 * @returns {Scene}
 */
export function withNotes(scene, { study, view, position, tab }) {
  if (!tab.showsNotes) return scene;
  const node = nodeHere(study);
  const [labels, shapes] = [labelsOf(node), shapesOf(node)];
  const remarks = new Map(scene.remarks);
  const marks = [...(scene.marks ?? [])];
  /** @type {(point: string, className: string, label?: string) => void} */
  const add = (point, className, label = "") => {
    const text = [...label].slice(0, LABEL_LETTERS).join("");
    const radius = label ? 0.3 + 0.03 * text.length : 0.16;
    // A dot makes way for the text of a badge.
    const kind = !label && scene.remarks?.has(view.name(point)) ? `${className} beside` : className;
    marks.push(badgeAt(view.cell(point), kind, text, radius));
    if (label) remarks.set(view.name(point), `${position.stones.get(point) ?? "empty"}, ${label}`);
  };
  for (const { point } of node.children) {
    if (point && !labels.has(point) && !shapes.has(point)) add(point, "variation");
  }
  for (const [image, { point }] of mirroredMoves(study)) {
    if (!labels.has(image)) add(image, "variation mirrored", labels.get(point));
  }
  for (const [point, label] of labels) add(point, "label", label);
  for (const [point, shape] of shapes) {
    const className = `shape on-${position.stones.get(point) ?? "wood"}`;
    const transform = `translate(${view.cell(point)})`;
    marks.push(svg("path", { class: className, d: OUTLINES[shape], transform }));
  }
  const covered = new Set([...labels.keys(), ...shapes.keys()]);
  const stones = scene.stones.map((stone) =>
    covered.has(view.point(stone.cell)) ? { ...stone, number: undefined } : stone,
  );
  return { ...scene, stones, marks, remarks };
}
