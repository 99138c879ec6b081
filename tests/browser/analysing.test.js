// The tabs Analyse, Review and Prove of fivefold.html.
import assert from "node:assert/strict";
import {
  assertInSight,
  describePage,
  nextDownload,
  numbered,
  splitMoves,
  stonesOn,
} from "./harness.js";
import {
  address,
  countOf,
  isTouched,
  openFile,
  openText,
  press,
  ready,
  saved,
  sees,
  shot,
  touch,
  WIN,
} from "./player.js";

// It leaves seven points, so two of eight pairs share their first move, whatever the network thinks.
const CROWDED = "a1c1b1d1e1a2c2b2d2e2a3c3b3d3e3a4c4b4";

describePage("Analysing on the page", (test) => {
  test("analyses, previews, excludes and balances", `${address}#h8i9j11`, async (page) => {
    const bestMove = () => page.locator("#lines b").first().textContent();
    await sees(page, "#search-cost", /Depth \d\d/);
    await press(page, "Pause");
    assert.equal(await countOf(page, ".candidate"), 3);
    await shot(page, "analysis");
    const best = await bestMove();
    const line = page.locator("#lines .line").first();
    await (isTouched(page) ? line.tap() : line.hover());
    assert.equal((await stonesOn(page))[3], `white ${best} 1`);
    await shot(page, "preview");

    await press(page, "Heat map");
    await page.locator(".heat").first().waitFor();
    await shot(page, "heat");
    await press(page, "Search");
    await press(page, "Exclude moves");
    await touch(page, best);
    await sees(page, "#search-cost", /Depth \d\d/);
    assert.notEqual(await bestMove(), best);
    await press(page, "Exclude moves");

    await page.selectOption("#goal", "2");
    await sees(page, "#lines b", /^[45]\d%$/);
    await page.locator("#lines .go").first().click();
    assert.equal(await countOf(page, ".stone:not(.in-line)"), 5);
  });

  test("never shows an old position's result", `${address}#${WIN}`, async (page) => {
    await sees(page, "#lines b", "+M");
    const leftOver = await page.$eval("#first-move", (first) => {
      first.click();
      return document.querySelectorAll(".candidate").length;
    });
    assert.equal(leftOver, 0);
    await sees(page, "#search-cost", "Depth");
    assert.doesNotMatch(await page.innerText("#lines"), /M/);
  });

  test("reviews a game, and retries a mistake", `${address}#h8a1i8a2j8a3k8a4c3a5`, async (page) => {
    await press(page, "Review");
    await page.locator("#mistakes button").filter({ hasText: "9. Black c3" }).click();
    await sees(page, "#status", "9. Black c3: missed win");
    assert.equal(await countOf(page, ".better"), 1);
    await sees(page, "#mistakes [aria-pressed=true] .theme", "Five");
    await sees(page, "#mistakes [aria-pressed=true] .why", /This passes up.* [gl]8/);
    await shot(page, "review");
    await press(page, "Show the better line");
    assert.match((await stonesOn(page))[8], /^black [gl]8 1$/);
    await press(page, "Retry from here");
    await sees(page, "#status", "Your move as Black, after a4");
    await press(page, "Review");
    await sees(page, "#mistakes", "9. Black c3");
  });

  test(
    "says where a game without a marked move was lost",
    address,
    async (page) => {
      await openText(page, "(;SZ[15]AB[hh][ih][jh][kh]AW[aa];W[gh];B[lh])");
      await press(page, "Review");
      await sees(page, "#explanation", "sees a forced loss after 1. White g8.");
    },
    ["desktop"],
  );

  test("proves a win, and beats a defence", `${address}#${WIN}`, async (page) => {
    await press(page, "Prove");
    await press(page, "Find a win");
    await sees(page, "#status", "Black wins by force");
    await shot(page, "proof");
    for (const step of ["#previous-move", "#next-move"]) await page.click(step);
    assert.match(await saved(page, "Save the proof"), /^fivefold-proof 2/);
    await press(page, "Defend against it");
    await sees(page, "#status", "Defend as White");
    await touch(page, "c3");
    await sees(page, "#status", "Defend as White");
    await press(page, "Undo");
    assert.equal(await countOf(page, ".stone"), 9);
    for (const cell of ["c5", "e3"]) {
      await touch(page, cell);
      await sees(page, "#status", /Defend as White|Black has won/);
    }
    await sees(page, "#status", "Black has won");
    await shot(page, "defended");
  });

  test(
    "previews each row's own line, and plays nothing by a touch on it",
    `${address}#size=5x5&moves=${CROWDED}`,
    async (page) => {
      await ready(page);
      await page.selectOption("#line-count", "8");
      await page.selectOption("#goal", "2");
      await page.locator("#lines li:visible").nth(7).waitFor();
      await press(page, "Pause");
      const played = splitMoves(CROWDED);
      const rows = await page.locator("#lines .line").all();
      const pairs = await page.locator("#lines .line b:first-child").allTextContents();
      assert(new Set(pairs.map((pair) => splitMoves(pair)[0])).size < pairs.length);
      for (const [rank, row] of rows.entries()) {
        await (isTouched(page) ? row.tap() : row.hover());
        await row.and(page.locator("[aria-pressed=true]")).waitFor();
        const line = (await stonesOn(page)).slice(played.length);
        assert.deepEqual(line.slice(0, 2), numbered(splitMoves(pairs[rank])));
      }
      if (!isTouched(page)) return;
      await touch(page, splitMoves(pairs[7])[1]);
      assert.deepEqual(await stonesOn(page), numbered(played));
    },
  );

  test(
    "has the heat map in sight, with a legend, and cuts no choice short",
    `${address}#h8i9`,
    async (page) => {
      await sees(page, "#search-cost", "Depth");
      await assertInSight(page, "#heat");
      await press(page, "Heat map");
      await page.locator(".heat").first().waitFor();
      await sees(page, "#heat-legend", "likely best");
      assert.equal(await countOf(page, ".candidate:not(.ring)"), 0);
      for (const step of [
        "Details",
        "Cancel",
        "Prove",
        "Train",
        "Play",
        "New game",
        "Cancel",
        "Settings",
      ]) {
        await press(page, step);
        const cut = await page.$$eval("select", (menus) =>
          menus
            .filter((menu) => {
              const { width } = menu.getBoundingClientRect();
              menu.style = "position: absolute; width: auto; min-width: 0; max-width: none";
              const needed = menu.getBoundingClientRect().width;
              menu.style = "";
              return width < needed - 1;
            })
            .map(({ id }) => id),
        );
        assert.deepEqual(cut, []);
      }
    },
  );

  test(
    "keeps exclusions over a step, and steps after a drop-down",
    `${address}#h8i9`,
    async (page) => {
      await press(page, "Exclude moves");
      await touch(page, "h9", "g9");
      await page.selectOption("#line-count", "5");
      await page.press("#line-count", "ArrowLeft");
      assert.deepEqual([await countOf(page, ".stone"), await countOf(page, ".barred")], [1, 0]);
      assert.equal(await page.inputValue("#line-count"), "5");
      await page.keyboard.press("ArrowRight");
      assert.equal(await countOf(page, ".barred"), 2);
    },
  );

  test(
    "says that a defence has ended, and that a search was stopped",
    `${address}#${WIN}`,
    async (page) => {
      for (const name of ["Prove", "Find a win", "Defend against it"]) await press(page, name);
      await sees(page, "#status", "Defend as White");
      await touch(page, "c3");
      await sees(page, "#status", "Defend as White");
      await page.click("#previous-move");
      assert.equal(await countOf(page, ".stone"), 9);
      await page.click("#previous-move");
      await sees(page, "#notice", "left the defence");
      await press(page, "Go on with it");
      await sees(page, "#status", "Defend as White");

      await openText(page, "h8i9");
      await press(page, "Prove");
      await page.selectOption("#win-kind", "any");
      for (const name of ["Find a win", "Stop"]) await press(page, name);
      await sees(page, "#solution", "stopped");
      await shot(page, "stopped");
    },
  );

  test("leaves no gap after the end of a game", `${address}#h8a1i8a2j8a3k8a4l8`, async (page) => {
    await sees(page, "#status", "Black has won");
    const { height } = await page.locator("#analyse section").first().boundingBox();
    assert(height < 80, `the card is ${height} pixels high`);
    await page.click("#previous-move");
    await sees(page, "#lines", "+M1");
  });

  test("draws a threat and its defences", `${address}#h8a1i8o1j8`, async (page) => {
    await press(page, "Threats");
    await sees(page, "#threat-text", /Black threatens a win by fours, from [gk]8/);
    assert.equal(await countOf(page, ".threat"), 3);
    const framed = await page.$$eval(".frame:not(.undecided)", (frames) =>
      frames.map(({ x, y }) =>
        String([x, y].map(({ baseVal }) => Math.round(baseVal.value + 0.46))),
      ),
    );
    assert.deepEqual(framed.sort(), ["10,7", "6,7"]);
    await shot(page, "threats");
    await page.click("#first-move");
    assert.equal(await countOf(page, ".threat, .frame"), 0);
    await sees(page, "#threat-text", /White threatens no win|No threat of White/);
  });

  test(
    "calls no four a defence if the threat outlasts it",
    `${address}#h8b2i8b3j8g8o15b4`,
    async (page) => {
      await press(page, "Threats");
      await sees(
        page,
        "#threat-text",
        /stopped by b1, b5[^.k]*\. A four at k8 or l8 \(dashed\) leaves it/,
      );
      assert.equal(await countOf(page, ".frame.undecided"), 2);
    },
    ["desktop"],
  );

  test(
    "finds the shortest win, all that win, and one without",
    `${address}#h8a1i8o1j8a15`,
    async (page) => {
      await press(page, "Prove");
      await page.selectOption("#win-kind", "fours");
      for (const name of ["Shortest", "All winning moves", "Find a win"]) await press(page, name);
      await sees(page, "#solution", /g8.*k8|k8.*g8/);
      await sees(page, "#solve", "Find a win");
      assert.deepEqual([await countOf(page, ".frame"), await countOf(page, ".in-line")], [2, 3]);
      await shot(page, "all-wins");
      await press(page, "Without\u2026");
      await touch(page, "g8");
      await press(page, "Find a win");
      await page.locator(".frame").first().waitFor();
      assert.equal(await countOf(page, ".frame"), 1);
      assert.equal((await stonesOn(page))[6], "black k8 1");
    },
  );

  test("counts the library's games beside the engine's opinion", address, async (page) => {
    const games = ["RE[B+R];B[hh];W[ii]", "RE[W+R];B[hh];W[gg];B[aa]", "RE[0];B[hh];W[hi]"];
    await openFile(page, "club.sgf", games.map((game) => `(;SZ[15]${game})`).join(""));
    await openText(page, "h8");
    await page.selectOption("#goal", "played");
    await sees(page, "#explored", "Reached in 3 games: Black won 1, White 1, with 1 draw.");
    await sees(page, "#lines", "1 game");
    const rows = await page.locator("#lines li:visible .line").allTextContents();
    assert.equal(rows.length, 2);
    assert.match(rows[0], /^[gi][79](\d+%|.M\d+)2 games50%50%$/);
    await shot(page, "explorer");

    const junk = { name: "junk.sgf", mimeType: "text/plain", buffer: Buffer.from("hello") };
    await page.setInputFiles("#games-file", junk);
    await sees(page, "#notice", "junk.sgf");
    await sees(page, "#explored", "Reached in 3 games");
    const buffer = Buffer.from("(;SZ[15]RE[B+R];B[hh];W[aa])(;SZ[15]RE[B+R];B[hh];W[ii])");
    await page.setInputFiles("#games-file", { name: "more.sgf", mimeType: "text/plain", buffer });
    await sees(page, "#explored", "Reached in 4 games");
    await touch(page, "c9");
    await sees(page, "#explored", "None of 4 games came here");
    await page.locator("#lines li:visible").nth(2).waitFor();

    await openText(page, "(;SZ[15]RE[W+R];B[aa];W[bb])");
    await page.click("#first-move");
    await sees(page, "#explored", "Reached in 5 games");
    await page.click("#next-move");
    await press(page, "Delete move");
    await sees(page, "#explored", "Reached in 4 games");
    await page.click("#undo-edit");
    await page.click("#first-move");
    await sees(page, "#explored", "Reached in 5 games");
    for (const name of ["Library", "Delete club.sgf", "Close"]) await press(page, name);
    await sees(page, "#explored", "Reached in 3 games");
    await press(page, "Train");
    await page.waitForTimeout(1000);
    assert(page.workers().length <= 1, "the explorer's engine is still there");
    await press(page, "Analyse");
    await sees(page, "#explored", "Reached in 3 games");
  });

  test("saves a diagram as SVG and as PNG", address, async (page) => {
    await openText(page, "(;SZ[15];B[hh];W[ii];B[jj]LB[aa:<b>]TR[cc])");
    for (const name of ["Share", "Diagram"]) await press(page, name);
    await page.fill("#caption", "Black & White");
    await page.fill("#number-from", "2");
    await shot(page, "diagram");
    const picture = await saved(page, "Save as SVG");
    assert.match(picture, /<svg(?=.*&lt;b&gt;)(?=.*Black &amp; White)/s);
    await press(page, "Save as PNG");
    const bytes = Buffer.from(await nextDownload("base64"), "base64");
    assert.deepEqual([String(bytes.subarray(1, 4)), bytes.readUInt32BE(16)], ["PNG", 1800]);
    assert(bytes.length > 20_000, "the picture is blank");
  });
});
