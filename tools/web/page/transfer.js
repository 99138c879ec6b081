// Bringing games to the page and taking them away: text, files and links.

const PLAIN_KIND = { rule: "freestyle", width: 15, height: 15 };

/**
 * @param {Study} study
 * @returns {string} As src/records/link.h reads it, or with the moves alone where they say all.
 */
function linkTo(study) {
  const { rule, width, height, set_up, moves } = new Study(study.position(), "top").position();
  const size = `${width}x${height}`;
  const isPlain = rule === "freestyle" && size === "15x15" && !set_up && moves;
  const link = new URL(location.href);
  link.hash = isPlain ? moves : String(new URLSearchParams({ rule, size, ...set_up, moves }));
  return link.href;
}

class Transfer {
  /** @param {App} app */
  constructor(app) {
    this.app = app;
    const opener = dialog("open-dialog");
    bindClicks({
      open: () => {
        /** @type {HTMLFormElement} */ (field("pasted").form).reset();
        byId("open-fault").textContent = "";
        showIf({ "open-earlier": app.earlier });
        opener.showModal();
      },
      "open-earlier": () => {
        opener.close();
        app.bringBack();
      },
      "choose-file": () => byId("file").click(),
      keep: () => {
        field("link").value = linkTo(app.study);
        dialog("keep-dialog").showModal();
      },
      "copy-link": () => this.copyLink(),
      "save-sgf": () => this.save().catch(complain),
    });
    opener.onsubmit = (event) => {
      if (event.submitter !== byId("open-text")) return;
      event.preventDefault();
      this.openText(field("pasted").value);
    };
    // The browser cannot point at a bad number that is folded away.
    opener.addEventListener("invalid", () => byId("open-more").setAttribute("open", ""), true);
    byId("as-rule").append(...[...byId("rule").children].map((option) => option.cloneNode(true)));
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
    const { hash } = location;
    if (!hash) return;
    history.replaceState(null, "", location.pathname);
    try {
      this.adopt(this.app.referee.read(`fivefold.html${hash}`));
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
    // A link means the same to everyone, whatever game and settings they have.
    const isLink = /^\S+[./]\S+#\S+$/.test(text.trim());
    this.read(async () => text, isLink ? {} : this.app.study.kind);
  }

  /**
   * @private
   * @param {File | undefined} file
   */
  openFile(file) {
    if (!file) return;
    const bytes = async () =>
      new Uint8Array(await file.slice(0, MOST_FILE_BYTES + 1).arrayBuffer());
    this.read(bytes, { ...this.app.study.kind, name: file.name });
  }

  /**
   * @private
   * @param {() => Promise<string | Uint8Array>} content
   * @param {Fivefold.ReadRequest} usual
   */
  async read(content, usual) {
    /** @param {string} id */
    const entry = (id) => (dialog("open-dialog").open && field(id).value.trim()) || undefined;
    /** @param {string} id */
    const numberIn = (id) => (entry(id) ? field(id).valueAsNumber : undefined);
    const request = {
      ...usual,
      as_rule: entry("as-rule"),
      as_size: entry("as-size"),
      game: numberIn("game-number"),
      at: numberIn("move-count"),
      charset: entry("charset"),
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
