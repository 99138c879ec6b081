// Usage: node assemble.mjs CORE.wasm VERSION DIR
// Joins the core and its scripts into the module, and makes DIR its npm package.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";

const [wasm, version, folder] = argv.slice(2);

/** @param {string} name */
const source = (name) => readFileSync(new URL(`module/${name}`, import.meta.url), "utf8");

/** @type {Record<string, string>} */
const slots = {
  core: readFileSync(wasm, "base64"),
  version,
  worker: source("core.js") + source("worker.js"),
};
const script = (source("core.js") + source("engine.js")).replace(/"\{\{(\w+)\}\}"/g, (_, slot) =>
  JSON.stringify(slots[slot]),
);

const manifest = {
  name: "fivefold",
  version,
  description: "A five-in-a-row (gomoku, renju, caro) engine for Node and browsers",
  private: true, // which keeps it from being published by accident
  type: "module",
  types: "./fivefold.d.mts",
  exports: { ".": { types: "./fivefold.d.mts", default: "./fivefold.mjs" } },
  engines: { node: ">=20" },
};

mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries({
  "fivefold.mjs": `${script}export { createEngine as default, createReferee, version };\n`,
  "fivefold.d.mts": source("fivefold.d.mts"),
  "package.json": `${JSON.stringify(manifest, null, 2)}\n`,
})) {
  writeFileSync(join(folder, name), text);
}
