// Usage: node bundle.mjs DIR
// Joins the page with DIR/fivefold.mjs into the one file DIR/fivefold.html.
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { argv } from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";

const WASM_LITERAL = /"(AGFzbQ[^"]*)"/;

const [folder] = argv.slice(2);
const { version } = await import(pathToFileURL(resolve(folder, "fivefold.mjs")).href);

/**
 * @param {string} module
 * @returns {string}
 */
function scriptOf(module) {
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(new URL(".", import.meta.url)),
    entryPoints: [module],
    alias: { fivefold: resolve(folder, "fivefold.mjs") },
    bundle: true,
    format: "esm",
    minifyWhitespace: true,
    write: false,
  });
  // A script's text is held for good, and twice over. An element gives its memory back.
  const [before, core, after] = outputFiles[0].text.split(WASM_LITERAL);
  if (after === undefined) throw new Error("fivefold.mjs holds no WebAssembly in base64");
  const taken = 'document.body.removeChild(document.getElementById("core")).text';
  return `<script type="text/plain" id="core">${core}</script>
<script type="module">\n${before}${taken}${after}</script>`;
}

/**
 * Fills each {{path}} as tools/fivefold/html/page.h does for the other two pages.
 * @param {string} path From this folder.
 * @returns {string}
 */
function expand(path) {
  if (path === "version") return version;
  if (path.endsWith(".js")) return scriptOf(`./${path}`);
  const text = readFileSync(new URL(path, import.meta.url), "utf8");
  return text.replace(/\{\{([\w/.]+)\}\}/g, (_, slot) => expand(slot));
}

writeFileSync(resolve(folder, "fivefold.html"), expand("play/page.html"));
