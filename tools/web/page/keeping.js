// What outlasts a reload, in the browser's local storage.

/**
 * @typedef {object} KeptGame
 * @property {StudyData} study
 * @property {Sitting} [sitting]
 * @property {string} mode The id of its panel.
 *
 * @typedef {{theme: string, rows: Fivefold.Rows, numbers: string}} Settings
 */

const KEPT_FORMAT = 1;

/**
 * @param {"game" | "earlier game" | "settings"} name
 * @param {object} value
 * @returns {boolean} False if the storage is full or switched off.
 */
function keep(name, value) {
  try {
    localStorage.setItem(`fivefold ${name}`, JSON.stringify({ format: KEPT_FORMAT, ...value }));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {"game" | "earlier game"} name
 * @param {KeptGame} game
 * @returns {string} What will be lost, if anything.
 */
function keepGame(name, game) {
  if (keep(name, game)) return "";
  return keep(name, { ...game, study: { ...game.study, tree: [] } })
    ? "The variations are too large to survive a reload. Share saves them."
    : "This browser stores nothing, so a reload loses the game. Share saves it.";
}

/**
 * What cannot be used is offered as a file, since the next move overwrites it.
 * @param {"game" | "earlier game" | "settings"} name
 * @param {(value: any) => void} use
 * @returns {boolean} Whether anything was used.
 */
function recall(name, use) {
  let text = null;
  try {
    text = localStorage.getItem(`fivefold ${name}`);
    if (text === null) return false;
    const { format, ...value } = JSON.parse(text);
    if (format !== KEPT_FORMAT) throw new Error(`its format, ${format}, needs a later Fivefold`);
    use(value);
    return true;
  } catch (fault) {
    const unread = text ?? "";
    /** @type {[string, () => void]} */
    const action = ["Save it", () => download(`fivefold-${name}.json`, unread)];
    const message = `The stored ${name} cannot be read: ${causeOf(fault)}`;
    notify(message, { isFault: true, action: unread ? action : undefined });
    return false;
  }
}
