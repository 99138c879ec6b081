import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  addressOf,
  assertInSight,
  bin,
  describePage,
  fivefold,
  numbered,
  scratch,
  splitMoves,
  stonesOn,
} from "./harness.js";

const [STRONG, ODD, WEAK, BROKEN] = ["strong", "<img src=x onerror=x()> &a=#%é", "weak", "broken"];
// Whoever has Black makes five at once from the second.
const OPENINGS = ["h8i9", "c3a15d3c15e3e15f3g15"];

function play(folder, scripts, ...flags) {
  const engines = Object.entries(scripts).flatMap(([name, script]) => [
    `'${join(bin, "scripted-engine")}' ${script}`,
    "--name",
    name,
  ]);
  fivefold("match", ...engines, "--out", folder, ...flags);
  const lines = readFileSync(join(scratch, folder, "games.jsonl"), "utf8")
    .trim()
    .split("\n");
  return {
    address: addressOf(`${folder}/report.html`),
    games: lines.map((line) => JSON.parse(line)),
  };
}

function plays(game, ...names) {
  return names.every((name) => game.black === name || game.white === name);
}

async function assertListed(page, games) {
  assert(games.length > 0);
  const numbers = games.map(({ game }) => String(game));
  assert.deepEqual(await page.locator("#game-list a").allTextContents(), numbers);
}

async function assertOpen(page, game, stones = Infinity) {
  const title = `Game ${game.game}: ${game.black} (Black), ${game.white} (White)`;
  assert.equal(await page.textContent("#game-title"), title);
  assert.deepEqual(await stonesOn(page), numbered(splitMoves(game.moves).slice(0, stones)));
}

/** In Firefox, page.goBack waits for a load that a change of the hash does not cause. */
function goBack(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("hashchange", () => resolve(), { once: true });
        history.back();
      }),
  );
}

describePage("The match report", (check) => {
  writeFileSync(join(scratch, "openings.txt"), OPENINGS.join("\n"));
  const scripts = {
    [STRONG]: "skill=1 moves=g3",
    [ODD]: "skill=1 seed=5 moves=g3",
    [WEAK]: "moves=g3",
    [BROKEN]: "on=TURN do=99,99 moves=g3",
  };
  const { address, games } = play("league", scripts, "--games", "4", "--openings", "openings.txt");
  const pairing = games.filter((game) => plays(game, ODD, WEAK));
  const cell = (page) => page.getByTitle(`${ODD} against ${WEAK}`);

  check("leads from the cross table to replaying a game", address, async (page) => {
    await cell(page).click();
    await assertListed(page, pairing);
    await assertInSight(page, "#game-list");
    await page.click("#game-list tr:nth-child(3) td:nth-child(2)");
    await assertOpen(page, pairing[1]);
    await assertInSight(page, ".board");
    await page.click("#first-move");
    await page.click("#next-move");
    await assertOpen(page, pairing[1], pairing[1].opening_length + 1);
    await page.click("#next-game");
    await assertOpen(page, pairing[2]);
  });

  check("has links to share, and a way back", address, async (page) => {
    await cell(page).click();
    await page.click("#game-list tr:nth-child(3) a");
    await page.keyboard.press("n");
    const shared = page.url();
    await goBack(page);
    await assertOpen(page, pairing[0]);
    await goBack(page);
    await assertListed(page, games.slice(0, 15));
    await page.goto("about:blank");
    await page.goto(shared);
    await assertListed(page, pairing);
    await assertOpen(page, pairing[2]);
    await assertInSight(page, ".board");
  });

  check(
    "lists as many games as each count says",
    address,
    async (page) => {
      for (const link of await page.locator("#standings td:nth-child(n + 3) a").all()) {
        await link.click();
        assert.equal(await page.textContent("#game-count"), `${await link.textContent()} of 24`);
      }
      await page.locator("#standings").getByText(ODD).click();
      await assertListed(
        page,
        games.filter((game) => plays(game, ODD)),
      );
      await page.click("#standings .warning a");
      await assertListed(
        page,
        games.filter((game) => game.reason === "illegal"),
      );
      assert.match(await page.textContent("#game-result"), /^broken forfeits/);
    },
    ["desktop"],
  );

  check(
    "filters by the menus, and turns pages",
    address,
    async (page) => {
      await page.locator("#games").getByRole("button", { name: "Next" }).click();
      await assertListed(page, games.slice(15));
      await page.selectOption("#engine-filter", ODD);
      await page.selectOption("#opponent-filter", WEAK);
      await page.selectOption("#result-filter", "won");
      await assertListed(
        page,
        pairing.filter((game) => game[game.winner] === ODD),
      );
      await page.click("#all-games");
      await assertListed(page, games.slice(0, 15));
    },
    ["phone"],
  );

  check("puts the one-sided opening first", address, async (page) => {
    const top = page.locator("#opening-list tr:nth-child(2) td");
    const name = splitMoves(OPENINGS[1]).join(" ");
    assert.deepEqual(await top.allTextContents(), [name, "12", "12", "0", "0", ""]);
    await top.first().click();
    const opened = games.filter((game) => game.moves.startsWith(OPENINGS[1]));
    await assertListed(page, opened);
    await assertOpen(page, opened[0], 8);
  });

  check(
    "opens a game by its number, and says if there is none",
    `${address}#20`,
    async (page) => {
      await assertOpen(page, games[19]);
      await page.goto(`${address}#99`);
      await page.getByText("There is no game 99").waitFor();
      await page.goto(`${address}#engine=nobody&result=%`);
      await page.getByText("No game to show").waitFor();
      assert.deepEqual(await stonesOn(page), []);
    },
    ["desktop"],
  );

  // Each plays a double three as Black, and so they end level.
  const foul = "moves=f8g8h6h7h8";
  const fouling = { [STRONG]: foul, [WEAK]: foul };
  writeFileSync(join(scratch, "fouls.txt"), "f8a1g8o1h6a15h7o15");
  const renju = play(
    "renju",
    fouling,
    "--games",
    "2",
    "--rule",
    "renju",
    "--openings",
    "fouls.txt",
  );
  check(
    "tells a foul from a forfeit, and shares a place",
    renju.address,
    async (page) => {
      assert.deepEqual(await page.locator("#standings td:first-child").allTextContents(), [
        "1",
        "1",
      ]);
      await page.locator("#findings a").first().click();
      await assertListed(page, renju.games);
      assert.equal(await page.inputValue("#result-filter"), "fouls");
      await page.locator("#standings a[href='#engine=weak&result=fouls']").click();
      await assertListed(page, [renju.games[1]]);
      assert.match(await page.textContent("#game-result"), /^strong wins: weak played h8/);
    },
    ["phone"],
  );

  const field = { [STRONG]: "skill=1", [WEAK]: "", [BROKEN]: "on=TURN do=99,99" };
  check(
    "draws no rating for an engine that has none",
    play("unrated", field, "--games", "2").address,
    async (page) => {
      const curves = await page.locator("#chart .curve").allTextContents();
      assert.deepEqual(curves, [STRONG, WEAK]);
    },
    ["desktop"],
  );

  const duel = play(
    "duel",
    { [STRONG]: "skill=1", [WEAK]: "" },
    "--games",
    "4",
    "--size",
    "28x9",
    "--swap2",
  );
  check(
    "shows a duel on a wide board",
    duel.address,
    async (page) => {
      await assertOpen(page, duel.games[0]);
      assert.equal(await page.locator("#chart .curve").count(), 1);
    },
    ["phone"],
  );
});
