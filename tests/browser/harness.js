// Makes pages with the built programs, and opens them in Chromium as files, the way readers do.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium, firefox } from "playwright-core";

const { FIREFOX } = process.env;
// Long enough for a busy machine, but less than the minute after which a proof's search ends by
// itself: a test must not outwait a search that the page has failed to stop.
const PATIENCE_MS = 50_000;

/** Playwright cannot tap in a stock Firefox. */
export const canTouch = !FIREFOX;

// What Firefox logs whenever a worker is ended inside WebAssembly.promising.
const isWorkerEnd = (error) => FIREFOX && /^uncaught exception: undefined/.test(error.stack);

const isLocal = (address) => /^(file|blob|data):/.test(address);

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 900 } },
  phone: { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: canTouch },
};

export const bin = resolve(
  process.env.FIVEFOLD_BIN ?? fileURLToPath(new URL("../../build-test/bin", import.meta.url)),
);

export const web = resolve(
  process.env.FIVEFOLD_WEB ?? fileURLToPath(new URL("../../build-web/page", import.meta.url)),
);

export const scratch = mkdtempSync(join(tmpdir(), "fivefold-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const downloadsPath = mkdtempSync(join(scratch, "downloads-"));

/** Runs in the scratch folder, and returns what was printed. */
export function fivefold(...args) {
  const options = { cwd: scratch, encoding: "utf8", stdio: "pipe" };
  return execFileSync(join(bin, "fivefold"), args, options);
}

export function addressOf(file) {
  return pathToFileURL(join(scratch, file)).href;
}

export function launch() {
  if (FIREFOX) {
    return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX, downloadsPath });
  }
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? places.find(existsSync);
  assert(executablePath, "Put chromium on the PATH, or name the browser in CHROMIUM");
  return chromium.launch({ executablePath, downloadsPath });
}

/** The text of the next file that is saved. It watches the folder, as Firefox sends no event. */
export async function nextDownload(encoding = "utf8") {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const names = readdirSync(downloadsPath);
    if (names.length !== 1 || /\.(part|crdownload)$/.test(names[0])) continue;
    const path = join(downloadsPath, names[0]);
    // Firefox may rename the file between the two looks.
    const text = await readFile(path, encoding).catch((error) => {
      if (error.code !== "ENOENT") throw error;
    });
    if (!text) continue;
    rmSync(path);
    return text;
  }
  assert.fail("nothing was saved");
}

/** Fails on a script error, on a request to the network, and on a page wider than the screen. */
async function visit(browser, screen, address, read) {
  const context = await browser.newContext(SCREENS[screen]);
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("page", (tab) => {
    tab.on("pageerror", (error) => isWorkerEnd(error) || faults.push(error.stack));
    tab.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    tab.on("request", (request) => isLocal(request.url()) || faults.push(request.url()));
  });
  const page = await context.newPage();
  try {
    await page.goto(address);
    assert.deepEqual(faults, []);
    await read(page);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= SCREENS[screen].viewport.width, `the page is ${width} pixels wide`);
    assert.deepEqual(faults, []);
  } catch (fault) {
    throw faults.length > 0 ? new Error(faults.join("\n"), { cause: fault }) : fault;
  } finally {
    await context.close();
  }
}

/** `define` gets a function like `it`, whose tests open an address on each kind of screen. */
export function describePage(title, define) {
  describe(title, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser?.close());
    define((name, address, read, screens = Object.keys(SCREENS)) => {
      for (const screen of screens) {
        it(`${name} (${screen})`, () => visit(browser, screen, address, read));
      }
    });
  });
}

/** Each as in "black h8 3", or without the number if it bears none. */
export function stonesOn(page) {
  return page.$$eval("#board .stone", (stones) =>
    stones.map((stone) =>
      `${stone.classList[1]} ${stone.dataset.cell} ${stone.textContent}`.trim(),
    ),
  );
}

/** What stonesOn should give for these moves. */
export function numbered(moves, first = "black") {
  const colours = first === "black" ? ["black", "white"] : ["white", "black"];
  return moves.map((move, index) => `${colours[index % 2]} ${move} ${index + 1}`);
}

export function splitMoves(text) {
  return text.match(/[a-z]+\d+/g) ?? [];
}

export async function assertInSight(page, selector) {
  const { y, height } = await page.locator(selector).boundingBox();
  assert(y >= 0 && y + height <= page.viewportSize().height, `${selector} is out of sight`);
}
