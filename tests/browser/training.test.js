// The Train tab and the levels of fivefold.html. No test depends on what the network thinks.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { pathToFileURL } from "node:url";
import * as training from "../../tools/pages/model/training.js";
import { assertInSight, describePage, numbered, stonesOn, web } from "./harness.js";
import {
  address,
  countOf,
  libraryRows,
  newGame,
  openFile,
  openText,
  playMove,
  press,
  ready,
  reload,
  saved,
  savedGame,
  sees,
  shot,
  touch,
} from "./player.js";

// Its first puzzle is won by k8, and also by the four at e14 and then k8. White has an open three.
const SAMPLE = readFileSync(new URL("../data/page-progress-1.json", import.meta.url), "utf8");
const BACKUP = readFileSync(new URL("../data/page-progress-1.sgf", import.meta.url), "utf8");
const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const storedProgress = (page) => page.evaluate(() => localStorage["fivefold progress"]);

function learned(text) {
  const { marks, own, results } = JSON.parse(text);
  return { marks, own, results };
}

async function storeProgress(page, text) {
  await ready(page);
  await page.evaluate((value) => localStorage.setItem("fivefold progress", value), text);
  await reload(page);
}

/** By the keyboard, since a tap so soon after another would be half of a double one. */
const choose = (page, id) => page.locator(`#${id}:enabled:visible`).press("Enter");

/** Makes five with whichever of these the defence has left free. */
async function finishAt(page, ...cells) {
  await sees(page, "#status", "Go on as");
  const taken = (await stonesOn(page)).map((stone) => stone.split(" ")[1]);
  await playMove(
    page,
    cells.find((cell) => !taken.includes(cell)),
  );
  await sees(page, "#status", "Solved!");
}

it("A failed puzzle comes back after five minutes, a day and a week", () => {
  const puzzles = JSON.parse(SAMPLE).own.toReversed();
  const [hard, easy] = puzzles;
  let progress = training.NO_PROGRESS;
  const first = (now) => training.inTrainingOrder(progress, puzzles, now)[0];
  assert.equal(first(0), easy);
  progress = training.withAttempt(progress, easy, false, 0);
  assert.equal(training.withAttempt(progress, easy, true, MINUTE), progress);
  let now = 0;
  for (const rest of [5 * MINUTE, DAY, 7 * DAY]) {
    now += rest;
    assert.deepEqual([first(now - 1), first(now)], [hard, easy]);
    progress = training.withAttempt(progress, easy, true, now);
  }
  assert.equal(first(1000 * DAY), hard);
});

it("Progress from an export adds to the present one, and the later mark counts", () => {
  const mark = (last) => ({ tries: 1, last, owed: 0 });
  const { own, results } = JSON.parse(SAMPLE);
  const here = {
    ...training.NO_PROGRESS,
    marks: { a: mark(2), b: mark(2) },
    own: [own[0]],
    results,
  };
  const there = { marks: { a: mark(1), b: mark(3), c: mark(1) }, own, results };
  const marks = { a: mark(2), b: mark(3), c: mark(1) };
  assert.deepEqual(training.withLearning(here, there), { ...here, marks, own });
});

it("Two wins or losses in a row suggest the next level, and a game counts once", () => {
  const after = (...games) => {
    const results = games.map(([id, strength, points]) => ({ id, strength, points }));
    const progress = results.reduce(training.withResult, training.NO_PROGRESS);
    return training.suggestedLevel(progress, [0, 10, 20])?.to;
  };
  assert.equal(after(["a", 10, 1], ["b", 10, 1]), 20);
  assert.equal(after(["a", 15, 0], ["b", 15, 0]), 10);
  for (const last of [
    ["a", 10, 1],
    ["b", 10, 0],
    ["b", 0, 1],
  ]) {
    assert.equal(after(["a", 10, 1], last), undefined);
  }
  assert.equal(after(["a", 20, 1], ["b", 20, 1]), undefined);
  assert.equal(after(["a", 10, 0.5], ["b", 10, 0.5]), undefined);
});

