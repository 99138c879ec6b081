// The studies that are open in this tab, and their way into the library. Each edit is stored at
// once. What could not be stays here, and goes into the local storage when the page is left.

import { flatten } from "#model/flat_tree.js";
import { fromReleased } from "#model/released.js";
import { placed, placedLike } from "#model/stored.js";
import { isBlank, newStudy, PLAIN_KIND } from "#model/study.js";
import { allKept, keep, recall } from "#play/storage/local.js";
import { flatTreeOf, newToken, Sheet } from "#play/storage/sheet.js";
import { Shelf } from "#play/storage/shelf.js";
import { nextTask } from "#play/widgets.js";

/** @import { History } from "#model/history.js" */
/** @import { Study } from "#model/study.js" */
/** @import { Deposit, Entry } from "#play/storage/shelf.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} onSaved After each attempt.
 * @property {() => void} onCopied Another tab had changed the study too.
 * @property {() => void} onOvertaken The study that is shown is now another tab's version.
 * @property {() => void} onCleared The study that was shown has been deleted.
 * @property {(name: string, text: string, fault: unknown) => void} onUnreadable
 */

/** Of the saved studies, so many stay in memory. */
const MOST_SHEETS = 8;
const ADDED_AT_ONCE = 100;
/** As the first page named them, the older first. */
const RELEASED_NAMES = ["earlier game", "game"];

