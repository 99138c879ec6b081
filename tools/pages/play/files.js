// Studies from files and to files. The engine's reader and writers know the formats.

import createEngine from "fivefold";
import { flatten } from "#model/flat_tree.js";
import { titleOf } from "#model/stored.js";
import { newStudy, stepTo } from "#model/study.js";
import { nextTask, showIf } from "#play/widgets.js";

/** @import { FlatTree } from "#model/flat_tree.js" */
/** @import { Origin, Study } from "#model/study.js" */

const LETTERS_AT_ONCE = 1 << 19;

/**
 * Files neither wait for a search nor end one, and the memory that they take is given back.
 * @template Result
 * @param {(engine: Fivefold.Engine) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
export async function withOwnEngine(work) {
  const engine = await createEngine();
  try {
    return await work(engine);
  } finally {
    engine.close();
  }
}

/**
 * Shows a bar at the top of the page, and in a dialog that covers it, until the work is done.
 * @template Result
 * @param {(onProgress: (share: number) => void) => Promise<Result>} work Until it reports a share,
 *   the bar only moves to and fro.
 * @returns {Promise<Result>}
 */
export async function withProgress(work) {
  const bars = [...document.querySelectorAll("progress.busy")];
  /** @param {boolean} isShown */
  const show = (isShown) => showIf(Object.fromEntries(bars.map(({ id }) => [id, isShown])));
  for (const bar of bars) bar.removeAttribute("value");
  show(true);
  try {
    return await work((share) => {
      for (const bar of bars) bar.setAttribute("value", String(share));
    });
  } finally {
    show(false);
  }
}

/**
 * @param {Fivefold.FlatFile} file
 * @param {Fivefold.FlatTree} tree One of its trees.
 * @param {FlatTree} flat The nodes of that.
 * @param {Origin} origin
 * @returns {Study} A library at its start, and a game at its end.
 */
export function studyOf({ file_format, charset }, tree, flat, origin) {
  const { rule, width, height, rule_assumed } = tree;
  const followsMirrors = file_format === "lib";
  const content = { flat, followsMirrors, origin: { ...origin, charset } };
  const study = newStudy({ rule, width, height, rule_assumed }, content);
  return followsMirrors ? study : stepTo(study, Infinity);
}

/**
 * @param {Study} study
 * @returns {Promise<Fivefold.TreeToWrite>} Large nodes are a Blob, made in slices, which keep the
 *   page responsive.
 */
export async function treeOf({ kind, root }) {
  const text = flatten(root);
  if (text.length <= LETTERS_AT_ONCE) return { ...kind, nodes: text };
  const slices = [];
  for (let start = 0, end = 0; start < text.length; start = end) {
    await nextTask();
    // A cut after a record splits no letter.
    end = text.indexOf(";", start + LETTERS_AT_ONCE) + 1 || text.length;
    slices.push(new Blob([text.slice(start, end)]));
  }
  return { ...kind, nodes: new Blob(slices) };
}

/**
 * @param {Study} study
 * @returns {string} Without an extension.
 */
export function fileNameOf(study) {
  const { file, collection } = study.origin;
  const name = file && !collection ? file.replace(/\.\w+$/, "") : titleOf(study);
  return name.replace(/[^\p{L}\p{N}_ -]+/gu, "-").slice(0, 80);
}
