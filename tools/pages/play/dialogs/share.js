// Taking a study away, as a link or a file.

import { Orientation } from "#model/orientation.js";
import { requestOf } from "#model/position.js";
import { withHeader } from "#model/sitting.js";
import { fileNameOf, treeOf, withOwnEngine, withProgress } from "#play/files.js";
import { complain, notify } from "#play/notice.js";
import {
  bindClicks,
  capitalised,
  causeOf,
  dialog,
  download,
  field,
  showIf,
} from "#play/widgets.js";

/** @import { Study } from "#model/study.js" */
/** @import { App } from "#play/app.js" */

const LIBRARY_SIDE = 15;

/**
 * @param {App} app
 * @returns {string} As src/records/link.h reads it, or with the moves alone where they say all.
 */
function linkTo({ study: { kind, symmetry }, position }) {
  const { rule, set_up, moves } = requestOf(position, kind.rule, new Orientation(kind, symmetry));
  const size = `${kind.width}x${kind.height}`;
  const isPlain = rule === "freestyle" && size === "15x15" && !set_up && moves;
  const link = new URL(location.href);
  link.hash = isPlain ? moves : String(new URLSearchParams({ rule, size, ...set_up, moves }));
  return link.href;
}

/**
 * @param {Study} study
 * @param {"sgf" | "lib"} to
 */
async function save(study, to) {
  const charset = (to === "lib" && field("library-charset").value.trim()) || undefined;
  const { blob, warnings } = await withProgress(async () => {
    const trees = [await treeOf(to === "sgf" ? withHeader(study) : study)];
    return withOwnEngine((engine) => engine.write({ trees, to, charset }, { asBlob: true }));
  });
  download(`${fileNameOf(study)}.${to}`, blob);
  dialog("keep-dialog").close();
  if (warnings.length > 0) notify(warnings.map(capitalised).join("\n"));
}

async function copyLink() {
  try {
    await navigator.clipboard.writeText(field("link").value);
    dialog("keep-dialog").close();
    notify("The link is copied.");
  } catch (fault) {
    complain(`The link cannot be copied: ${causeOf(fault)}`);
  }
}

/** @param {App} app */
export function connectShare(app) {
  bindClicks({
    keep: () => {
      const { kind, origin } = app.study;
      field("link").value = linkTo(app);
      field("library-charset").value = origin.charset ?? "";
      const fits = kind.width === LIBRARY_SIDE && kind.height === LIBRARY_SIDE;
      showIf({ "save-lib": fits, "keep-more": fits });
      dialog("keep-dialog").showModal();
    },
    "copy-link": copyLink,
    "save-sgf": () => save(app.study, "sgf").catch(complain),
    "save-lib": () => save(app.study, "lib").catch(complain),
  });
}
