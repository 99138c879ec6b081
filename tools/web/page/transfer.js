// Bringing games to the page and taking them away: text, files and links.

const PLAIN_KIND = { rule: "freestyle", width: 15, height: 15 };

/**
 * The moves follow the "#", where the command line reads them too, and all else is in the query.
 * @param {Study} study
 * @returns {string}
 */
function linkTo(study) {
  const { rule, width, height, set_up, moves } = new Study(study.position(), "top").position();
  const query = new URLSearchParams();
  if (rule !== PLAIN_KIND.rule) query.set("rule", rule);
  if (width !== PLAIN_KIND.width || height !== width) query.set("size", `${width}x${height}`);
  for (const [key, value] of Object.entries(set_up ?? {})) query.set(key, value);
  const link = new URL(location.href);
  [link.search, link.hash] = [String(query), moves];
  return link.href;
}

/**
 * @param {URL} link
 * @returns {Fivefold.Position}
 */
function positionInLink({ searchParams: query, hash }) {
  const [width, height = width] = (query.get("size") ?? "15").split("x").map(Number);
  if (!Number.isInteger(width + height)) throw new Error("the size is not such as 15 or 20x10");
  const to_move = /** @type {Colour | null} */ (query.get("to_move"));
  const [black, white] = [query.get("black") ?? "", query.get("white") ?? ""];
  const set_up = to_move || black || white ? { black, white, to_move: to_move ?? "black" } : null;
  const moves = decodeURIComponent(hash.slice(1));
  return { rule: query.get("rule") ?? PLAIN_KIND.rule, width, height, set_up, moves };
}

class Transfer {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const opener = dialog("open-dialog");
    bindClicks({
      open: () => {
        byId("open-fault").textContent = "";
        opener.showModal();
      },
      "open-text": () => this.openText(field("pasted").value),
      "choose-file": () => byId("file").click(),
      keep: () => {
        field("link").value = linkTo(app.study);
        dialog("keep-dialog").showModal();
      },
      "copy-link": () => this.copyLink(),
      "save-sgf": () => this.save().catch(complain),
    });
    field("file").onchange = () => {
      this.openFile(field("file").files?.[0]);
      field("file").value = "";
    };
    addEventListener("paste", ({ clipboardData }) => {
      if (!document.querySelector("dialog[open]")) this.openData(clipboardData);
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.openData(event.dataTransfer);
    });
    addEventListener("hashchange", () => this.openAddress());
  }

  /** The address is then cleared, or a reload would undo the moves made since. */
  openAddress() {
    const link = new URL(location.href);
    const keys = ["rule", "size", "to_move", "black", "white"];
    if (!link.hash && !keys.some((key) => link.searchParams.has(key))) return;
    history.replaceState(null, "", location.pathname);
    this.openLink(link);
  }

  /**
   * @private
   * @param {URL} link
   */
  openLink(link) {
    try {
      this.adopt(this.app.referee.describe(positionInLink(link)));
    } catch (fault) {
      this.refuse(`The link cannot be opened: ${causeOf(fault)}`);
    }
  }

  /**
   * @private
   * @param {DataTransfer | null} data
   */
  openData(data) {
    if (data?.files.length) this.openFile(data.files[0]);
    else this.openText(data?.getData("text") ?? "");
  }

  /**
   * @private
   * @param {string} text
   */
  openText(text) {
    const link = URL.canParse(text) ? new URL(text) : null;
    const isOurs = link?.pathname === location.pathname || link?.pathname.endsWith("fivefold.html");
    if (link && isOurs) this.openLink(link);
    else this.read(async () => text);
  }

  /**
   * @private
   * @param {File | undefined} file
   */
  openFile(file) {
    if (!file) return;
    const bytes = async () =>
      new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
    this.read(bytes, file.name);
  }

  /**
   * @private
   * @param {() => Promise<string | Uint8Array>} content
   * @param {string} [name]
   */
  async read(content, name) {
    /** @param {string} id */
    const numberIn = (id) =>
      dialog("open-dialog").open && field(id).value ? field(id).valueAsNumber : undefined;
    const request = {
      ...this.app.study.kind,
      name,
      game: numberIn("game-number"),
      at: numberIn("move-count"),
      charset: field("charset").value.trim(),
    };
    try {
      const input = await content();
      const study = await withOwnEngine((engine) => engine.read(input, request));
      const several = `The file holds ${study.games} games. Open, under More, takes another.`;
      this.adopt(study, [...study.warnings, ...(study.games > 1 ? [several] : [])]);
    } catch (fault) {
      this.refuse(causeOf(fault));
    }
  }

  /**
   * @private
   * @param {StudyData} study
   * @param {string[]} [warnings]
   */
  adopt(study, warnings = []) {
    dialog("open-dialog").close();
    /** @type {HTMLFormElement} */ (field("pasted").form).reset();
    this.app.replaceGame({ study, mode: "analyse" }, warnings.map(capitalised));
  }

  /**
   * @private
   * @param {string} cause
   */
  refuse(cause) {
    if (dialog("open-dialog").open) byId("open-fault").textContent = cause;
    else complain(cause);
  }

  /** @private */
  async copyLink() {
    try {
      await navigator.clipboard.writeText(field("link").value);
      notify("The link is copied.");
    } catch (fault) {
      complain(`The link cannot be copied: ${causeOf(fault)}`);
    }
  }

  /** @private */
  async save() {
    const data = this.app.study.data();
    download("fivefold.sgf", await withOwnEngine((engine) => engine.write(data)));
  }
}

/**
 * Files neither wait for a search nor end one, and the memory that they take is given back.
 * @template Result
 * @param {(engine: Fivefold.Engine) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function withOwnEngine(work) {
  const engine = await createEngine();
  try {
    return await work(engine);
  } finally {
    engine.close();
  }
}
