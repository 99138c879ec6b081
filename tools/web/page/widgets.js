// Small helpers for the page's controls.

/**
 * @param {string} id
 * @returns {HTMLInputElement} Or a select or a text area, which are used alike.
 */
function field(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @param {string} id
 * @returns {HTMLDialogElement}
 */
function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * @param {string} className
 * @param {() => void} onClick
 * @param {...(Node | string)} children
 * @returns {HTMLElement}
 */
function button(className, onClick, ...children) {
  const element = html("button", className, ...children);
  element.onclick = onClick;
  return element;
}

/** @param {Record<string, () => void>} actions By the element's id. */
function bindClicks(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
}

/** @param {Record<string, unknown>} shown By the element's id. */
function showIf(shown) {
  for (const [id, isShown] of Object.entries(shown)) byId(id).hidden = !isShown;
}

/**
 * Leaves the same text alone, which a screen reader would otherwise read again.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Keeps the keyboard's place in a list whose buttons are made anew.
 * @param {HTMLElement} list
 * @param {HTMLElement[]} children
 */
function refill(list, children) {
  const buttons = () => [...list.querySelectorAll("button")];
  const place = buttons().findIndex((each) => each.matches(":focus"));
  list.replaceChildren(...children);
  buttons()[place]?.focus({ preventScroll: true });
}

/**
 * @param {string} text
 * @returns {string}
 */
function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * @param {unknown} fault
 * @returns {string}
 */
function causeOf(fault) {
  return fault instanceof Error ? fault.message : String(fault);
}

/**
 * Shows one message above the panel, or with no text, none.
 * @param {string} text
 * @param {{isFault?: boolean, action?: [string, () => void]}} [options]
 */
function notify(text, { isFault = false, action } = {}) {
  showIf({ notice: text, "notice-action": action });
  byId("notice-text").textContent = text;
  byId("notice-text").className = isFault ? "warning" : "";
  byId("notice-close").onclick = () => notify("");
  byId("notice-action").textContent = action?.[0] ?? "";
  byId("notice-action").onclick = action?.[1] ?? null;
}

/** @param {unknown} fault */
function complain(fault) {
  notify(causeOf(fault), { isFault: true });
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([text]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
