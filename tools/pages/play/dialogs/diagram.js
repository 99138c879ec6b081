// The position as a diagram to print. The engine draws it.

import { byId } from "#board/dom.js";
import { labelsOf, shapesOf } from "#model/notes.js";
import { nodeHere } from "#model/study.js";
import { fileNameOf } from "#play/files.js";
import { LABEL_LETTERS } from "#play/marks.js";
import { complain } from "#play/notice.js";
import { bindClicks, dialog, download, enableIf, field } from "#play/widgets.js";

/** @import { App } from "#play/app.js" */

/** @type {Record<string, "triangle" | "square" | "circle" | "cross">} */
const SHAPE_NAMES = { TR: "triangle", SQ: "square", CR: "circle", MA: "cross" };
/** At 300 dots an inch, that is 15 cm. */
const PNG_WIDTH = 1800;

/**
 * @param {App} app
 * @returns {Fivefold.DiagramRequest} With the notes, or with the line that the tab shows.
 */
function requestOf(app) {
  const { view, study, tab } = app;
  const node = nodeHere(study);
  const labels = [...labelsOf(node)].map(([point, text]) => ({
    cell: view.name(point),
    text: [...text].slice(0, LABEL_LETTERS).join(""),
  }));
  const marks = [...shapesOf(node)].map(([point, shape]) => ({
    cell: view.name(point),
    shape: SHAPE_NAMES[shape],
  }));
  return {
    ...app.request(),
    ...(tab.line ? { line: tab.line.join("") } : { labels, marks }),
    from: Math.max(0, Math.trunc(Number(field("number-from").value))),
    caption: field("caption").value.trim(),
  };
}

/**
 * @param {HTMLImageElement} image
 * @returns {Promise<Blob>}
 */
async function pngOf(image) {
  await image.decode();
  const height = Math.round((PNG_WIDTH * image.naturalHeight) / image.naturalWidth);
  const canvas = new OffscreenCanvas(PNG_WIDTH, height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, PNG_WIDTH, height);
  return canvas.convertToBlob();
}

/** @param {App} app */
export function connectDiagram(app) {
  const image = /** @type {HTMLImageElement} */ (byId("diagram"));
  let text = "";
  const draw = () => {
    text = "";
    try {
      text = app.referee.diagram(requestOf(app));
      image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
    } catch (fault) {
      complain(fault);
    }
    image.hidden = !text;
    enableIf({ "save-svg": text, "save-png": text });
  };
  bindClicks({
    "show-diagram": () => {
      field("number-from").value = app.tab.line || app.tab.exhibit ? "" : "1";
      field("caption").value = "";
      dialog("keep-dialog").close();
      dialog("diagram-dialog").showModal();
      draw();
    },
    "save-svg": () => download(`${fileNameOf(app.study)}.svg`, text),
    "save-png": () =>
      pngOf(image).then((blob) => download(`${fileNameOf(app.study)}.png`, blob), complain),
    "diagram-close": () => dialog("diagram-dialog").close(),
  });
  dialog("diagram-dialog").oninput = draw;
}
