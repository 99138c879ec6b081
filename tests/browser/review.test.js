import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { themeName } from "../../tools/pages/board/themes.js";
import {
  addressOf,
  assertInSight,
  describePage,
  fivefold,
  numbered,
  scratch,
  splitMoves,
  stonesOn,
} from "./harness.js";

// White plays in the corners, and Black thrice fails to turn an open three into a four.
const GAME = "h8a1i8o1j8a15c3o15m13c13m3a8k8g8l8";
const NAME = "<img src=x onerror=x()>";

function review(file, ...args) {
  const data = JSON.parse(fivefold("analyse", ...args, "--depth", "4", "--json", "--html", file));
  const mistakes = data.review.filter((move) => move.flaw);
  return { ...data, address: addressOf(file), moves: splitMoves(data.moves), mistakes };
}

function withoutNumbers(stones) {
  return stones.map((stone) => stone.replace(/ \d+$/, ""));
}

/** From opening the page to the end of the last mistake's better line. */
async function followMistakes(page, { moves, mistakes }, setUp = [], first = "black") {
  assert(mistakes.length >= 2 && mistakes.some(({ best }) => best.line.length >= 3));
  for (const [index, { number, colour, best }] of mistakes.entries()) {
    if (index > 0) await page.click("#next-mistake");
    const played = numbered(moves.slice(0, number), first);
    const before = [...setUp, ...withoutNumbers(played.slice(0, -1))];
    const count = `Mistake ${index + 1} of ${mistakes.length}`;
    assert.equal(await page.textContent("#mistake-count"), count);
    assert.deepEqual(await stonesOn(page), [...setUp, ...played]);

    await page.getByRole("button", { name: "Show the better line" }).click();
    for (let step = 1; step <= best.line.length; ++step) {
      const line = numbered(best.line.slice(0, step), colour);
      assert.deepEqual(await stonesOn(page), [...before, ...line]);
      await page.click("#next-move");
    }
    await assertInSight(page, ".board");
    await page.click("#first-move");
    assert.deepEqual(await stonesOn(page), before);
  }
  assert(await page.isDisabled("#next-mistake"));
}

describePage("The review page", (check) => {
  const game = review("game.html", GAME);

  check("leads through each mistake's better line", game.address, (page) =>
    followMistakes(page, game),
  );

  check("gives each mistake its theme and its sentence", game.address, async (page) => {
    const rows = await page.locator("#flaws td:last-child").allTextContents();
    assert.equal(await page.locator("#flaws .theme").count(), game.mistakes.length);
    for (const [index, { theme, explanation }] of game.mistakes.entries()) {
      assert(rows[index].startsWith(themeName(theme)) && rows[index].endsWith(explanation));
    }
  });

  check(
    "works by the keys alone",
    game.address,
    async (page) => {
      const [first, second] = game.mistakes;
      const press = async (...keys) => {
        for (const key of keys) await page.keyboard.press(key);
        return stonesOn(page);
      };
      assert.equal((await press("n")).length, second.number);
      assert.equal((await press("b", "End")).length, second.number - 1 + second.best.line.length);
      assert.equal((await press("Home", "ArrowLeft", "ArrowRight")).length, second.number);
      assert.deepEqual(await press("Escape", "p"), numbered(game.moves.slice(0, first.number)));
      assert.deepEqual(await press("Home", "b"), []);
      assert.deepEqual(await press("End"), numbered(game.moves));
      assert.equal(await page.locator(".stone.winning").count(), 5);
    },
    ["desktop"],
  );

  check("brings a move chosen in the table into sight", game.address, async (page) => {
    await page.click("#moves tr[data-number='12']");
    assert.deepEqual(await stonesOn(page), numbered(game.moves.slice(0, 12)));
    await assertInSight(page, ".board");
  });

  const late = review("late.html", GAME, "--from", "9", "--rows", "bottom");
  check(
    "honours --from and --rows",
    late.address,
    async (page) => {
      assert(late.mistakes[0].number >= 9 && game.mistakes[0].number < 9);
      assert.equal(await page.getAttribute(".stone[data-cell=a1]", "transform"), "translate(0,14)");
      await followMistakes(page, late);
      await page.click("#moves tr[data-number='9']");
      await page.click("#previous-move");
      assert.equal(await page.textContent("#move-line"), "Move 8 was not judged");
      assert(await page.isDisabled("#toggle-line"));
    },
    ["desktop"],
  );

  const diagram = "AB[hh][ih][jh]AW[aa]PL[W];W[oa];B[cc];W[oo];B[mm];W[cm]";
  writeFileSync(join(scratch, "set-up.sgf"), `(;GM[4]SZ[15]${diagram})`);
  const setUp = review("set-up.html", "set-up.sgf");
  check(
    "starts from set-up stones, with White to move",
    setUp.address,
    (page) =>
      followMistakes(page, setUp, ["black h8", "black i8", "black j8", "white a1"], "white"),
    ["phone"],
  );

  writeFileSync(join(scratch, "short.sgf"), `(;GM[4]SZ[15]PB[${NAME}]RU[<b>];B[hh])`);
  const short = review("short.html", "short.sgf");
  check(
    "shows a game without mistakes, and a name and a warning as text",
    short.address,
    async (page) => {
      assert.equal(await page.textContent("#mistake-count"), "No mistakes");
      assert.deepEqual(await stonesOn(page), ["black h8 1"]);
      assert.equal(await page.textContent("h1"), `${NAME} (Black) against White`);
      assert.match(await page.textContent("#warnings"), /^Warning: the rule '<b>'/);
    },
    ["phone"],
  );
});
