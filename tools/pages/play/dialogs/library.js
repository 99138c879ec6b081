// The list of all games and studies, with the collections and the bin as folders.

import { byId, counted, html } from "#board/dom.js";
import { backupOf } from "#model/backup.js";
import { advance } from "#model/history.js";
import { dateOf, withDetails } from "#model/notes.js";
import { forExport } from "#model/stored.js";
import { treeOf, withOwnEngine, withProgress } from "#play/files.js";
import { kindName, storageTrouble } from "#play/heading.js";
import { complain } from "#play/notice.js";
import {
  bindClicks,
  button,
  dialog,
  download,
  enableIf,
  field,
  ignoreDoubleClicks,
  refill,
  setText,
  showIf,
} from "#play/widgets.js";

/** @import { App } from "#play/app.js" */
/** @import { Entry } from "#play/storage/shelf.js" */

/** @typedef {Entry & {isUnsaved?: boolean}} Listed */

const BIN = "bin";
const ROWS_AT_ONCE = 50;
const LETTERS_AT_ONCE = 500_000;
const WELCOME = "Every game that you play, open or write will be kept here.";
const KEPT = "The browser has promised to keep the library.";
const NOT_KEPT =
  "The browser has not promised to keep the library, and may clear it. Export all makes a copy.";

/**
 * @param {Listed} entry
 * @returns {string}
 */
function descriptionOf({ details, kind, moves, opening, changed, isCopy, isUnsaved }) {
  const parts = [
    isUnsaved && "NOT STORED",
    isCopy && "Version from a second tab",
    ...details,
    kindName(kind),
    counted(moves, "move"),
    opening,
    `changed ${dateOf(new Date(changed))}`,
  ];
  return parts.filter(Boolean).join(" \u00b7 ");
}

/**
 * @param {Listed} entry
 * @param {string[]} words In lower case.
 * @returns {boolean}
 */
function isFound({ title, details, kind, opening, comment, origin }, words) {
  const text = [title, ...details, kind.rule, opening, comment, origin.file]
    .join(" ")
    .toLowerCase();
  return words.every((word) => text.includes(word));
}

/**
 * @param {Listed} first
 * @param {Listed} second
 * @returns {number} It keeps each collection together, and the rest in their order.
 */
function inFileOrder(first, second) {
  const [a, b] = [first, second].map(({ origin }) => origin.collection ?? { id: "", number: 0 });
  return Number(a.id > b.id) - Number(a.id < b.id) || a.number - b.number;
}

export class LibraryDialog {
  /** @type {Listed[]} */
  entries = [];
  /** The id of a collection, or the bin. With none, the list has all else. */
  folder = "";
  shown = ROWS_AT_ONCE;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    bindClicks({
      library: async () => {
        field("search").value = "";
        await this.#reload("");
        // Whatever was opened while the list was read is the later wish.
        if (!document.querySelector("dialog[open]")) dialog("library-dialog").showModal();
      },
      "library-up": () => this.#show(""),
      "library-bin": () => this.#show(BIN),
      "library-more": () => this.#show(this.folder, this.shown + 4 * ROWS_AT_ONCE),
      "library-close": () => dialog("library-dialog").close(),
      "empty-bin": () => this.#emptyBin(),
      "export-all": () => withProgress((report) => this.#exportAll(report)).catch(complain),
    });
    ignoreDoubleClicks("#entries .go");
    field("search").oninput = () => this.#show(this.folder);
  }

