// Bringing games to the page: text, files and links. Each becomes a new study in the library.

import { byId, counted } from "#board/dom.js";
import { learningIn } from "#model/backup.js";
import { FlatTree } from "#model/flat_tree.js";
import { stepTo } from "#model/study.js";
import { withLearning } from "#model/training.js";
import { studyOf, withOwnEngine, withProgress } from "#play/files.js";
import { storageTrouble } from "#play/heading.js";
import { complain, notify } from "#play/notice.js";
import { flatTreeOf, newToken } from "#play/storage/sheet.js";
import {
  bindClicks,
  button,
  capitalised,
  causeOf,
  dialog,
  field,
  inPageWords,
  showIf,
} from "#play/widgets.js";

/** @import { Study } from "#model/study.js" */
/** @import { App } from "#play/app.js" */

/**
 * @typedef {object} Source
 * @property {string | Blob} content
 * @property {Fivefold.ReadRequest} usual What counts where neither it nor the person says.
 */

const MOST_GAMES = 10_000;
const LINES_OF_MOVES = /^ *[a-z]\d.*\s+^ *[a-z]\d/im;
const ONE_GAME = "All lines are read as one game. Of a list of openings, open one line.";

/**
 * @param {string} id
 * @returns {string | undefined} What the person has entered under More.
 */
function entry(id) {
  return (dialog("open-dialog").open && field(id).value.trim()) || undefined;
}

function showDialog() {
  if (dialog("open-dialog").open) return;
  /** @type {HTMLFormElement} */ (field("pasted").form).reset();
  showIf({ languages: false });
  dialog("open-dialog").showModal();
}

export class OpenDialog {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const opener = dialog("open-dialog");
    bindClicks({ open: showDialog, "choose-file": () => byId("file").click() });
    opener.onsubmit = (event) => {
      if (event.submitter !== byId("open-text")) return;
      event.preventDefault();
      this.#openText(field("pasted").value);
    };
    // The browser cannot point at a bad number that is folded away.
    opener.addEventListener("invalid", () => byId("open-more").setAttribute("open", ""), true);
    field("file").onchange = () => {
      this.#openFile(field("file").files?.[0]);
      field("file").value = "";
    };
    addEventListener("paste", ({ clipboardData, target }) => {
      const isTyping = target instanceof Element && target.matches("textarea, [type=text]");
      if (!isTyping && !document.querySelector("dialog[open]")) this.#openData(clipboardData);
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const isTyping = event.target instanceof Element && event.target.matches("textarea");
      if (isTyping && !event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#openData(event.dataTransfer);
    });
    addEventListener("hashchange", () => this.openAddress());
  }

  /** The address is then cleared, or a reload would open it once more. */
  openAddress() {
    const { hash } = location;
    if (!hash) return;
    history.replaceState(null, "", location.pathname);
    try {
      const link = `fivefold.html${hash}`;
      this.app.referee.read(link); // refuses moves that are no game
      const file = this.app.referee.read(link, { flat: true });
      const [tree] = file.trees;
      this.app.begin(studyOf(file, tree, FlatTree.of(tree.nodes), {}), "analyse");
    } catch (fault) {
      complain(`The link cannot be opened: ${causeOf(fault)}`);
    }
  }

  /** @param {DataTransfer | null} data */
  async #openData(data) {
    const files = [...(data?.files ?? [])];
    if (files.length === 0) this.#openText(data?.getData("text") ?? "");
    for (const file of files) if (!(await this.#openFile(file))) break;
  }

  /** @param {string} content */
  #openText(content) {
    const { rule, width, height } = this.app.study.kind;
    // A link means the same to everyone, whatever game and settings they have.
    const isLink = /^\S+[./]\S+#\S+$/.test(content.trim());
    this.#open({ content, usual: isLink ? {} : { rule, width, height, rows: this.app.view.rows } });
  }

