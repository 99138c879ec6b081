// The library, in the browser's IndexedDB. Each study has an entry for the list, its stored form,
// and the text of the tree that was read, which is written only once.

/** @import { Summary } from "#model/stored.js" */
/** @import { StoredHistory } from "#model/trail.js" */

/**
 * @typedef {object} Filing
 * @property {string} id
 * @property {string} revision New with each edit.
 * @property {number} changed When, as Date.now() gives it.
 * @property {boolean} [hasHistory] Whether undo or redo can fill it again, if it is blank.
 * @property {boolean} [isCopy] Whether it was split off because two tabs edited at once.
 * @property {boolean} [isBinned]
 *
 * @typedef {Summary & Filing} Entry
 *
 * @typedef {object} Deposit
 * @property {Entry} entry
 * @property {StoredHistory} stored
 * @property {string} text
 * @property {string[]} replaces The revisions that it has grown from.
 */

const STORES = ["entries", "studies", "texts"];
const ENTRIES_AT_ONCE = 1000;
const LETTERS_AT_ONCE = 1 << 20;

/**
 * @template Value
 * @param {IDBRequest<Value>} request
 * @returns {Promise<Value>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * A long text goes in slices, each in a task of its own, which keep the page responsive. The first
 * lies under the id, and the others under the id and their start.
 * @param {IDBObjectStore} texts
 * @param {string} id
 * @param {string} text
 */
async function putText(texts, id, text) {
  let request = texts.put(text.slice(0, LETTERS_AT_ONCE), id);
  for (let start = LETTERS_AT_ONCE; start < text.length; start += LETTERS_AT_ONCE) {
    await resultOf(request);
    request = texts.put(text.slice(start, start + LETTERS_AT_ONCE), [id, start]);
  }
}

/**
 * @param {IDBObjectStore} texts
 * @param {string} id
 * @returns {Promise<string>}
 */
async function takeText(texts, id) {
  let text = (await resultOf(texts.get(id))) ?? "";
  for (let slice = text; slice.length === LETTERS_AT_ONCE; text += slice) {
    slice = (await resultOf(texts.get([id, text.length]))) ?? "";
  }
  return text;
}

/** @returns {Promise<IDBDatabase>} */
async function openDatabase() {
  const request = indexedDB.open("fivefold", 1);
  request.onupgradeneeded = () => {
    for (const name of STORES) request.result.createObjectStore(name);
  };
  return resultOf(request);
}

export class Shelf {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;

  /** @returns {Promise<Entry[]>} */
  async list() {
    /** @type {Entry[]} */
    const all = [];
    for (let count = ENTRIES_AT_ONCE; count === ENTRIES_AT_ONCE; ) {
      const after = IDBKeyRange.lowerBound(all.at(-1)?.id ?? "", true);
      const some = await this.#run("readonly", (entries) =>
        resultOf(entries.getAll(after, ENTRIES_AT_ONCE)),
      );
      all.push(...some);
      count = some.length;
    }
    return all;
  }

  /**
   * @param {string} id
   * @returns {Promise<Entry | undefined>}
   */
  entry(id) {
    return this.#run("readonly", (entries) => resultOf(entries.get(id)));
  }

  /**
   * @param {string} id
   * @returns {Promise<Deposit | undefined>}
   */
  async take(id) {
    const [entry, stored, text] = await this.#run("readonly", (entries, studies, texts) =>
      Promise.all([resultOf(entries.get(id)), resultOf(studies.get(id)), takeText(texts, id)]),
    );
    return entry && { entry, stored, text, replaces: [entry.revision] };
  }

  /**
   * A study that another tab has changed meanwhile is left alone, and this one becomes a copy.
   * @param {Deposit} deposit
   * @returns {Promise<string>} The id under which it lies.
   */
  put({ entry, stored, text, replaces }) {
    return this.#run("readwrite", async (entries, studies, texts) => {
      /** @type {Entry | undefined} */
      const found = await resultOf(entries.get(entry.id));
      const isRival = found && ![entry.revision, ...replaces].includes(found.revision);
      const id = isRival ? `${entry.revision}-copy` : entry.id;
      entries.put({ ...entry, id, isCopy: Boolean(isRival || found?.isCopy) }, id);
      studies.put(stored, id);
      if (!found || isRival) await putText(texts, id, text);
      return id;
    });
  }

  /** @param {Deposit[]} deposits Of new studies. */
  addAll(deposits) {
    return this.#run("readwrite", async (entries, studies, texts) => {
      for (const { entry, stored, text } of deposits) {
        entries.add(entry, entry.id);
        studies.add(stored, entry.id);
        await putText(texts, entry.id, text);
      }
    });
  }

  /**
   * @param {string[]} ids
   * @param {(entry: Entry) => Entry | null} change With null, the study is gone for good.
   */
  refile(ids, change) {
    return this.#run("readwrite", async (entries, studies, texts) => {
      for (const id of ids) {
        const found = await resultOf(entries.get(id));
        const entry = found && change(found);
        if (entry) {
          entries.put(entry, id);
        } else {
          for (const store of [entries, studies, texts]) store.delete(id);
          texts.delete(IDBKeyRange.bound([id, 0], [id, Infinity]));
        }
      }
    });
  }

  /**
   * @template Result
   * @param {IDBTransactionMode} mode
   * @param {(...stores: IDBObjectStore[]) => Promise<Result>} work
   * @returns {Promise<Result>} Once all of it is stored. Otherwise none of it is.
   */
  async #run(mode, work) {
    /** @type {IDBTransaction} */
    let transaction;
    try {
      this.#database ??= openDatabase();
      transaction = (await this.#database).transaction(STORES, mode);
    } catch (fault) {
      // Browsers close the connection of a tab that has slept, so the next try opens another.
      this.#database = null;
      throw fault;
    }
    const end = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const result = work(...STORES.map((name) => transaction.objectStore(name))).catch((fault) => {
      if (!transaction.error) transaction.abort();
      throw fault;
    });
    return (await Promise.all([result, end]))[0];
  }
}
