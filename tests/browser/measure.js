// Usage: node tests/browser/measure.js [MINUTES]
// The figures in docs/web.md. They are timings, so no test depends on them.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { fivefold, launch, web } from "./harness.js";

const address = pathToFileURL(join(web, "fivefold.html")).href;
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

/** Of the processes that hold pages and their workers, in MB. Linux only. */
async function residentMemory(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  let total = 0;
  for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
    total += Number((await readFile(`/proc/${id}/status`, "utf8")).match(/VmRSS:\s*(\d+)/)[1]);
  }
  return Math.round(total / 1024);
}

async function soak(browser, minutes) {
  const openings = fivefold("openings", "--count", "60", "--nodes", "2000").trim().split("\n");
  const page = await browser.newPage();
  await page.goto(`${address}#h8`);
  await page.evaluate(() => {
    window.longestTask = 0;
    new PerformanceObserver((tasks) => {
      window.longestTask = Math.max(
        longestTask,
        ...tasks.getEntries().map((task) => task.duration),
      );
    }).observe({ type: "longtask" });
  });
  for (let minute = 1; minute <= minutes; ++minute) {
    for (const moves of openings) {
      await page.evaluate((hash) => location.replace(`#${hash}`), moves);
      await sleep(1000);
    }
    const longest = (await page.evaluate(() => longestTask)) || "under 50";
    console.log(
      `minute ${minute}: ${await residentMemory(browser)} MB, longest task ${longest} ms`,
    );
  }
}

await compareSpeed();
const browser = await launch();
await timeStart(browser);
await soak(browser, Number(process.argv[2] ?? 10));
await browser.close();
