// The themes of mistakes and puzzles, in words. docs/coaching.md defines them.

/** @type {Record<string, string>} Those that are more than their names with spaces. */
const NAMES = {
  "four-three": "four-three",
  "wrong-end": "wrong end of a three",
  "forbidden-point": "trap on a forbidden point",
};

/**
 * @param {string} theme
 * @returns {string} With a capital.
 */
export function themeName(theme) {
  const name = NAMES[theme] ?? theme.replaceAll("-", " ");
  return name[0].toUpperCase() + name.slice(1);
}