export class Desk {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.shelf = new Shelf();
    this.sheet = Object.assign(new Sheet(newStudy(PLAIN_KIND)), { isSaved: true });
    /** @type {Sheet[]} The latest last. */
    this.sheets = [this.sheet];
    /** @type {unknown} Why the last attempt to save failed, if it did. */
    this.fault = null;
    /** @type {Promise<boolean> | null} Whether the browser has promised to keep the library. */
    this.promise = null;
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
    /** How often this tab has moved studies into the bin, out of it, or out of the library. */
    this.refilings = 0;
    this.channel = new BroadcastChannel("fivefold");
  }

  /** @returns {Promise<string | undefined>} The tab that was last shown, with its study. */
  async restore() {
    const migrated = await this.#recover();
    const place = recall("place", "sessionStorage") ?? recall("place");
    const last = migrated?.sheet ?? (place && (await this.#sheetOf(place.id).catch(() => null)));
    if (last) this.#turnTo(last);
    if (last && !migrated) last.history = { ...last.history, present: placed(last.study, place) };
    this.#watch();
    this.save();
    return migrated?.tab ?? place?.tab;
  }

  /** @param {string} tab */
  keepPlace(tab) {
    const { way, depth, symmetry } = this.sheet.study;
    const place = { format: 1, id: this.sheet.id, way, depth, symmetry, tab };
    keep("place", place, "sessionStorage");
    keep("place", place);
  }

  /** @param {History} history Of the study that is shown. */
  follow(history) {
    const { revision } = this.sheet;
    this.sheet.follow(history);
    if (this.sheet.revision !== revision) this.save();
  }

  /** @param {Study} study A new one, which is then shown. */
  add(study) {
    this.#turnTo(new Sheet(study));
    this.save();
  }

  /**
   * @param {Iterable<Study>} studies Of a collection.
   * @param {(count: number) => void} onProgress
   */
  async addAll(studies, onProgress) {
    /** @type {Deposit[]} */
    let batch = [];
    let count = 0;
    for (const study of studies) {
      batch.push(new Sheet(study, idInCollection(study, 0)).deposit());
      if (++count % ADDED_AT_ONCE > 0) continue;
      await this.shelf.addAll(batch);
      batch = [];
      onProgress(count);
      await nextTask();
    }
    await this.shelf.addAll(batch);
  }

  /** @param {Study} study A new one, with nodes of others. It is stored with a text of its own. */
  addToBin(study) {
    return this.#inTurn(async () => {
      await nextTask();
      const text = flatten(study.root);
      await nextTask();
      const flat = await flatTreeOf(text);
      const deposit = new Sheet({ ...study, flat, root: flat.node(0) }).deposit();
      await this.shelf.addAll([{ ...deposit, entry: { ...deposit.entry, isBinned: true } }]);
    });
  }

  /** @param {string} id Of the study to show. */
  async open(id) {
    const sheet = await this.#sheetOf(id);
    await this.#inTurn(() => this.#catchUp(sheet));
    this.#turnTo(sheet);
  }

  /**
   * @param {string} id
   * @returns {Promise<Study>} As it is now, which may be more than the library has.
   */
  async studyOf(id) {
    const unsaved = this.sheets.find((sheet) => sheet.id === id && !sheet.isSaved);
    return (unsaved ?? (await this.#load(id))).study;
  }

  /**
   * @param {string} id
   * @param {(history: History) => History} change
   */
  async change(id, change) {
    const isOpen = this.sheets.some((each) => each.id === id);
    const sheet = await this.#sheetOf(id);
    if (!isOpen) this.sheets.unshift(sheet);
    sheet.follow(change(sheet.history));
    await this.save();
  }

  /** @returns {Promise<(Entry & {isUnsaved?: boolean})[]>} The latest first. */
  async list() {
    await this.queue;
    const stored = await this.shelf.list().catch(() => []);
    const unsaved = this.sheets
      .filter(({ isSaved }) => !isSaved)
      .map((sheet) => ({ ...sheet.deposit().entry, isUnsaved: true }));
    return [...unsaved, ...stored.filter(({ id }) => !unsaved.some((entry) => entry.id === id))]
      .filter(({ isBlank, hasHistory }) => !isBlank || hasHistory)
      .sort((a, b) => b.changed - a.changed);
  }

  /**
   * @param {string[]} ids
   * @param {boolean} isBinned
   */
  async bin(ids, isBinned) {
    await this.#inTurn(() => this.shelf.refile(ids, (entry) => ({ ...entry, isBinned })));
    ++this.refilings;
    if (isBinned) this.#leave(ids);
  }

  /** @param {string[]} ids They are gone for good. */
  async discard(ids) {
    this.#leave(ids);
    for (const { id, keptAs } of this.sheets) if (ids.includes(id)) keep(keptAs, null);
    this.sheets = this.sheets.filter(({ id }) => !ids.includes(id));
    await this.#inTurn(() => this.shelf.refile(ids, () => null)).finally(() => this.save());
    ++this.refilings;
  }

  /** @returns {Promise<void>} It never rejects: `fault` tells. */
  save() {
    return this.#inTurn(async () => {
      let fault = null;
      for (const sheet of this.sheets.filter(({ isSaved }) => !isSaved)) {
        try {
          await this.#store(sheet);
        } catch (cause) {
          fault = cause ?? new Error("the browser gave no reason");
        }
      }
      this.fault = fault;
      this.listener.onSaved();
    });
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} work
   * @returns {Promise<Result>}
   */
  #inTurn(work) {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** @param {Sheet} sheet */
  async #store(sheet) {
    const deposit = sheet.deposit();
    const { revision } = deposit.entry;
    if (!sheet.replaces.includes(revision)) sheet.replaces = [...sheet.replaces, revision];
    const id = await this.shelf.put(deposit);
    const isCopy = id !== sheet.id;
    Object.assign(sheet, { id, replaces: [revision], isSaved: sheet.revision === revision });
    sheet.hasText = true;
    keep(sheet.keptAs, null);
    sheet.keptAs = `unsaved ${newToken()}`;
    if (document.hidden) this.#keepUnsaved();
    this.channel.postMessage(id);
    if (isCopy) this.listener.onCopied();
    if (!deposit.entry.isBlank) this.promise ??= navigator.storage?.persist?.().catch(() => false);
  }

  /**
   * @param {string} id
   * @returns {Promise<Sheet>}
   */
  async #load(id) {
    const deposit = await this.shelf.take(id);
    if (!deposit) throw new Error("That game is no longer in the library.");
    return Sheet.from(deposit, true);
  }

  /**
   * @param {string} id
   * @returns {Promise<Sheet>}
   */
  async #sheetOf(id) {
    return this.sheets.findLast((sheet) => sheet.id === id) ?? this.#load(id);
  }

  /** @param {Sheet} sheet */
  #turnTo(sheet) {
    const left = this.sheet;
    this.sheet = sheet;
    const isLitter =
      left !== sheet && isBlank(left.study) && !left.history.past && !left.history.future;
    this.sheets = [...this.sheets.filter((each) => each !== sheet), sheet].filter(
      (each, index, all) =>
        !(isLitter && each === left) && (!each.isSaved || index >= all.length - MOST_SHEETS),
    );
    if (!isLitter) return;
    keep(left.keptAs, null);
    this.#inTurn(() => this.shelf.refile([left.id], (entry) => (entry.isBlank ? null : entry)));
  }

  /** @param {string[]} ids If one of them is shown, an empty board takes its place. */
  #leave(ids) {
    if (!ids.includes(this.sheet.id)) return;
    const { rule, width, height } = this.sheet.study.kind;
    this.#turnTo(Object.assign(new Sheet(newStudy({ rule, width, height })), { isSaved: true }));
    this.listener.onCleared();
  }

  /**
   * Takes over what another tab has stored, with its history.
   * @param {Sheet} sheet
   */
  async #catchUp(sheet) {
    const { revision } = sheet;
    const entry = sheet.isSaved && (await this.shelf.entry(sheet.id).catch(() => null));
    if (!entry || entry.revision === revision) return;
    const deposit = await this.shelf.take(sheet.id);
    const newer = deposit && (await Sheet.from(deposit, true, sheet.study.flat));
    if (!newer || sheet.revision !== revision) return;
    const present = placedLike(newer.study, sheet.study);
    Object.assign(sheet, newer, { history: { ...newer.history, present } });
    if (sheet === this.sheet) this.listener.onOvertaken();
  }

  /** @returns {boolean} Whether all that is unsaved is now in the local storage. */
  #keepUnsaved() {
    const unsaved = this.sheets.filter(({ isSaved }) => !isSaved);
    return unsaved
      .map((sheet) => {
        const deposit = sheet.deposit();
        // A long text will not fit, but the library has it unless the study is quite new.
        return (
          keep(sheet.keptAs, deposit) ||
          (sheet.hasText && keep(sheet.keptAs, { ...deposit, text: null }))
        );
      })
      .every(Boolean);
  }

  #watch() {
    const catchUp = () => this.#inTurn(() => this.#catchUp(this.sheet));
    this.channel.onmessage = ({ data }) => data === this.sheet.id && catchUp();
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#keepUnsaved() : catchUp(),
    );
    addEventListener("pagehide", () => this.#keepUnsaved());
    addEventListener("beforeunload", (event) => this.#keepUnsaved() || event.preventDefault());
  }

  /**
   * Takes up what the local storage holds: unsaved studies, and the games of the first page.
   * @returns {Promise<{sheet: Sheet, tab: string} | undefined>} The game that was on that page.
   */
  async #recover() {
    const kept = allKept();
    const unsaved = [...kept.keys()].filter((name) => name.startsWith("unsaved "));
    let migrated;
    for (const name of [...unsaved, ...RELEASED_NAMES.filter((each) => kept.has(each))]) {
      const text = kept.get(name) ?? "";
      try {
        const value = JSON.parse(text);
        const old = value.entry ? null : fromReleased(value);
        if (!old) value.text ??= (await this.shelf.take(value.entry.id))?.text;
        const sheet = old ? new Sheet(old.study) : await Sheet.from(value, false);
        this.sheets.push(Object.assign(sheet, { keptAs: name }));
        if (old && name === "game") migrated = { sheet, tab: old.tab };
      } catch (fault) {
        this.listener.onUnreadable(name, text, fault);
      }
    }
    return migrated;
  }
}

/**
 * @param {Study} study A game of a collection.
 * @param {number} offset
 * @returns {string} The id of the game so many places on.
 */
export function idInCollection({ origin: { collection } }, offset) {
  return collection ? `${collection.id} ${collection.number + offset}` : newToken();
}
