// Usage: node tests/browser/measure.js [speed | start | library | play | analysis [MINUTES]]
// The figures in docs/web.md. They are timings, so no test depends on them.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { fivefold, launch, nextDownload, SCREENS, scratch, web } from "./harness.js";
import { largeLibrary } from "./large_library.js";
import { address, ready } from "./player.js";

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const speedIn = (report) => Number(report.match(/^nps (\d+)/m)[1]);

async function compareSpeed() {
  const { default: createEngine } = await import(pathToFileURL(join(web, "fivefold.mjs")));
  const engine = await createEngine();
  const ratios = [];
  for (let run = 0; run < 7; ++run) {
    const native = speedIn(fivefold("bench", "--kernels", "avx2"));
    ratios.push(speedIn(await engine.bench()) / native);
  }
  engine.close();
  console.log(`speed against native AVX2: ${median(ratios).toFixed(2)}`);
}

/** The times are the page's own, from the start of its loading. The centre is played at once. */
async function timeStart(browser) {
  const times = [];
  for (let run = 0; run < 5; ++run) {
    const page = await browser.newPage();
    const timeOf = async (text) => {
      const seen = (wanted) =>
        document.querySelector("#status").textContent.includes(wanted) && performance.now();
      return (await page.waitForFunction(seen, text)).jsonValue();
    };
    await page.goto(address);
    const board = await timeOf("Your move");
    await page.click("#board");
    times.push([board, await timeOf("after")]);
    await page.close();
  }
  const [board, move] = [0, 1].map((place) => median(times.map((each) => each[place])));
  console.log(
    `a playable board: ${Math.round(board)} ms; the first answer: ${Math.round(move)} ms`,
  );
}

/** What is resident in the processes of pages and their workers, in MB. Linux only. */
async function memoryOf(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  let total = 0;
  for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
    const read = (name) => readFile(`/proc/${id}/${name}`, "utf8");
    const isBrowsersOwn = (await read("cmdline")).includes("--top-chrome-webui");
    if (!isBrowsersOwn) total += Number((await read("smaps_rollup")).match(/Rss:\s*(\d+)/)[1]);
  }
  return Math.round(total / 1024);
}

/** Gives a function that tells the memory above that of the blank page, and its peak so far. */
async function watchMemory(browser) {
  await sleep(8000);
  const blank = await memoryOf(browser);
  let peak = 0;
  return async () => {
    const above = (await memoryOf(browser)) - blank;
    peak = Math.max(peak, above);
    return `${above} MB above a blank page's ${blank}, and at most ${peak}`;
  };
}

/** Gives a function that tells the longest task since it was last asked. */
async function watchTasks(page) {
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => {
      tasks.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
  });
  return async () =>
    `longest task ${(await page.evaluate(() => Math.max(0, ...tasks.splice(0)))) || "under 50"} ms`;
}

/** At full strength, with each hint played. Playwright's locators would add their own memory. */
async function measurePlay(browser) {
  const page = await browser.newPage(SCREENS.desktop);
  const memory = await watchMemory(browser);
  await page.goto(address);
  for (let moves = 0; moves < 40; ++moves) {
    const [x, y] = await page.evaluate(async () => {
      const byId = (id) => document.getElementById(id);
      const until = async (id, text) => {
        while (!text.test(byId(id).textContent)) await new Promise((go) => setTimeout(go, 100));
      };
      await until("status", /Your move|win/);
      if (
        !/Your move/.test(byId("status").textContent) ||
        !/level 100/.test(byId("game-name").textContent)
      ) {
        byId("new-game").click();
        byId("strength").value = 100;
        byId("start-game").click();
      }
      byId("hint").click();
      await until("hint-text", /Try/);
      const { x, y, width } = document.querySelector(".better").getBoundingClientRect();
      return [x + width / 2, y + width / 2];
    });
    await page.mouse.click(x, y);
    await memory();
  }
  console.log(`40 moves of play: ${await memory()}`);
}

async function measureAnalysis(browser, minutes = 10) {
  const openings = fivefold("openings", "--count", "12", "--nodes", "2000").trim().split("\n");
  const page = await browser.newPage(SCREENS.phone);
  const memory = await watchMemory(browser);
  await page.goto(`${address}#h8`);
  await ready(page);
  const longest = await watchTasks(page);
  for (let minute = 1; minute <= minutes; ++minute) {
    for (const moves of openings) {
      await page.evaluate((hash) => location.replace(`#${hash}`), moves);
      await sleep(5000);
      await memory();
    }
    console.log(`minute ${minute} of analysis: ${await memory()}, ${await longest()}`);
  }
}

/** A step lasts until its frame has been drawn. Half come in bursts, and half during a search. */
async function measureLibrary(browser) {
  const path = join(scratch, "large.lib");
  await writeFile(path, await largeLibrary(1_000_000));
  const page = await browser.newPage(SCREENS.desktop);
  await page.goto(address);
  await ready(page);
  const longest = await watchTasks(page);
  const start = performance.now();
  await page.setInputFiles("#file", path);
  await page.locator("#busy").waitFor();
  await page.waitForFunction(() =>
    document.querySelector("#game-name").textContent.includes("large"),
  );
  console.log(`a million moves open in ${Math.round(performance.now() - start)} ms`);
  await sleep(2000);
  console.log(`while opening and storing: ${await longest()}`);
  const steps = await page.evaluate(async () => {
    const times = [];
    const nextTask = () => new Promise((resolve) => setTimeout(resolve));
    for (let step = 0; step < 200; ++step) {
      const choice = [...document.querySelectorAll("#variations button")].at(step % 2 ? 0 : -1);
      if (step % 20 < 10) await new Promise((resolve) => setTimeout(resolve, 150));
      const before = performance.now();
      (choice ?? document.querySelector("#first-move")).click();
      await new Promise(requestAnimationFrame).then(nextTask);
      times.push(Math.round(performance.now() - before));
    }
    return times;
  });
  console.log(
    `200 steps: median ${median(steps)} ms, longest ${Math.max(...steps)} ms, ${await longest()}`,
  );
  await page.fill("#comment", "An edit");
  for (const id of ["save-lib", "save-sgf"]) {
    for (const each of ["keep", id]) await page.click(`#${each}`);
    await nextDownload("base64");
    console.log(`while editing, and with ${id}: ${await longest()}`);
  }
}

const PARTS = {
  speed: compareSpeed,
  start: timeStart,
  library: measureLibrary,
  play: measurePlay,
  analysis: measureAnalysis,
};
const [part, minutes] = process.argv.slice(2);
for (const measure of part ? [PARTS[part]] : Object.values(PARTS)) {
  const browser = await launch();
  await measure(browser, minutes).finally(() => browser.close());
}
