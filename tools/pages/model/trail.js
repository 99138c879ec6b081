// A history as plain data, so that undo and redo outlast a reload. Each step holds only the pieces
// in which its tree differs from that of the step before.

import { piecesOf } from "#model/flat_tree.js";
import { fromStored, toStored } from "#model/stored.js";

/** @import { FlatTree, Piece } from "#model/flat_tree.js" */
/** @import { History, Step } from "#model/history.js" */
/** @import { StoredStudy } from "#model/stored.js" */
/** @import { Study } from "#model/study.js" */

/**
 * @typedef {StoredStudy & {name: string, head: number, tail: number}} StoredStep
 *   Its pieces go between so many of the nearer study's first and last ones.
 * @typedef {StoredStudy & {past?: StoredStep[], future?: StoredStep[]}} StoredHistory
 */

export const MOST_STORED_STEPS = 300;

/** @type {WeakMap<Step, StoredStep[]>} Steps never change, so each is worked out only once. */
const storedBeyond = new WeakMap();

/**
 * @param {Piece} a
 * @param {Piece} b
 * @returns {boolean}
 */
function isSamePiece(a, b) {
  return typeof a === "number" || typeof b === "number" ? a === b : a[0] === b[0] && a[1] === b[1];
}

/**
 * @param {Study} near
 * @param {Step | null} step
 * @param {number} [room]
 * @returns {StoredStep[]} The nearest first.
 */
function storedSteps(near, step, room = MOST_STORED_STEPS) {
  if (!step || room === 0) return [];
  const [old, stored] = [piecesOf(near.root), toStored(step.study)];
  const { pieces } = stored;
  const shared = Math.min(old.length, pieces.length);
  let [head, tail] = [0, 0];
  while (head < shared && isSamePiece(old[head], pieces[head])) ++head;
  while (
    head + tail < shared &&
    isSamePiece(old[old.length - 1 - tail], pieces[pieces.length - 1 - tail])
  ) {
    ++tail;
  }
  const beyond = storedBeyond.get(step) ?? storedSteps(step.study, step.beyond, room - 1);
  storedBeyond.set(step, beyond);
  const own = pieces.slice(head, pieces.length - tail);
  return [{ ...stored, name: step.name, head, tail, pieces: own }, ...beyond.slice(0, room - 1)];
}

/**
 * @param {Piece[]} near
 * @param {StoredStep[]} steps
 * @param {FlatTree} flat
 * @returns {Step | null} Those beyond it become studies only when they are reached.
 */
function stepFrom(near, [first, ...rest], flat) {
  if (!first) return null;
  const { name, head, tail, ...stored } = first;
  const pieces = [...near.slice(0, head), ...stored.pieces, ...near.slice(near.length - tail)];
  const step = {
    name,
    study: fromStored({ ...stored, pieces }, flat),
    get beyond() {
      return stepFrom(pieces, rest, flat);
    },
  };
  storedBeyond.set(step, rest);
  return step;
}

/**
 * @param {History} history
 * @returns {StoredHistory}
 */
export function toStoredHistory({ present, past, future }) {
  const steps = { past: storedSteps(present, past), future: storedSteps(present, future) };
  return { ...toStored(present), ...steps };
}

/**
 * @param {StoredHistory} stored
 * @param {FlatTree} flat
 * @returns {History}
 */
export function fromStoredHistory({ past = [], future = [], ...stored }, flat) {
  return {
    present: fromStored(stored, flat),
    past: stepFrom(stored.pieces, past, flat),
    future: stepFrom(stored.pieces, future, flat),
  };
}