  /**
   * @param {File | undefined} file
   * @returns {Promise<boolean>}
   */
  async #openFile(file) {
    if (!file) return false;
    return this.#open({ content: file, usual: { name: file.name, rows: this.app.view.rows } });
  }

  /**
   * @param {Source} source
   * @param {string} [charset]
   * @returns {Promise<boolean>} Whether it was opened.
   */
  async #open(source, charset = entry("charset")) {
    const number = Number(entry("game-number") ?? 1);
    const depth = entry("move-count");
    const { app } = this;
    try {
      return await withProgress(async (onProgress) => {
        const file = await read(source, number, charset);
        if (file.needs_charset && !charset) return this.#askForLanguage(source);
        const remarks = this.#takeProgress(file);
        if (file.trees.length > 0) {
          remarks.push(...(await this.#adopt(file, number, source.usual.name, onProgress)));
        }
        if (depth) app.go(stepTo(app.study, Number(depth)));
        for (const open of document.querySelectorAll("dialog")) open.close();
        notify(remarks.join("\n"));
        return true;
      });
    } catch (fault) {
      complain(fault);
      return false;
    }
  }

  /**
   * @param {Source} source
   * @returns {false}
   */
  #askForLanguage(source) {
    showDialog();
    const choices = [...byId("charsets").querySelectorAll("option")].map(({ value, label }) => {
      const choice = button("", () => this.#open(source, value), label);
      return Object.assign(choice, { type: "button", title: value });
    });
    byId("language-choices").replaceChildren(...choices);
    showIf({ languages: true });
    return false;
  }

  /**
   * @param {Fivefold.FlatFile} file It loses the game that holds an export's training progress.
   * @returns {string[]} What the person should know.
   */
  #takeProgress(file) {
    try {
      const learning = learningIn(file.trees.at(-1)?.nodes ?? "");
      if (!learning) return [];
      this.app.progress.change((old) => withLearning(old, learning));
      file.trees.pop();
      --file.games;
      this.app.update();
      return ["The file's training progress is added to yours."];
    } catch (fault) {
      return [`The file's training progress cannot be read: ${causeOf(fault)}`];
    }
  }

  /**
   * @param {Fivefold.FlatFile} file
   * @param {number} number Of the game to show.
   * @param {string | undefined} name
   * @param {(share: number) => void} onProgress
   * @returns {Promise<string[]>} What the person should know.
   */
  async #adopt(file, number, name, onProgress) {
    const { app } = this;
    const { trees, games } = file;
    const tree = trees[Math.min(number, trees.length) - 1];
    const remarks = tree.warnings.map(inPageWords).map(capitalised);
    if (trees.length > 1) {
      const id = newToken();
      try {
        await app.desk.addAll(gamesOf(file, id, name), (count) => onProgress(count / games));
        await app.open(`${id} ${trees.indexOf(tree) + 1}`);
        return remarks;
      } catch (fault) {
        remarks.push(`${storageTrouble(fault)}, so the library lacks games of this file.`);
      }
    } else if (games > 1) {
      const most = counted(MOST_GAMES, "game");
      remarks.push(
        `This is game ${number} of ${games}. The library takes at most ${most} from a file; Open, under More, takes another.`,
      );
    }
    const flat = await flatTreeOf(tree.nodes, onProgress);
    app.begin(studyOf(file, tree, flat, { file: name }), "analyse");
    return remarks;
  }
}

/**
 * @param {Source} source
 * @param {number} game
 * @param {string | undefined} charset
 * @returns {Promise<Fivefold.FlatFile>} With all games, or with that one if they are too many.
 */
async function read({ content, usual }, game, charset) {
  const choices = { as_rule: entry("as-rule"), as_size: entry("as-size"), charset };
  const request = { ...usual, ...choices, flat: /** @type {const} */ (true) };
  return withOwnEngine(async (engine) => {
    const file = await engine.read(content, { ...request, game });
    if (file.file_format === "moves" || file.file_format === "link") {
      const isList = LINES_OF_MOVES.test(await new Blob([content]).text());
      if (isList) file.trees[0].warnings.push(ONE_GAME);
      // A record opens with any fault that it has, but typed moves that are no game are refused.
      await engine.read(content, { ...usual, ...choices }).catch((fault) => {
        throw isList ? new Error(`${causeOf(fault)}. ${ONE_GAME}`) : fault;
      });
    }
    const isCollection = file.games > 1 && file.games <= MOST_GAMES;
    return isCollection ? engine.read(content, { ...request, game: "all" }) : file;
  });
}

/**
 * @param {Fivefold.FlatFile} file
 * @param {string} id
 * @param {string | undefined} name
 * @returns {Generator<Study>}
 */
function* gamesOf(file, id, name) {
  for (const [index, tree] of file.trees.entries()) {
    const collection = { id, number: index + 1, size: file.trees.length };
    yield studyOf(file, tree, FlatTree.of(tree.nodes), { file: name, collection });
  }
}
