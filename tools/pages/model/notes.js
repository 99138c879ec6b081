// What people write into a study: comments, labels, marks, and the details of the game.

import { wayHere } from "#model/study.js";
import { changedAt, nodeAt, textOf, valuesOf, withValues } from "#model/tree.js";

/** @import { Study } from "#model/study.js" */
/** @import { Point, TreeNode, Way } from "#model/tree.js" */

/** @typedef {keyof typeof DETAILS} Detail */

/** A triangle, a square, a circle and a cross. */
export const SHAPES = ["TR", "SQ", "CR", "MA"];

export const DETAILS = {
  title: "GN",
  black: "PB",
  white: "PW",
  event: "EV",
  date: "DT",
  result: "RE",
};

/**
 * @param {Study} study
 * @param {Way} way
 * @param {string} name
 * @param {(values: string[]) => string[]} change
 * @returns {Study} The same one, if the values are.
 */
function withChanged(study, way, name, change) {
  const node = nodeAt(study.root, way);
  const old = valuesOf(node, name);
  const values = change(old);
  if (JSON.stringify(values) === JSON.stringify(old)) return study;
  const properties = withValues(node.properties, name, values);
  return { ...study, root: changedAt(study.root, way, { properties }) };
}

/**
 * @param {Study} study
 * @param {string} text
 * @returns {Study}
 */
export function withComment(study, text) {
  return withChanged(study, wayHere(study), "C", () => (text ? [text] : []));
}

/**
 * @param {TreeNode} node
 * @returns {Map<Point, string>}
 */
export function labelsOf(node) {
  return new Map(valuesOf(node, "LB").map((value) => [value.slice(0, 2), value.slice(3)]));
}

/**
 * @param {Study} study
 * @param {Point} point
 * @param {string} text Empty to remove the label.
 * @returns {Study}
 */
export function withLabel(study, point, text) {
  return withChanged(study, wayHere(study), "LB", (values) => [
    ...values.filter((value) => !value.startsWith(point)),
    ...(text ? [`${point}:${text}`] : []),
  ]);
}

/**
 * @param {TreeNode} node
 * @returns {string} The first letter that is no label there yet.
 */
export function freeLabel(node) {
  const used = [...labelsOf(node).values()];
  return [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].find((letter) => !used.includes(letter)) ?? "?";
}

/**
 * @param {TreeNode} node
 * @returns {Map<Point, string>}
 */
export function shapesOf({ properties }) {
  const marks = properties.filter(([name]) => SHAPES.includes(name));
  return new Map(marks.map(([shape, point]) => [point, shape]));
}

/**
 * @param {Study} study
 * @param {Point} point
 * @param {string} shape
 * @returns {Study} With this shape in place of any other, or without it if it was there.
 */
export function toggleShape(study, point, shape) {
  /** @type {(before: Study, name: string) => Study} */
  const toggle = (before, name) =>
    withChanged(before, wayHere(study), name, (points) =>
      name === shape && !points.includes(point)
        ? [...points, point]
        : points.filter((each) => each !== point),
    );
  return SHAPES.reduce(toggle, study);
}

/**
 * @param {Study} study
 * @returns {Study} With RenLib's mark on the move that is shown, or without it if it was there.
 */
export function toggleStar(study) {
  return withChanged(study, wayHere(study), "HO", (values) => (values.length > 0 ? [] : ["1"]));
}

/**
 * @param {Study} study
 * @returns {Record<Detail, string>}
 */
export function detailsOf({ root }) {
  const entries = Object.entries(DETAILS).map(([key, name]) => [key, textOf(root, name)]);
  return Object.fromEntries(entries);
}

/**
 * @param {Date} day
 * @returns {string} As in "2025-01-31", by the local calendar.
 */
export function dateOf(day) {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * @param {Study} study
 * @param {Partial<Record<Detail, string>>} details
 * @returns {Study}
 */
export function withDetails(study, details) {
  /** @type {(before: Study, entry: [string, string]) => Study} */
  const set = (before, [key, text]) =>
    withChanged(before, [], DETAILS[/** @type {Detail} */ (key)], () => (text ? [text] : []));
  return Object.entries(details).reduce(set, study);
}
