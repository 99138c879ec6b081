// What stands around every tab: the name of the study, the way through its collection, and undo.

import { byId } from "#board/dom.js";
import { detailsOf } from "#model/notes.js";
import { playersOf } from "#model/stored.js";
import { backToMainLine, mainDepth } from "#model/study.js";
import { complain } from "#play/notice.js";
import { idInCollection } from "#play/storage/desk.js";
import { bindClicks, capitalised, causeOf, enableIf, setText, showIf } from "#play/widgets.js";

/** @import { Kind } from "#model/study.js" */
/** @import { App } from "#play/app.js" */
/** @import { Desk } from "#play/storage/desk.js" */

/**
 * @param {Kind} kind
 * @returns {string}
 */
export function kindName({ rule, width, height }) {
  return `${capitalised(rule)} ${width}\u00d7${height}`;
}

/**
 * @param {App} app
 * @returns {string}
 */
function gameName({ study, tab, facts }) {
  if (tab.exhibit) return tab.caption ? `${kindName(study.kind)} \u00b7 ${tab.caption}` : "";
  const sitting = tab.id === "play" ? study.sitting : null;
  const { title, result } = detailsOf(study);
  const file = study.origin.collection ? "" : study.origin.file;
  const isGuess = study.kind.rule_assumed && study.origin.file && !study.followsMirrors;
  const theirs = [title, playersOf(study) || (title ? "" : file), result];
  const level = sitting?.person === "both" ? "two players" : `level ${sitting?.strength}`;
  return [
    ...(sitting?.isAside ? [] : theirs),
    kindName(study.kind) + (isGuess ? " (rule assumed)" : ""),
    facts.opening,
    sitting && level,
  ]
    .filter(Boolean)
    .join(" \u00b7 ");
}

/** @param {App} app */
export function connectHeading(app) {
  /** @param {number} offset Games that were deleted are passed over. */
  const browse = async (offset) => {
    const { study } = app;
    const { number = 0, size = 0 } = study.origin.collection ?? {};
    for (let far = offset; number + far >= 1 && number + far <= size; far += offset) {
      const entry = await app.desk.shelf.entry(idInCollection(study, far));
      if (entry && !entry.isBinned) return app.open(entry.id);
    }
    throw new Error("The library has no further game of this collection.");
  };
  bindClicks({
    "previous-game": () => browse(-1).catch(complain),
    "next-game": () => browse(1).catch(complain),
    "in-variation": () => app.go(backToMainLine(app.study)),
  });
}

/** @param {App} app */
export function drawHeading(app) {
  const { study, history, tab } = app;
  const { collection, file } = study.origin;
  const isInVariation = tab.canStep && mainDepth(study) < study.depth;
  setText(byId("game-name"), gameName(app));
  showIf({ collection: collection && tab.canStep, "in-variation": isInVariation });
  byId("table").classList.toggle("in-variation", Boolean(isInVariation));
  if (collection) {
    const { number, size } = collection;
    setText(byId("collection-place"), `Game ${number} of ${size}${file ? ` in ${file}` : ""}`);
    enableIf({ "previous-game": number > 1, "next-game": number < size });
  }
  enableIf({ "undo-edit": history.past, "redo-edit": history.future });
  byId("undo-edit").title = `Undo ${history.past?.name ?? "the last edit"} (Ctrl+Z)`;
  byId("redo-edit").title = `Redo ${history.future?.name ?? "the last edit"} (Ctrl+Y)`;
}

/**
 * @param {unknown} fault
 * @returns {string}
 */
export function storageTrouble(fault) {
  return fault instanceof Error && fault.name === "QuotaExceededError"
    ? "The browser's storage is full"
    : `This browser will not store the library (${causeOf(fault)})`;
}

/** @param {Desk} desk */
export function drawStorage({ fault }) {
  const advice = "Your latest work is only in this tab. Under Library, export it or make room.";
  setText(byId("storage-fault"), fault ? `${storageTrouble(fault)}. ${advice}` : "");
}
