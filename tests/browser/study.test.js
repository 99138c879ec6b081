// fivefold.html as a place to study.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describePage, nextDownload, numbered, stonesOn, web } from "./harness.js";
import { largeLibrary } from "./large_library.js";
import {
  address,
  countOf,
  isPhone,
  libraryRows,
  newGame,
  openFile,
  openFromLibrary,
  openText,
  playMove,
  press,
  reload,
  savedGame,
  sees,
  shot,
  touch,
} from "./player.js";

/** Each as in "A 7,6". */
function labelsOn(page) {
  return page.$$eval("#board .label", (labels) =>
    labels.map((label) => `${label.textContent} ${label.getAttribute("transform").slice(10, -1)}`),
  );
}

function knotsIn(page) {
  return page.$$eval(
    "#tree .knots",
    (layers) =>
      layers
        .map((layer) => layer.getAttribute("d"))
        .join("")
        .split("M").length - 1,
  );
}

async function savedLibrary(page) {
  for (const name of ["Share", "Save as .lib"]) await press(page, name);
  return Buffer.from(await nextDownload("base64"), "base64");
}

describePage("Studying on the page", (test) => {
  test("writes comments, labels and marks", `${address}#h8i9`, async (page) => {
    await press(page, "Label points");
    await touch(page, "g7", "g8", "g9", "g9");
    await page.fill("#label-text", "win");
    await touch(page, "j10");
    await press(page, "Mark with triangles");
    await touch(page, "h8", "k8");
    await press(page, "Mark with squares");
    await touch(page, "k8");
    await press(page, "Star this move");
    await page.locator("#comment").pressSequentially("a]b");
    await page.keyboard.press("ArrowLeft");
    assert.equal(await countOf(page, ".stone"), 2);
    await shot(page, "notes");
    await press(page, "Undo the last edit");
    assert.equal(await page.inputValue("#comment"), "");
    await press(page, "Redo the last edit");
    await press(page, "Details");
    await page.fill("#detail-event", "Club");
    await shot(page, "details");
    await press(page, "Save");
    await reload(page);
    const notes = "W[ii]LB[gg:A][gh:B][jj:win]TR[hh]SQ[kh]HO[1]C[a\\]b])";
    const text = await savedGame(page);
    assert(text.includes("EV[Club]") && text.endsWith(notes), text);
  });

  test(
    "puts the pen down when the tab is left",
    `${address}#h8`,
    async (page) => {
      for (const name of ["Label points", "Prove", "Analyse"]) await press(page, name);
      await touch(page, "a1");
      assert.deepEqual(await stonesOn(page), numbered(["h8", "a1"]));
    },
    ["desktop"],
  );

  test("shows the tree and the variation, and makes it the main line", address, async (page) => {
    await openText(page, "(;SZ[15]RE[W+R];B[hh](;W[ii];B[jj])(;W[hi]C[x];B[gg](;W[aa])(;W[bb])))");
    assert.equal(await knotsIn(page), 8);
    assert(await page.isHidden("#in-variation"));
    await page.click("#tree svg", { position: { x: 4.5 * 24, y: 2.5 * 24 } });
    assert.deepEqual(await stonesOn(page), numbered(["h8", "h9", "g7", "b2"]));
    await shot(page, "tree");
    await page.click("#in-variation");
    await page.click("#last-move");
    assert.equal((await stonesOn(page))[2], "black j10 3");
    await page.click("#tree svg", { position: { x: 4.5 * 24, y: 2.5 * 24 } });
    await press(page, "Make main line");
    assert(await page.isHidden("#in-variation"));
    await sees(page, "#notice", "W+R");
    assert.match(
      await savedGame(page),
      /hh\]\(;W\[hi\]C\[x\];B\[gg\]\(;W\[bb\]\)\(;W\[aa\]\)\)\(;W/,
    );
  });

  test("keeps the current move of a long game in sight", address, async (page) => {
    const moves = [..."acegikmo"].flatMap((x) => [1, 2, 3, 4, 5, 6, 7].map((y) => x + y));
    await openText(page, moves.join(""));
    for (const id of ["#last-move", "#first-move", "#next-move", "#last-move"]) {
      await page.click(id);
      const isInSight = await page.$$eval("#move-list [aria-current=true], #tree .current", (all) =>
        all.every((each) => {
          const [inner, outer] = [each, each.closest("div")].map((box) =>
            box.getBoundingClientRect(),
          );
          return (
            inner.top >= outer.top - 1 &&
            inner.bottom <= outer.bottom + 1 &&
            inner.left >= outer.left &&
            inner.right <= outer.right
          );
        }),
      );
      assert(isInSight);
    }
  });

  test("browses a collection", address, async (page) => {
    const games = Array.from({ length: 120 }, (_, index) => `(;SZ[15]PB[P${index + 1}];B[hh])`);
    await openFile(page, "club.sgf", games.join("\n"));
    await sees(page, "#collection", "Game 1 of 120 in club.sgf");
    await press(page, "Next game");
    await sees(page, "#game-name", "P2 against");
    await touch(page, "a1");
    await shot(page, "collection");
    assert.deepEqual(await libraryRows(page), ["club.sgfA collection of 120 games"]);
    await page.click("#entries .line");
    await press(page, "Show more");
    assert.equal(await countOf(page, "#entries li"), 120);
    await page.fill("#search", "p3 white");
    await page.locator("#entries .line").first().click();
    await sees(page, "#collection", "Game 3 of");
    await reload(page);
    await press(page, "Previous game");
    await sees(page, "#move-list", "a1");
  });

  test("walks a library in each symmetry, edits it and saves it", address, async (page) => {
    await openText(page, "(;SZ[15]RU[4];B[hh]LB[hg:A];W[hg]LB[jf:B];B[jf])");
    await openFile(page, "mine.lib", await savedLibrary(page));
    await sees(page, "#game-name", "mine.lib");
    await touch(page, "h8");
    assert.deepEqual([await labelsOn(page), await countOf(page, ".mirrored")], [["A 7,6"], 3]);
    await shot(page, "lib");
    await touch(page, "i8");
    const seen = new Set();
    for (let count = 0; count < 8; ++count) {
      seen.add(String([await stonesOn(page), await labelsOn(page)]));
      await press(page, count === 3 ? "Mirror the board" : "Turn the board");
    }
    assert.equal(seen.size, 8);
    assert(seen.has("black h8 1,white i8 2,B 9,9"));
    assert.equal(await knotsIn(page), 4);
    await page.fill("#comment", "浦月");
    await openFile(page, "again.lib", await savedLibrary(page));
    await sees(page, "#game-name", "again.lib");
    assert.match(
      await savedGame(page),
      /;B\[hh\]LB\[hg:A\];W\[hg\](?=.*LB\[jf:B\]).*浦月.*;B\[jf\]\)$/,
    );
  });

  test("writes a library in each language, and asks which it is in", address, async (page) => {
    const samples = [
      ["GBK", "Simplified Chinese", "浦月 a 胜"],
      ["Big5", "Traditional Chinese", "浦月 a 勝"],
      ["Shift_JIS", "Japanese", "浦月 a か"],
      ["EUC-KR", "Korean", "a 오목"],
    ];
    for (const [charset, language, text] of isPhone(page) ? samples.slice(0, 1) : samples) {
      await openText(page, `(;SZ[15];B[hh]C[${text}])`);
      await press(page, "Share");
      if (await page.isHidden("#library-charset")) await page.click("#keep-more summary");
      await page.fill("#library-charset", charset);
      await press(page, "Save as .lib");
      const bytes = Buffer.from(await nextDownload("base64"), "base64");
      assert(new TextDecoder(charset).decode(bytes.subarray(22)).includes(text));
      await openFile(page, "old.lib", bytes);
      await shot(page, "language");
      await press(page, language);
      await sees(page, "#game-name", "old.lib");
      await page.click("#next-move");
      assert.equal(await page.inputValue("#comment"), text);
    }
  });

  test(
    "loses no letter to invalid Korean bytes",
    address,
    async (page) => {
      const text = "(;SZ[15]CA[EUC-KR];B[hh]C[a\xc8A \xc7\xd1A])";
      await openFile(page, "korean.sgf", Buffer.from(text, "latin1"));
      await sees(page, "#notice", "not in the character set");
      assert.equal(await page.inputValue("#comment"), "a\ufffdA 한A");
    },
    ["desktop"],
  );

  test(
    "keeps a million moves with an edit, and refuses a file beyond the limit",
    address,
    async (page) => {
      await openFile(page, "large.lib", await largeLibrary(1_000_000));
      await sees(page, "#game-name", "large.lib");
      await page.click("#next-move");
      await touch(page, "a1");
      await shot(page, "million");
      // The list waits for the store. Until then the page asks before it is left.
      await libraryRows(page);
      await reload(page);
      assert.match(String(await libraryRows(page)), /1,000,001 moves/);
      await press(page, "Close");
      await openFile(page, "again.lib", await savedLibrary(page));
      await sees(page, "#game-name", "again.lib");
      assert.match((await libraryRows(page))[0], /^again.*1,000,001 moves/);
      await press(page, "Close");
      await openFile(page, "huge.lib", Buffer.alloc((16 << 20) + 1));
      await sees(page, "#notice", "huge.lib is larger than 16 MB");
    },
    ["desktop"],
  );

  test(
    "finds a study by a later comment, and undoes its edits after a reload",
    address,
    async (page) => {
      await openText(page, "(;SZ[15]RE[W+R];B[hh];W[ii]C[a rare idea])");
      const game = await savedGame(page);
      await libraryRows(page);
      await page.fill("#search", "rare");
      assert.equal(await countOf(page, "#entries li"), 1);
      await press(page, "Close");
      await page.fill("#comment", "");
      await press(page, "Delete move");
      await sees(page, "#notice", "the result W+R");
      await press(page, "Delete move");
      await openText(page, "a1");
      await reload(page);
      await openFromLibrary(page, "0 moves");
      for (let count = 0; count < 3; ++count) await press(page, "Undo the last edit");
      assert.equal(await savedGame(page), game);
      await reload(page);
      await press(page, "Redo the last edit");
      assert.equal(await page.inputValue("#comment"), "");
    },
    ["desktop"],
  );

  test("referees two people", address, async (page) => {
    await newGame(page, { opponent: "person", rule: "renju" });
    for (const cell of ["g8", "a1", "i8", "a2", "h7", "a3", "h9", "a4", "h8"])
      await playMove(page, cell);
    await sees(page, "#notice", "h8 is forbidden");
    await press(page, "Undo");
    await sees(page, "#status", "White to move");
    for (const cell of ["a4", "o1", "a5"]) await playMove(page, cell);
    await sees(page, "#status", "White has won");
    await shot(page, "two-people");

    await newGame(page, { rule: "standard", "opening-rule": "swap2" });
    await touch(page, "h8", "a1", "c3");
    await press(page, "Confirm");
    await sees(page, "#status", "The second player chooses");
    await page.press("#take-black", "Enter"); // a tap so soon would be half of a double one
    await sees(page, "#status", "White to move");
  });

  test("explains the rules with diagrams that the referee confirms", address, async (page) => {
    const { createReferee } = await import(pathToFileURL(join(web, "fivefold.mjs")));
    const referee = await createReferee();
    await press(page, "Help");
    await sees(page, "#help-dialog", "+M5");
    await shot(page, "help");
    const figures = await page.$$eval("figure:has(.stone)", (all) =>
      all.map(({ dataset }) => ({ ...dataset })),
    );
    assert.equal(figures.length, 6);
    for (const { rule, black, white, wins, fails, foul, name } of figures) {
      const set_up = { black, white, to_move: "black" };
      const { winner, forbidden } = referee.describe({
        rule,
        width: 7,
        set_up,
        moves: wins ?? fails ?? "",
      });
      assert.equal(winner, wins ? "black" : null);
      assert.deepEqual(forbidden, foul ? [{ cell: foul, foul: name }] : []);
    }
  });
});
