// fivefold.html loses nobody's work: not to an edit, a reload or a second tab.
import assert from "node:assert/strict";
import { describePage, numbered, stonesOn } from "./harness.js";
import {
  address,
  countOf,
  exported,
  libraryRows,
  newGame,
  openFile,
  openFromLibrary,
  openText,
  playMove,
  press,
  ready,
  reload,
  savedGame,
  sees,
  shot,
  touch,
  WIN,
} from "./player.js";
import { seeded } from "./random.js";

const HEADER = "PB[Ann]PW[Bob]BR[3d]DT[2024-05-01]EV[Cup]RO[2]RE[B+R]XY[kept]";
const WIN_MOVES = ";B[hh];W[aa];B[ih];W[oa];B[ji];W[ao];B[jj];W[oo]";

async function secondTab(page, hash = "") {
  const tab = await page.context().newPage();
  await tab.goto(address + hash);
  await ready(tab);
  return tab;
}

describePage("Work on the page", (test) => {
  test("is not listed over a dialog that was opened meanwhile", address, async (page) => {
    await page.evaluate(() => {
      for (const id of ["library", "settings"]) document.getElementById(id).click();
    });
    await page.waitForFunction(() => document.getElementById("library-state").textContent);
    const open = page.locator("dialog[open]");
    assert.deepEqual(await open.evaluateAll((all) => all.map(({ id }) => id)), ["settings-dialog"]);
  });

  test("outlasts the undo of a game through it", address, async (page) => {
    await press(page, "Analyse");
    await touch(page, "h8", "a1", "a2");
    await page.click("#previous-move");
    await touch(page, "o15");
    await page.click("#first-move");
    const study = await savedGame(page);
    await page.click("#to-play");
    await playMove(page, "h8");
    await sees(page, "#status", "Your move as Black, after");
    await press(page, "Undo");
    assert.equal(await savedGame(page), study);
    await reload(page);
    assert.equal(await savedGame(page), study);
  });

  test("is not overwritten by a second tab", `${address}#h8i9`, async (page) => {
    await libraryRows(page);
    await press(page, "Close");
    const other = await secondTab(page);
    await page.bringToFront();
    await touch(page, "j10", "k11");
    await other.bringToFront();
    await sees(other, "#move-list", "k11");
    await other.click("#previous-move");
    await other.evaluate(() => location.assign("#a1b2"));
    await sees(other, "#move-list", "b2");
    await other.close();
    await reload(page);
    assert.deepEqual(await stonesOn(page), numbered(["h8", "i9", "j10", "k11"]));
    assert.equal((await libraryRows(page)).length, 2);
  });

  test("is kept twice if two tabs edit at once", `${address}#h8`, async (page) => {
    await libraryRows(page);
    await press(page, "Close");
    const other = await secondTab(page);
    // An open transaction holds back both tabs' writes, so that neither has heard of the other's.
    await page.evaluate(async () => {
      const request = indexedDB.open("fivefold");
      await new Promise((resolve) => request.addEventListener("success", resolve));
      const store = request.result.transaction("entries", "readwrite").objectStore("entries");
      const hold = () => window.isReleased || store.count().addEventListener("success", hold);
      hold();
    });
    await touch(other, "a1", "a2");
    assert.equal(await countOf(other, ".stone"), 3);
    await page.bringToFront();
    await touch(page, "o1", "o2");
    await page.evaluate(() => Object.assign(window, { isReleased: true }) && 0);
    await sees(page, "#notice", "both versions");
    await shot(page, "two-tabs");
    await touch(page, "o3");
    await other.close();
    await reload(page);
    const all = await exported(page);
    assert.match(all, /;B\[hh\];W\[aa\];B\[ab\]\)/);
    assert.match(all, /;B\[hh\];W\[oa\];B\[ob\];W\[oc\]\)/);
    assert.equal((await libraryRows(page)).length, 2);
  });

  test("keeps a file's header, and its result against a proof's defence", address, async (page) => {
    await openFile(page, "cup.sgf", `(;FF[4]GM[4]SZ[15]RU[0]${HEADER}${WIN_MOVES})`);
    await sees(page, "#game-name", "Ann against Bob · B+R");
    const original = await savedGame(page);
    assert(original.endsWith(`${HEADER}${WIN_MOVES})`), original);
    for (const name of ["Prove", "Find a win", "Defend against it"]) await press(page, name);
    for (const cell of ["c5", "e3"]) {
      await sees(page, "#status", "Defend as White");
      await touch(page, cell);
    }
    await sees(page, "#status", "Black has won");
    assert.equal(await savedGame(page), original);
    await press(page, "Keep as a variation");
    await page.fill("#comment", "proved");
    assert.match(await savedGame(page), /RE\[B\+R\].*;W\[oo\]\(;N\[End\]\)\(;B.*C\[proved\]\)\)$/);
  });

  test("comes back after each deletion", `${address}#${WIN}`, async (page) => {
    await ready(page);
    const game = await savedGame(page);
    await page.dblclick("#delete-move");
    assert.equal(await countOf(page, ".stone"), 6);
    await press(page, "Undo the last edit");
    await page.keyboard.press("Control+z");
    assert.equal(await savedGame(page), game);
    await press(page, "Redo the last edit");
    assert.equal(await countOf(page, ".stone"), 7);
    await page.locator("#move-list button").nth(2).click();
    await press(page, "Delete move");
    await press(page, "Bring them back");
    assert.equal(await countOf(page, "#move-list button"), 7);
  });

  test(
    "lies in the bin after a branch is deleted",
    address,
    async (page) => {
      await openText(page, "(;SZ[15]GN[Mine];B[hh](;W[ii]C[note];B[jj])(;W[aa]))");
      await page.click("#previous-move");
      await press(page, "Delete move");
      await libraryRows(page);
      await reload(page);
      for (const name of ["Library", "Bin (1)", "Restore Deleted from Mine"])
        await press(page, name);
      await sees(page, "#library-empty", "The bin is empty.");
      await press(page, "Close");
      await openFromLibrary(page, "Deleted from");
      assert.match(await savedGame(page), /;B\[hh\];W\[ii\]C\[note\];B\[jj\]\)$/);
    },
    ["desktop"],
  );

  test(
    "loses no second game or choice to a double click",
    `${address}#a1`,
    async (page) => {
      // Firefox counts real clicks by the clock, which a busy machine would decide.
      const clickAgain = (selector) =>
        page.locator(selector).first().dispatchEvent("click", { detail: 2 });
      await openText(page, "b2");
      await libraryRows(page);
      await page.locator("#entries .go:last-child").first().click();
      await sees(page, "#library-bin", "Bin (1)");
      await clickAgain("#entries .go:last-child");
      await press(page, "Close");
      assert.equal((await libraryRows(page)).length, 1);
      await press(page, "Close");
      await newGame(page, { opponent: "person", "opening-rule": "swap2" });
      await touch(page, "h8", "a1", "c3");
      await page.click("#confirm-choice");
      await clickAgain("#take-black");
      assert.equal(await page.textContent("#status"), "The second player chooses");
    },
    ["desktop"],
  );

  test("is untouched by Set up, whose stones stay", address, async (page) => {
    await openText(page, "(;SZ[15];B[hh]C[note];W[ii])");
    const game = await savedGame(page);
    for (const name of ["Set up", "Done", "Set up", "Done"]) await press(page, name);
    assert.equal(await savedGame(page), game);
    await press(page, "Set up");
    await touch(page, "c3", "d4");
    const stones = await stonesOn(page);
    for (const name of ["Prove", "Analyse"]) await press(page, name);
    assert.deepEqual(await stonesOn(page), stones);
    await reload(page);
    assert.deepEqual(await stonesOn(page), stones);
    await press(page, "Cancel");
    await press(page, "Undo the last edit");
    assert.deepEqual(await stonesOn(page), stones);
    await press(page, "Done");
    await press(page, "Back to it");
    await sees(page, "#move-list", "i9");
    assert.equal(await savedGame(page), game);
  });

  test(
    "keeps an opening's marks, and the review spares its moves",
    address,
    async (page) => {
      await newGame(page, { opponent: "person", "opening-rule": "swap2" });
      await touch(page, "a1", "h8", "o1");
      for (const tab of ["#to-analyse", "#to-play"]) await page.click(tab);
      await reload(page);
      for (const name of ["Confirm", "Take White"]) await press(page, name);
      assert.deepEqual(await stonesOn(page), ["black a1", "white h8", "black o1"]);
      await playMove(page, "i9");
      await press(page, "Review");
      await page.locator("#findings").waitFor();
      assert.deepEqual(await page.locator("#chart title").allTextContents(), ["4. White i9"]);
    },
    ["desktop"],
  );

  test(
    "brings an erased comment back to its own move",
    `${address}#h8i9`,
    async (page) => {
      await ready(page);
      await page.locator("#comment").pressSequentially("why");
      for (const key of ["Control+a", "Delete"]) await page.keyboard.press(key);
      await page.click("#previous-move");
      await page.press("#comment", "Control+z");
      assert.match(await savedGame(page), /;B\[hh\];W\[ii\]C\[why\]\)$/);
    },
    ["desktop"],
  );

  test("stays in the library until it is deleted", `${address}#a1b2`, async (page) => {
    await openText(page, "(;SZ[15]PB[Ann]EV[Spring Cup];B[cc])");
    await page.click("#to-play");
    await newGame(page, { opponent: "person" });
    await playMove(page, "d4");
    await newGame(page, {});
    await reload(page);
    assert.equal((await libraryRows(page)).length, 3);
    await sees(page, "#library-state", "promised to keep");
    await shot(page, "library");
    await page.fill("#search", "CUP ann");
    assert.equal(await countOf(page, "#entries li"), 1);
    await page.fill("#search", "");
    await press(page, "Rename Study");
    await page.fill("#entries input", "<b>Mine");
    await press(page, "Save");
    await press(page, "Delete <b>Mine");
    await press(page, "Bin (1)");
    await shot(page, "bin");
    await press(page, "Restore <b>Mine");
    await press(page, "Back to the library");
    await press(page, "Delete Two players");
    await press(page, "Bin (1)");
    page.once("dialog", (question) => question.accept());
    await press(page, "Empty the bin");
    await sees(page, "#library-empty", "The bin is empty.");
    await reload(page);
    const all = await exported(page);
    assert.match(all, /^\(;.*EV\[SpringCup\].*\)\(;.*GN\[<b>Mine\];B\[aa\];W\[bb\]\)$/);
    assert.doesNotMatch(all, /dd/);
  });

  test("outlasts a reload in the very moment of each edit", `${address}#h8i9j10`, async (page) => {
    const edits = [
      [["star"], /B\[jj\]HO\[1\]/],
      [["previous-move", "star"], /W\[ii\]HO\[1\]/],
      [["next-move", "delete-move"], /W\[ii\]HO\[1\]\)/],
      [["delete-move", "undo-edit", "star"], /W\[ii\]\)/],
    ];
    for (const [ids, wanted] of edits) {
      await ready(page);
      const reloaded = page.waitForEvent("load");
      await page.evaluate((buttons) => {
        for (const id of buttons) document.getElementById(id).click();
        location.reload();
      }, ids);
      await reloaded;
      assert.match(await savedGame(page), wanted);
    }
    assert.equal((await libraryRows(page)).length, 1);
  });

  test(
    "outlasts clicks in any order, without a script error",
    address,
    async (page) => {
      await openFile(
        page,
        "cup.sgf",
        `(;SZ[15]${HEADER}${WIN_MOVES})(;SZ[9]AB[aa];W[bb];B[];W[cc])`,
      );
      await sees(page, "#collection", "Game 1");
      const random = seeded(1);
      const draws = Array.from({ length: 800 }, () => [random(10), random(1000), random(1000)]);
      await page.evaluate(async (all) => {
        const SPARED =
          "#choose-file, #copy-link, #export-all, #empty-bin, [id^=save-]:not(#save-details)";
        for (const [kind, first, second] of all) {
          const dialog = document.querySelector("dialog[open]");
          const controls = [
            ...(dialog ?? document).querySelectorAll("button:enabled, select:enabled"),
          ];
          const usable = controls.filter((each) => each.checkVisibility() && !each.matches(SPARED));
          const control = usable[first % usable.length];
          if (!dialog && kind < 4) {
            const { x, y, width } = document.querySelector("#board").getBoundingClientRect();
            const [clientX, clientY] = [
              x + width * (0.35 + first / 3000),
              y + width * (0.35 + second / 3000),
            ];
            document
              .querySelector("#board")
              .dispatchEvent(new MouseEvent("click", { clientX, clientY }));
          } else if (control.options) {
            control.selectedIndex = second % control.length;
            control.dispatchEvent(new Event("change", { bubbles: true }));
          } else {
            control.click();
          }
          await new Promise((resolve) => setTimeout(resolve, kind === 0 ? 100 : 0));
        }
        for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
      }, draws);
      // The library opens only once it is read, and so perhaps after the last click.
      const library = page.locator("#library-dialog[open]");
      await page.addLocatorHandler(library, () => library.evaluate((dialog) => dialog.close()));
      const view = () => page.locator("#game-name").textContent();
      await press(page, "Analyse");
      const before = [await view(), await savedGame(page)];
      await reload(page);
      assert.deepEqual([await view(), await savedGame(page)], before);
    },
    ["desktop"],
  );
});
