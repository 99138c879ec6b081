// fivefold.html with a storage that is full, switched off, or filled by another release.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { describePage, numbered, stonesOn } from "./harness.js";
import {
  address,
  countOf,
  exported,
  libraryRows,
  openFile,
  openFromLibrary,
  openText,
  press,
  ready,
  reload,
  saved,
  savedGame,
  sees,
  shot,
  touch,
} from "./player.js";

const sample = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");

/** Lowers the real quota in Chromium. Firefox has no such command, so there each write fails. */
async function fillStorage(page) {
  if (process.env.FIREFOX) {
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    return () => {}; // a reload has made room
  }
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin: "file://", quotaSize: 100_000 });
  return () => session.send("Storage.overrideQuotaForOrigin", { origin: "file://" });
}

async function reloadWithoutIndexedDb(page) {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: null }));
  await reload(page);
}

describePage("Stored work", (test) => {
  test("outlasts a full storage, which is announced", address, async (page) => {
    await ready(page);
    const makeRoom = await fillStorage(page);
    const note = randomBytes(200_000).toString("hex");
    await openFile(page, "long.sgf", `(;SZ[15];B[hh]C[${note}])`);
    await sees(page, "#storage-fault", "storage is full");
    await touch(page, "i9");
    await shot(page, "full");
    await openText(page, "a1");
    assert((await exported(page)).includes(`${note}];W[ii]`));
    await reload(page);
    await openFromLibrary(page, "long.sgf");
    assert.deepEqual(await stonesOn(page), numbered(["h8", "i9"]));
    await makeRoom();
    await touch(page, "j10");
    await page.locator("#storage-fault").waitFor({ state: "hidden" });
    await reload(page);
    assert.doesNotMatch(String(await libraryRows(page)), /NOT STORED/);
    await press(page, "Close");
    assert((await savedGame(page)).includes(`${note}];W[ii];B[jj]`));
  });

  test(
    "outlasts a reload in a browser without IndexedDB",
    address,
    async (page) => {
      await reloadWithoutIndexedDb(page);
      await openText(page, "h8i9");
      await sees(page, "#storage-fault", "will not store");
      await touch(page, "j10");
      await reload(page);
      assert.deepEqual(await stonesOn(page), numbered(["h8", "i9", "j10"]));
    },
    ["desktop"],
  );

  test(
    "that fits nowhere is not left without a question",
    address,
    async (page) => {
      await reloadWithoutIndexedDb(page);
      await page.evaluate(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      await openText(page, "h8i9");
      const asked = page.waitForEvent("dialog");
      await page.evaluate(() => setTimeout(() => location.reload()));
      assert.equal((await asked).type(), "beforeunload");
      await (await asked).dismiss();
      assert.deepEqual(await stonesOn(page), numbered(["h8", "i9"]));
    },
    ["desktop"],
  );

  test("is taken over whole from format 1", address, async (page) => {
    const earlier = { format: 1, study: { rule: "caro", width: 20, height: 20, moves: "a1" } };
    const items = {
      "fivefold game": sample("page-game-1.json"),
      "fivefold earlier game": JSON.stringify(earlier),
      "fivefold settings": '{"format":1,"theme":"dark","rows":"top","numbers":"always"}',
    };
    await ready(page);
    await page.evaluate((all) => Object.assign(localStorage, all) && 0, items);
    await reload(page);
    await sees(page, "#game-name", "Ann against White · Renju 15×15 · D4 Kagetsu · level 75");
    await sees(page, "#rule-log", "Fivefold places h8 h7 i7.");
    assert.equal((await stonesOn(page))[0], "black h8 1");
    assert.match(await savedGame(page), /C\[start\].*A\].*浦月\]HO.*W\[ig\]/s);
    await reload(page);
    assert.match(String(await libraryRows(page)), /Caro 20×20/);
    assert.equal(await countOf(page, "#entries li"), 2);
  });

  test(
    "opens in format 2, and is offered as a file in a later one",
    address,
    async (page) => {
      await libraryRows(page);
      await page.evaluate(
        async ({ entry, stored, text }) => {
          localStorage.setItem("fivefold game", '{"format":9}');
          const request = indexedDB.open("fivefold");
          await new Promise((resolve) => request.addEventListener("success", resolve));
          const stores = { entries: entry, studies: stored, texts: text };
          const transaction = request.result.transaction(Object.keys(stores), "readwrite");
          for (const [name, value] of Object.entries(stores))
            transaction.objectStore(name).put(value, entry.id);
          await new Promise((resolve) => transaction.addEventListener("complete", resolve));
        },
        JSON.parse(sample("page-study-2.json")),
      );
      await reload(page);
      await sees(page, "#notice", "needs a later Fivefold");
      assert.equal(await saved(page, "Save it"), '{"format":9}');
      await openFromLibrary(page, "Ann");
      assert.match(await savedGame(page), /XY\[kept\].*C\[x;y\].*浦月/);
    },
    ["desktop"],
  );
});
