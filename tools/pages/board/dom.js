// Helpers for building HTML and SVG.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children Strings become text, never markup.
 * @returns {HTMLElement}
 */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children Strings become text, never markup.
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {"th" | "td"} tag
 * @param {(Node | string)[]} cells
 * @returns {HTMLElement}
 */
export function tableRow(tag, cells) {
  return html("tr", "", ...cells.map((cell) => html(tag, "", cell)));
}

/**
 * @param {number} count
 * @param {string} noun
 * @returns {string} As in "1 game" or "1,200 games".
 */
export function counted(count, noun) {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * @param {number} count
 * @returns {string} As in "12,345".
 */
export function grouped(count) {
  // The first call of toLocaleString would block the page for up to 60 ms.
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
