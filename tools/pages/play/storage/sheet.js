// A study that is open in this tab: its history, and how much of it the library has.

import { FlatTree } from "#model/flat_tree.js";
import { newHistory } from "#model/history.js";
import { summaryOf } from "#model/stored.js";
import { isSameContent } from "#model/study.js";
import { fromStoredHistory, toStoredHistory } from "#model/trail.js";
import { nextTask } from "#play/widgets.js";

/** @import { History } from "#model/history.js" */
/** @import { Study } from "#model/study.js" */
/** @import { Deposit } from "#play/storage/shelf.js" */

/** @returns {string} */
export function newToken() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((each) => each.toString(36)).join("");
}

/**
 * @param {string} text
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<FlatTree>} Indexed in slices, which keep the page responsive.
 */
export async function flatTreeOf(text, onProgress) {
  const flat = new FlatTree(text);
  for (const share of flat.indexing()) {
    onProgress?.(share);
    await nextTask();
  }
  return flat;
}

export class Sheet {
  /**
   * @param {Study} study
   * @param {string} [id]
   */
  constructor(study, id = newToken()) {
    this.id = id;
    this.history = newHistory(study);
    this.revision = newToken();
    this.changed = Date.now();
    /** @type {string[]} The revision that the library has, and any on its way there. */
    this.replaces = [];
    this.isSaved = false;
    /** Whether the library has the text of its flat tree. */
    this.hasText = false;
    /** Where the local storage holds it until the library does. */
    this.keptAs = `unsaved ${this.revision}`;
  }

  /**
   * @param {Deposit} deposit
   * @param {boolean} isSaved
   * @param {FlatTree | null} [known] Its tree, if that has been indexed already.
   * @returns {Promise<Sheet>}
   */
  static async from({ entry, stored, text, replaces }, isSaved, known) {
    const history = fromStoredHistory(stored, known ?? (await flatTreeOf(text)));
    const sheet = Object.assign(new Sheet(history.present, entry.id), { history });
    const { revision, changed } = entry;
    return Object.assign(sheet, { revision, changed, replaces, isSaved, hasText: isSaved });
  }

  /** @returns {Study} */
  get study() {
    return this.history.present;
  }

  /** @param {History} history */
  follow(history) {
    if (!isSameContent(this.study, history.present)) {
      [this.revision, this.changed, this.isSaved] = [newToken(), Date.now(), false];
    }
    this.history = history;
  }

  /** @returns {Deposit} */
  deposit() {
    const { id, revision, changed, study, history } = this;
    const hasHistory = Boolean(history.past ?? history.future);
    const entry = { ...summaryOf(study), id, revision, changed, hasHistory };
    const text = study.flat?.text ?? "";
    return { entry, stored: toStoredHistory(history), text, replaces: [...this.replaces] };
  }
}