describePage("Training on the page", (test) => {
  test(
    "takes any move that still wins, and leaves the game alone",
    `${address}#a1`,
    async (page) => {
      await storeProgress(page, SAMPLE);
      await touch(page, "b2");
      const game = await savedGame(page);
      await press(page, "Train");
      await sees(page, "#status", "Black wins by fours in 2 moves");
      await assertInSight(page, "#puzzle-hint");
      await shot(page, "puzzle");
      await page.keyboard.press("Control+z");
      await playMove(page, "e14");
      await sees(page, "#puzzle-text", "The answer is f14");
      await playMove(page, "k8");
      await sees(page, "#puzzle-text", /The answer is (l8|k7)/);
      await finishAt(page, "l8", "k7");
      await sees(page, "#game-name", "Double four");
      await shot(page, "solved");
      await reload(page);
      await sees(page, "#train-count", "1 of 2 solved.");
      await sees(page, "#game-name", "Renju");
      await page.selectOption("#puzzle-grade", "5");
      await sees(page, "#puzzle-text", "only of other grades");
      await press(page, "Analyse");
      assert.equal(await savedGame(page), game);
    },
  );

  test("shows why a move fails, and brings the puzzle back turned", address, async (page) => {
    await storeProgress(page, SAMPLE);
    await press(page, "Train");
    const stones = await stonesOn(page);
    await playMove(page, "m13");
    await sees(page, "#puzzle-text", /This leaves White .*[bf]2/);
    assert.equal(await page.textContent("#status"), "That loses");
    assert.equal(await countOf(page, ".flawed"), 1);
    assert((await countOf(page, ".in-line")) >= 3);
    await shot(page, "refuted");
    for (const rows of ["bottom", "top"]) {
      await press(page, "Settings");
      await page.selectOption("#rows", rows);
      await press(page, "Done");
      assert.doesNotMatch(await page.textContent("#puzzle-text"), /[bf]2/);
    }
    await choose(page, "try-again");
    await choose(page, "puzzle-hint");
    await sees(page, "#puzzle-text", "Look for a");
    await choose(page, "give-solution");
    await sees(page, "#puzzle-text", "comes back in five minutes");
    assert.equal((await stonesOn(page))[stones.length], "black k8 1");
    await choose(page, "next-puzzle");
    await sees(page, "#status", "White wins");
    const aged = JSON.parse(await storedProgress(page));
    for (const mark of Object.values(aged.marks)) mark.last -= 5 * MINUTE;
    await storeProgress(page, JSON.stringify(aged));
    await sees(page, "#train-count", "1 to repeat, 1 due now");
    await playMove(page, "e8");
    await finishAt(page, "d8", "e7");
    await sees(page, "#puzzle-text", "comes back tomorrow");
    await choose(page, "analyse-puzzle");
    await sees(page, "#game-name", "Puzzle: double four");
    await page.selectOption("#goal", "played");
    await sees(page, "#explored", "The library has no game");
  });

  test(
    "goes with Export all into another browser",
    `${address}#a1b2`,
    async (page) => {
      await storeProgress(page, SAMPLE);
      await libraryRows(page);
      const all = await saved(page, "Export all");
      await storeProgress(page, '{"format":1}');
      await openFile(page, "all.sgf", all);
      await sees(page, "#notice", "training progress is added");
      assert.deepEqual(await stonesOn(page), numbered(["a1", "b2"]));
      assert.deepEqual(learned(await storedProgress(page)), learned(SAMPLE));
      assert.equal((await libraryRows(page)).length, 2);

      await storeProgress(page, '{"format":1}');
      await openFile(page, "damaged.sgf", BACKUP.replace('"owed":2', '"owed":9'));
      await sees(page, "#notice", "cannot be read: it is damaged");
      assert.equal(await storedProgress(page), '{"format":1}');
      await openFile(page, "progress.sgf", BACKUP);
      await sees(page, "#notice", "training progress is added");
      assert.deepEqual(learned(await storedProgress(page)), learned(SAMPLE));
    },
    ["desktop"],
  );

  test("has 300 puzzles, and hints lead through one", address, async (page) => {
    await press(page, "Train");
    for (const rule of ["renju", "standard", "freestyle"]) {
      await page.selectOption("#puzzle-set", rule);
      await sees(page, "#game-name", new RegExp(`^${rule}`, "i"));
      await sees(page, "#train-count", "0 of 100 solved");
    }
    while ((await page.textContent("#status")) !== "Solved!") {
      await choose(page, "puzzle-hint");
      await sees(page, "#puzzle-hint", "Show the move");
      await choose(page, "puzzle-hint");
      await playMove(page, (await page.textContent("#puzzle-text")).match(/Play (\w+)/)[1]);
      await sees(page, "#status", /Go on|Solved/);
    }
    await sees(page, "#train-count", "0 of 100 solved, 1 to repeat");
    assert.deepEqual(await libraryRows(page), []);
  });

  test(
    "finds a missed win in the player's own games",
    address,
    async (page) => {
      await openText(page, "(;SZ[15];B[hh];W[hh])");
      await openText(page, "h8g8i8k12j8o1k9c2k10d2k11e2m13f2");
      await press(page, "Train");
      await page.selectOption("#puzzle-set", "own");
      await sees(page, "#puzzle-text", "no puzzle");
      await press(page, "Search my games");
      await sees(page, "#train-count", /2 games gave [1-9]/);
      await sees(page, "#status", "wins by");
      await press(page, "Search my games");
      await sees(page, "#train-count", "no game that has not been searched");
    },
    ["desktop"],
  );

  test(
    "leaves the progress of a later Fivefold alone",
    address,
    async (page) => {
      await storeProgress(page, '{"format":2}');
      await press(page, "Train");
      await choose(page, "give-solution");
      await sees(page, "#train-count", "1 to repeat");
      await sees(page, "#notice", "needs a later Fivefold");
      assert.equal(await storedProgress(page), '{"format":2}');
    },
    ["desktop"],
  );

  test("gives each level's Elo, and suggests one after two losses", address, async (page) => {
    const results = [{ id: "earlier", strength: 100, points: 0 }];
    await storeProgress(page, JSON.stringify({ format: 1, results }));
    await newGame(page, { strength: "100", first: "engine" });
    const edges = ["a1", "o1", "a15", "o15", "a4", "o4", "a12", "o12", "d1", "l1", "d15", "l15"];
    for (;;) {
      await sees(page, "#status", /Your move|wins/);
      if ((await page.textContent("#status")) === "Fivefold wins") break;
      await playMove(page, edges.shift());
    }
    await sees(page, "#hint-text", "lost twice in a row at level 100. Try level 90.");
    await reload(page);
    await press(page, "New game");
    assert.equal(await page.inputValue("#strength"), "90");
    const levels = await page.locator("#strength option").allTextContents();
    const { createReferee } = await import(pathToFileURL(join(web, "fivefold.mjs")));
    for (const { strength, elo } of (await createReferee()).levels().levels.slice(1)) {
      assert.match(
        levels[strength / 10],
        new RegExp(`^${strength}\\b.*\\+${Math.round(elo)} Elo\\)$`),
      );
    }
    await shot(page, "levels");
  });
});