  /** @param {string} folder */
  async #reload(folder) {
    const { desk } = this.app;
    this.entries = await desk.list();
    this.#show(folder, folder === this.folder ? this.shown : ROWS_AT_ONCE);
    const isKept = await navigator.storage?.persisted?.().catch(() => false);
    const promise = isKept ? KEPT : NOT_KEPT;
    setText(byId("library-state"), desk.fault ? `${storageTrouble(desk.fault)}.` : promise);
  }

  /** @param {() => Promise<unknown>} change */
  async #apply(change) {
    await change().catch(complain);
    this.app.update();
    await this.#reload(this.folder);
  }

  /**
   * @param {string} folder
   * @param {number} [shown]
   */
  #show(folder, shown = ROWS_AT_ONCE) {
    Object.assign(this, { folder, shown });
    const groups = this.#groups();
    const binned = this.entries.filter(({ isBinned }) => isBinned).length;
    const name = folder === BIN ? "Bin" : groups[0]?.[0].origin.file;
    setText(byId("library-title"), folder ? (name ?? "Collection") : "Library");
    setText(byId("library-bin"), `Bin (${binned})`);
    showIf({
      "library-up": folder,
      "library-bin": folder !== BIN,
      "empty-bin": folder === BIN,
      "library-more": groups.length > shown,
      "library-empty": groups.length === 0,
    });
    const hasWork = binned < this.entries.length || backupOf(this.app.progress.read());
    enableIf({ "export-all": hasWork, "empty-bin": binned });
    const bare = folder ? `The ${folder === BIN ? "bin" : "collection"} is empty.` : WELCOME;
    setText(byId("library-empty"), field("search").value ? "There is no such game." : bare);
    refill(
      byId("entries"),
      groups.slice(0, shown).map((group) => this.#row(group)),
    );
  }

  /** @returns {Listed[][]} A row each: one study, or a whole collection. */
  #groups() {
    const { folder } = this;
    const words = field("search").value.toLowerCase().match(/\S+/g) ?? [];
    const found = this.entries.filter(
      (entry) => Boolean(entry.isBinned) === (folder === BIN) && isFound(entry, words),
    );
    if (folder && folder !== BIN) {
      const games = found.filter(({ origin }) => origin.collection?.id === folder);
      return games.sort(inFileOrder).map((entry) => [entry]);
    }
    /** @type {Map<string, Listed[]>} */
    const groups = new Map();
    for (const entry of found) {
      const key = (words.length === 0 && entry.origin.collection?.id) || entry.id;
      if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
    }
    return [...groups.values()];
  }

  /**
   * @param {Listed[]} group
   * @returns {HTMLElement}
   */
  #row(group) {
    const { desk } = this.app;
    const [entry] = group;
    const ids = group.map(({ id }) => id);
    const folder = group.length > 1 && entry.origin.collection?.id;
    const title = folder ? (entry.origin.file ?? "Collection") : entry.title;
    const about = folder ? `A collection of ${counted(ids.length, "game")}` : descriptionOf(entry);
    const open = () => (folder ? this.#show(folder) : this.#open(entry.id));
    const opener = button("line", open, html("b", "", title), html("span", "quiet small", about));
    opener.setAttribute("aria-current", String(ids.includes(desk.sheet.id)));
    opener.toggleAttribute("disabled", Boolean(entry.isBinned));
    const row = html("li", "", opener);
    /** @type {(text: string, action: () => void) => void} */
    const offer = (text, action) =>
      row.append(Object.assign(button("go", action, text), { ariaLabel: `${text} ${title}` }));
    if (entry.isBinned) {
      offer("Restore", () => this.#apply(() => desk.bin(ids, false)));
    } else {
      if (!folder) offer("Rename", () => this.#rename(entry, row));
      offer("Delete", () => this.#delete(group));
    }
    return row;
  }

  /** @param {string} id */
  async #open(id) {
    try {
      await withProgress(() => this.app.open(id));
      dialog("library-dialog").close();
    } catch (fault) {
      complain(fault);
    }
  }

  /**
   * @param {Listed} entry
   * @param {HTMLElement} row
   */
  #rename({ id, title }, row) {
    const input = Object.assign(document.createElement("input"), { type: "text", value: title });
    input.ariaLabel = "The new name";
    const form = html("form", "", input, html("button", "main", "Save"));
    form.onsubmit = (event) => {
      event.preventDefault();
      const details = { title: input.value.trim() };
      this.#apply(() =>
        this.app.desk.change(id, (history) =>
          advance(history, withDetails(history.present, details), "the new name"),
        ),
      );
    };
    row.replaceChildren(form);
    input.select();
  }

  /** @param {Listed[]} group A full storage may have no room even to note that they are binned. */
  #delete(group) {
    const { desk } = this.app;
    const ids = group.map(({ id }) => id);
    if (!desk.fault) this.#apply(() => desk.bin(ids, true));
    else this.#discard(ids);
  }

  #emptyBin() {
    this.#discard(this.entries.filter(({ isBinned }) => isBinned).map(({ id }) => id));
  }

  /** @param {string[]} ids */
  #discard(ids) {
    const isSure = confirm(
      `Delete ${counted(ids.length, "game")} for good? This cannot be undone.`,
    );
    if (isSure) this.#apply(() => this.app.desk.discard(ids));
  }

  /** @param {(share: number) => void} onProgress */
  async #exportAll(onProgress) {
    const entries = this.entries
      .filter(({ isBinned }) => !isBinned)
      .reverse()
      .sort(inFileOrder);
    /** @type {Blob[]} */
    const parts = [];
    await withOwnEngine(async (engine) => {
      /** @type {Fivefold.TreeToWrite[]} */
      const trees = [];
      let letters = 0;
      const write = async () => {
        parts.push((await engine.write({ trees: trees.splice(0) }, { asBlob: true })).blob);
        letters = 0;
      };
      for (const [index, { id }] of entries.entries()) {
        for (const study of forExport(await this.app.desk.studyOf(id))) {
          const tree = await treeOf(study);
          const size = typeof tree.nodes === "string" ? tree.nodes.length : tree.nodes.size;
          if (trees.length > 0 && letters + size > LETTERS_AT_ONCE) await write();
          trees.push(tree);
          letters += size;
        }
        onProgress(index / entries.length);
      }
      const backup = backupOf(this.app.progress.read());
      if (backup) trees.push(await treeOf(backup));
      await write();
    });
    download("fivefold-library.sgf", ...parts);
  }
}
