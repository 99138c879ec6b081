// Helpers for building HTML.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings become text, never markup.
 * @returns {HTMLElement}
 */
function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {"th" | "td"} tag
 * @param {(Node | string)[]} cells
 * @returns {HTMLElement}
 */
function tableRow(tag, cells) {
  return html("tr", "", ...cells.map((cell) => html(tag, "", cell)));
}
