// What a player does on fivefold.html. With SHOTS=FOLDER, tests leave a picture of each state there.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { canTouch, nextDownload, scratch, web } from "./harness.js";

export const file = join(web, "fivefold.html");
export const address = pathToFileURL(file).href;
export const WIN = "h8a1i8o1j9a15j10o15";

export const isPhone = (page) => page.viewportSize().width < 500;
export const isTouched = (page) => canTouch && isPhone(page);

export async function shot(page, name) {
  if (!process.env.SHOTS) return;
  const path = join(process.env.SHOTS, `${name}-${isPhone(page) ? "phone" : "desktop"}.png`);
  await page.screenshot({ path, fullPage: true });
}

export function press(page, name) {
  const target = page.getByRole("button", { name, exact: true });
  return isTouched(page) ? target.tap() : target.click();
}

/** With row 1 at the top. */
async function placeOf(page, cell) {
  await ready(page);
  await page.locator("#board").scrollIntoViewIfNeeded();
  const point = [cell.charCodeAt(0) - 97, Number(cell.slice(1)) - 1];
  return page.$eval(
    "#board .board",
    (board, [column, row]) => {
      const { x, y } = new DOMPoint(column, row).matrixTransform(board.getScreenCTM());
      return [x, y];
    },
    point,
  );
}

export async function touch(page, ...cells) {
  for (const cell of cells) {
    const [x, y] = await placeOf(page, cell);
    await (isTouched(page) ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  }
  await page.mouse.move(0, 0);
}

export function playMove(page, cell) {
  return isTouched(page) ? touch(page, cell, cell) : touch(page, cell);
}

export function sees(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).first().waitFor();
}

export function countOf(page, selector) {
  return page.locator(selector).count();
}

export async function newGame(page, choices) {
  await press(page, "New game");
  for (const [id, value] of Object.entries(choices)) {
    await (id === "width" ? page.fill("#width", value) : page.selectOption(`#${id}`, value));
  }
  await shot(page, "new-game");
  await press(page, "Start");
}

export async function openText(page, text) {
  await page.click("#open");
  await page.fill("#pasted", text);
  await page.click("#open-text");
  await page.locator("#open-busy").waitFor({ state: "hidden" });
}

export async function saved(page, name) {
  await press(page, name);
  return nextDownload();
}

export function ready(page) {
  return page.locator("body:not([inert])").waitFor();
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function openFile(page, name, content) {
  await ready(page);
  await writeFile(join(scratch, name), content);
  await page.setInputFiles("#file", join(scratch, name));
  await page.locator("#busy").waitFor({ state: "hidden" });
}

/** Without white space. */
export async function savedGame(page) {
  await press(page, "Share");
  return (await saved(page, "Save as SGF")).replace(/\s/g, "");
}

/** Opens the library, and gives the text of its rows. */
export async function libraryRows(page) {
  await press(page, "Library");
  await page.locator("#library-dialog").waitFor();
  return page.locator("#entries .line").allTextContents();
}

export async function openFromLibrary(page, text) {
  await libraryRows(page);
  await page.locator("#entries .line").filter({ hasText: text }).first().click();
  await page.locator("#library-dialog").waitFor({ state: "hidden" });
}

/** The whole library, without white space. */
export async function exported(page) {
  await libraryRows(page);
  const text = await saved(page, "Export all");
  await press(page, "Close");
  return text.replace(/\s/g, "");
}
