// fivefold.html, used as a person would.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { it } from "node:test";
import { describePage, numbered, splitMoves, stonesOn } from "./harness.js";
import {
  address,
  countOf,
  file,
  isTouched,
  libraryRows,
  newGame,
  openFile,
  openFromLibrary,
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

it("The page is one file of at most 12 MB", () => assert(statSync(file).size <= 12e6));

describePage("The page", (test) => {
  test("plays, hints, takes back, and keeps the game", address, async (page) => {
    await sees(page, "#status", "Your move as Black");
    await shot(page, "start");
    if (isTouched(page)) {
      await touch(page, "c3", "h8");
      assert.equal(await countOf(page, ".stone:not(.ghost)"), 0);
      await shot(page, "touched");
      await press(page, "Play h8");
    } else {
      await touch(page, "h8");
    }
    await sees(page, "#status", "Your move as Black, after");
    await press(page, "Hint");
    await sees(page, "#hint-text", "Try");
    await shot(page, "hint");
    const stones = await stonesOn(page);
    assert.equal(stones[0], "black h8");
    await press(page, "Analyse");
    await page.click("#previous-move");
    await page.click("#to-play");
    await reload(page);
    await sees(page, "#status", "Your move as Black, after");
    assert.deepEqual(await stonesOn(page), stones);
    await press(page, "Undo");
    assert.deepEqual(await stonesOn(page), []);
    await playMove(page, "c3");

    await newGame(page, { first: "engine", rule: "caro", width: "20", strength: "100" });
    await sees(page, "#status", "Your move as White");
    await sees(page, "#game-name", "Caro 20×20 · level 100");
    await reload(page);
    await sees(page, "#game-name", "Caro 20×20 · level 100");
    await openFromLibrary(page, "c3");
    await sees(page, "#game-name", "Freestyle 15×15 · level 30");
  });

  test("marks fouls and the five", `${address}#rule=renju&moves=g8a1i8a3h7a5h9a7`, async (page) => {
    await press(page, "Play");
    await touch(page, "h8");
    await sees(page, "#notice", "h8 is forbidden: double three");
    assert.equal(await countOf(page, ".played"), 1);
    await shot(page, "foul");
    await openText(page, "h8a1i8a3j8a5k8a7");
    await sees(page, "#status", "Black to move");
    await page.click("#to-play");
    await playMove(page, "l8");
    await sees(page, "#status", "You win!");
    assert.equal(await countOf(page, ".winning"), 5);
    await shot(page, "won");
  });

  test("opens by a rule, step by step", address, async (page) => {
    await newGame(page, { "opening-rule": "rif" });
    assert(await page.isHidden("#stepper"));
    await touch(page, "h8", "a1", "i9");
    await press(page, "Confirm");
    await sees(page, "#notice", "3x3");
    await touch(page, "a1", "i9", "h9", "i9");
    await shot(page, "opening");
    await press(page, "Confirm");
    await sees(page, "#rule-log", "Fivefold takes");
    await sees(page, "#game-name", "D4 Kagetsu");
    while (!/Your move/.test(await page.textContent("#status"))) {
      await sees(page, "#status", /Your/);
      if (!/choice/.test(await page.textContent("#status"))) break;
      await press(page, "Hint");
      await page.locator("#advice button").first().waitFor();
      await shot(page, "advice");
      await page.locator("#advice button").first().click();
    }
    assert((await countOf(page, ".stone")) >= 5);
    await press(page, "Undo");
    await sees(page, "#status", "Your choice");
  });

  test("sets up stones, and shares them as a link", address, async (page) => {
    await press(page, "Analyse");
    await press(page, "Set up");
    await touch(page, "d4", "e4", "f4", "g4", "h4");
    await press(page, "Done");
    await sees(page, "#notice", /five|win/);
    await touch(page, "h4");
    await press(page, "White");
    await touch(page, "c4");
    await page.selectOption("#to-move", "white");
    await shot(page, "set-up");
    await press(page, "Done");
    await touch(page, "h4");
    const stones = await stonesOn(page);
    assert.deepEqual(stones.slice(4), ["white c4", "white h4 1"]);
    await press(page, "Share");
    await shot(page, "share");
    const link = await page.inputValue("#link");
    await page.goto("about:blank");
    await page.goto(`${address}#a1`);
    await sees(page, "#move-list", "a1");
    await openText(page, link.replace("fivefold.html", "copy%20(1).html"));
    await sees(page, "#move-list", "h4");
    assert.deepEqual(await stonesOn(page), stones);
  });

  test(
    "keeps an opened game whole, and drops the moves taken back",
    address,
    async (page) => {
      const moves = ";B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ad];B[cc];W[ae]";
      await openText(page, `(;SZ[15]PB[Ann]PW[Bob]${moves})`);
      await sees(page, "#game-name", "Ann against Bob");
      const original = await savedGame(page);
      await page.click("#to-play");
      await sees(page, "#status", "White has won");
      await press(page, "Undo");
      await touch(page, "l8");
      await sees(page, "#status", "You win!");
      assert.doesNotMatch(await page.textContent("#game-name"), /Ann/);
      assert.match(await savedGame(page), /RE\[W\+.*\(;B\[cc\];W\[ae\]\)\(;B\[lh\]\)/);
      await press(page, "Undo");
      await touch(page, "c3");
      await sees(page, "#status", "Fivefold wins");
      await press(page, "Undo");
      assert.equal(await savedGame(page), original);

      await openText(page, "h8a1c3a2m3a3c12a4");
      await sees(page, "#move-list", "c12");
      await page.click("#to-play");
      await touch(page, "m12");
      await sees(page, "#status", "Fivefold wins");
      await press(page, "Analyse");
      await press(page, "Delete move");
      await page.click("#to-play");
      await sees(page, "#status", "Fivefold wins");

      await newGame(page, {});
      await touch(page, "h8");
      await sees(page, "#status", "Your move as Black, after");
      await press(page, "Undo");
      assert.doesNotMatch(await savedGame(page), /;B\[/);
    },
    ["desktop"],
  );

  test(
    "carries no setting over to the next game that is opened",
    `${address}#h8`,
    async (page) => {
      await sees(page, "#search-cost", "Depth");
      for (const name of ["Pause", "Exclude moves", "Open"]) await press(page, name);
      await page.click("#open-more summary");
      await page.fill("#move-count", "-1");
      await page.click("#open-more summary");
      await page.click("#open-text");
      assert(await page.isVisible("#move-count"));
      await page.fill("#move-count", "2");
      await press(page, "Cancel");
      await openText(page, "h8i9j10k11");
      await sees(page, "#move-list", "k11");
      await sees(page, "#status", "Black to move");
      await sees(page, "#search-cost", "Depth");
    },
    ["desktop"],
  );

  test(
    "names its own controls, and no key of the engine's requests",
    address,
    async (page) => {
      await openFile(page, "long.sgf", "(;SZ[15];B[hh];W[hh])");
      await sees(page, "#notice", /freestyle\. Details sets another\./);
      await sees(page, "#status", /^Move 2 /);
      await press(page, "Review");
      await sees(page, "#status", "No move here can be judged");
      await page.click("#to-play");
      await newGame(page, { opponent: "person", "opening-rule": "rif" });
      await touch(page, "h8", "h7", "a1");
      await press(page, "Confirm");
      await sees(page, "#notice-text", /^Move 3 must/);
    },
    ["desktop"],
  );

  test("opens files, keeps their text as text, and saves", address, async (page) => {
    const attack = "<img src=x onerror=alert(1)>";
    const sgf = `(;SZ[15]PB[${attack}];B[hh]C[${attack}]LB[ii:A](;W[ii];B[jj])(;W[hi]))`;
    await page.click("#open");
    await shot(page, "open");
    await openFile(page, "a.sgf", sgf);
    await sees(page, "#game-name", attack);
    assert.deepEqual(await stonesOn(page), numbered(splitMoves("h8i9j10")));
    await page.locator("#move-list button").first().click();
    assert.equal(await page.inputValue("#comment"), attack);
    await shot(page, "variations");
    await press(page, "→ h9");
    assert.equal(await countOf(page, "img:not(#diagram)"), 0);

    await openText(page, "h8 i9 banana");
    await sees(page, "#open-fault", "banana");
    await press(page, "Cancel");
    assert.deepEqual(await stonesOn(page), numbered(["h8", "h9"]));
    await press(page, "Share");
    assert.match(
      await saved(page, "Save as SGF"),
      /LB\[ii:A\]\s*\(;W\[ii\];B\[jj\]\)\s*\(;W\[hi\]\)/,
    );

    const library = readFileSync(new URL("../fuzz/seeds/renlib/study.lib", import.meta.url));
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "study.lib"));
      return data;
    }, Array.from(library));
    await page.dispatchEvent("#board", "drop", { dataTransfer });
    await sees(page, "#game-name", "Renju");
  });

  test(
    "ends a red message with its cause",
    `${address}#rule=renju&moves=g8a1i8a3h7a5h9a7`,
    async (page) => {
      for (const next of [
        () => page.keyboard.press("ArrowLeft"),
        () => touch(page, "m12"),
        () => press(page, "Heat map"),
      ]) {
        await touch(page, "h8");
        await sees(page, "#notice", "forbidden");
        await next();
        assert(await page.isHidden("#notice"));
        await page.keyboard.press("Control+z");
        await page.keyboard.press("End");
      }
      await openText(page, "banana");
      await sees(page, "#open-fault", "banana");
      await page.fill("#pasted", "h8");
      assert(await page.isHidden("#open-fault"));
    },
  );

  test(
    "takes a click during which the board is drawn anew",
    `${address}#h8`,
    async (page) => {
      await ready(page);
      await page.hover("#board", { position: { x: 100, y: 100 } });
      await page.mouse.down();
      await page.$eval("#heat", (heat) => heat.click());
      await page.mouse.up();
      assert.equal(await countOf(page, ".stone"), 2);
    },
    ["desktop"],
  );

  test(
    "refuses typed moves that are no game",
    `${address}#h8h8`,
    async (page) => {
      await sees(page, "#notice", /link cannot be opened.*h8/);
      for (const text of ["h8 h8", "h8i9j10\nh8h9i9"]) {
        await openText(page, text);
        await sees(page, "#open-fault", text.includes("\n") ? /h8.*list of openings/ : "h8");
        await press(page, "Cancel");
      }
      assert.deepEqual(await libraryRows(page), []);
      await press(page, "Close");
      await openText(page, "h8i9\nc3d4");
      await sees(page, "#notice", "All lines are read as one game");
    },
    ["desktop"],
  );

  test(
    "saves who played a game, when, and how it was opened",
    address,
    async (page) => {
      await newGame(page, { "opening-rule": "swap2", strength: "0" });
      await touch(page, "h8", "h9", "h7");
      await press(page, "Confirm");
      await sees(page, "#status", /Your move|Your choice/);
      if (await page.isVisible("#take-white")) await press(page, "Take White");
      await sees(page, "#status", "Your move");
      const [own, other] = /as Black/.test(await page.textContent("#status")) ? "BW" : "WB";
      await touch(page, "a1");
      const text = await savedGame(page);
      assert(text.includes(`P${own}[Player]`) && text.includes(`P${other}[Fivefoldlevel0]`), text);
      assert.match(text, /DT\[\d{4}-\d\d-\d\d\]GC\[Openingruleswap2.Playerplacesh8h9h7.Fivefold/);
    },
    ["desktop"],
  );

  test("counts rows from the bottom, and goes dark", `${address}#h3`, async (page) => {
    await press(page, "Settings");
    await page.selectOption("#rows", "bottom");
    await page.selectOption("#theme", "dark");
    await shot(page, "settings");
    await press(page, "Done");
    await reload(page);
    await sees(page, "#search-cost", "Depth");
    assert.deepEqual(await stonesOn(page), ["black h13 1"]);
    const colour = await page.$eval("body", (body) => getComputedStyle(body).backgroundColor);
    assert.equal(colour, "rgb(21, 23, 26)");
    await shot(page, "dark");
  });

  test(
    "is played with the keys alone",
    address,
    async (page) => {
      await sees(page, "#status", "Your move");
      await page.focus("#help");
      for (const key of ["Tab", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
      await sees(page, "#spoken", "i7, empty");
      await page.keyboard.press("Enter");
      await sees(page, "#spoken", "i7, black");
      await sees(page, "#status", "Your move as Black, after");

      await page.press("#to-analyse", "Enter");
      await page.locator("#lines .go").first().focus();
      for (const count of [3, 4]) {
        await sees(page, "#search-cost", "Depth");
        await page.keyboard.press("Enter");
        assert.equal(await countOf(page, ".stone"), count);
      }
      await page.press("#edit", "Enter");
      assert.equal(await countOf(page, "#status:focus"), 1);

      await page.press("#to-play", "Enter");
      await newGame(page, { "opening-rule": "rif" });
      await page.focus("#help");
      for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
      await sees(page, "#spoken", "h8, empty, marked");
    },
    ["desktop"],
  );
});
