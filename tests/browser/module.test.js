// fivefold.mjs in Node, against the native programs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { bin, fivefold, web } from "./harness.js";

const {
  default: createEngine,
  createReferee,
  version,
} = await import(pathToFileURL(join(web, "fivefold.mjs")));

const WIN = "h8a1i8o1j9a15j10o15";

function data(name) {
  return readFileSync(new URL(`../data/${name}`, import.meta.url));
}

/** Sends the lines one by one, and gives all that was answered up to the first move. */
async function converse(lines) {
  const heard = [];
  let done;
  const moved = new Promise((resolve) => {
    done = resolve;
  });
  const engine = await createEngine({
    onLine: (line) => heard.push(line) && /^\d+,\d+$/.test(line) && done(),
  });
  for (const line of lines) {
    engine.send(line);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await moved;
  engine.close();
  return heard;
}

/** The reply of a fresh `fivefold serve`. */
function replyOf(request) {
  const input = JSON.stringify(request);
  return JSON.parse(execFileSync(join(bin, "fivefold"), ["serve", "--hash-mb", "4"], { input }));
}

function served(call, request) {
  const reply = replyOf({ call, ...request });
  assert.equal(reply.error, undefined);
  return reply.answer;
}

function withoutTime(answer) {
  return JSON.stringify(answer, (key, value) => (key === "time_ms" ? 0 : value));
}

describe("The module", { timeout: 120_000 }, async () => {
  const engine = await createEngine();
  const referee = await createReferee();
  after(() => engine.close());

  it("names a misspelt key", async () => {
    await assert.rejects(engine.move({ moves: "h8", rules: "renju" }), /'rules' is no key of move/);
    assert.throws(() => referee.describe({ move: "h8" }), /'move' is no key of describe/);
  });

  it("writes a plain position as a blob", async () => {
    const { blob } = await engine.write({ moves: "h8i9" }, { asBlob: true });
    assert.equal(await blob.text(), await engine.write({ moves: "h8i9" }));
  });

  it("has the native bench signature", async () => {
    const signature = (text) => text.match(/^signature (\d+)/m)[1];
    const report = await engine.bench({ depth: 10 });
    assert.match(report, /^kernels wasm$/m);
    assert.equal(signature(report), signature(fivefold("bench", "--depth", "10")));
  });

  it("gives the native move and score through the protocol", async () => {
    for (const rule of [0, 1, 4, 9]) {
      const setting = [`INFO rule ${rule}`, "INFO max_node 20000", "INFO timeout_turn 60000"];
      const lines = ["START 15", ...setting, "BOARD", "7,7,2", "8,8,1", "11,4,2", "DONE"];
      const input = `${lines.join("\n")}\n`;
      const native = execFileSync(join(bin, "pbrain-fivefold"), { input, encoding: "utf8" });
      const result = (heard) => [heard.at(-2).match(/ev(al)? \S+/i)[0], heard.at(-1)];
      assert.deepEqual(result(await converse(lines)), result(native.trim().split("\n")));
    }
  });

  it("gives the answers of serve and of --json", async () => {
    const nodes = 5000;
    const choices = [{ choice: "add-stones", moves: ["h8", "h9", "j10"] }];
    const opening = { rule: "renju", opening_rule: "rif", choices };
    const { proof } = served("solve", { moves: WIN, nodes: 1_000_000 });
    for (const [call, request, command] of [
      ["analyse", { moves: "h8i9", nodes, heat_map: true }, "analyse h8i9 --heat-map"],
      ["analyse", { moves: "h8i9", nodes, balance: 1 }, "analyse h8i9 --balance"],
      ["review", { moves: `${WIN}a8`, nodes }, `analyse ${WIN}a8 --review`],
      ["solve", { moves: WIN, nodes }, `solve ${WIN}`],
      ["move", { moves: "h8i9j8", rule: "renju", nodes }],
      ["threats", { moves: "h8a1i8o1j8", by: "fours", nodes }],
      ["judge", { moves: WIN, move: "a8", nodes }],
      ["hint", { moves: WIN, nodes }],
      ["explore", { moves: "h8", text: "(;RE[B+];B[hh];W[ii])" }],
      ["diagram", { moves: "h8i9", line: "j8", caption: "浦月" }],
      ["levels", {}],
      ["season", { reviews: [] }],
      ["heat", { moves: "h8", rule: "caro" }],
      ["defend", { proof }],
      ["advise", { ...opening, nodes }],
      ["write", { tree: [{ parent: -1, move: "h8", comment: "浦月" }] }],
    ]) {
      const fresh = await createEngine({ hash_mb: 4 });
      const answer = withoutTime(await fresh[call](request).finally(fresh.close));
      assert.equal(answer, withoutTime(served(call, request)), call);
      if (!command) continue;
      const words = `${command} --json --hash-mb 4 --nodes ${nodes}`.split(" ");
      assert.equal(answer, withoutTime(JSON.parse(fivefold(...words))), command);
    }
    assert.deepEqual(referee.describe({ moves: WIN }), served("describe", { moves: WIN }));
    assert.deepEqual(referee.opening(opening), served("opening", opening));
    assert.deepEqual(await engine.read(WIN), served("read", { text: WIN }));
  });

  it("moves although it has neither threads nor files", async () => {
    const settings = ["INFO thread_num 2", "INFO book x", "INFO max_node 2000"];
    const heard = await converse(["START 15", ...settings, "TURN 7,7"]);
    assert.match(heard.join("\n"), /book ignored.*thread_num ignored/s);
  });

  it("rejects only the call that JSON cannot hold, and reads any buffer", async () => {
    await assert.rejects(engine.analyse({ nodes: 300n }), /^Error: nodes/);
    await assert.rejects(engine.analyse({ time_ms: Number.NaN }), /^Error: time_ms/);
    await assert.rejects(engine.read(42), /a text or a file's bytes/);
    await assert.rejects(createEngine({ hash_mb: 0 }), /^Error: hash_mb/);
    await assert.rejects(createEngine({ seed: -1 }), /^Error: seed/);
    await assert.rejects(createEngine({ hashMb: 4 }), /'hashMb' is none of/);
    const { buffer } = new TextEncoder().encode("h8 i9");
    assert.equal((await engine.read(buffer)).moves, "h8i9");
    assert.equal((await engine.read(new DataView(buffer, 3))).moves, "i9");
  });

  it("plays a weak level alike for one seed", async () => {
    const gameOf = async (seed) => {
      const player = await createEngine({ hash_mb: 1, seed });
      let moves = "h8";
      for (let i = 0; i < 7; ++i)
        moves += (await player.move({ moves, strength: 0, nodes: 1000 })).lines[0].move;
      player.close();
      return moves;
    };
    assert.equal(await gameOf(1), await gameOf(1));
    assert.notEqual(await gameOf(1), await gameOf(2));
  });

  it("keeps its released names", () => {
    const names =
      "send close read write move analyse heat review solve defend advise bench memory " +
      "threats puzzles judge hint explore diagram levels season";
    for (const name of names.split(" ")) assert.equal(typeof engine[name], "function", name);
  });

  it("has the programs' version", () => {
    assert.equal(fivefold("--version"), `fivefold ${version}\n`);
  });

  it("has a typed function for each call of the service, and a type for each key", () => {
    const types = readFileSync(join(web, "fivefold.d.mts"), "utf8");
    // The service names its calls, or a call's keys, when it refuses another.
    const listed = (words, request) => replyOf(request).error.split(words)[1]?.split(/,? /) ?? [];
    const calls = listed(" is none of ", { call: "?" }).filter((call) => call !== "stop");
    assert(calls.includes("analyse"));
    for (const call of calls) {
      assert.equal(typeof (engine[call] ?? referee[call]), "function", call);
      assert.match(types, new RegExp(`^  ${call}\\(`, "m"), `${call} has no type`);
      for (const key of listed(", which has: ", { call, "?": 1 })) {
        assert.match(types, new RegExp(`\\b${key}\\??: `), `${key} of ${call} has no type`);
      }
    }
  });

  it("passes over other keys in a request that has a format", () => {
    const request = { format: 1, moves: "h8", id: 1.5e20, call: "x", mine: 1 };
    assert.equal(referee.describe(request).moves, "h8");
  });

  it("answers bad lines, and moves at once when told to", async () => {
    const lines = [
      "nonsense",
      "START 99",
      "START 15",
      "INFO weights none",
      "INFO timeout_turn 900000",
    ];
    const heard = await converse([...lines, "TURN 7,7", "YXSTOP"]);
    assert.deepEqual(
      heard.slice(0, 4).map((line) => line.split(" ")[0]),
      ["UNKNOWN", "ERROR", "OK", "MESSAGE"],
    );
    assert.match(heard[3], /weights ignored/);
  });

  it("stops a search, and is as good as new", async () => {
    const control = new AbortController();
    const options = {
      signal: control.signal,
      onProgress: ({ depth }) => depth > 5 && control.abort(),
    };
    await assert.rejects(engine.analyse({ moves: "h8h9j11", time_ms: 900_000 }, options), {
      name: "AbortError",
    });
    const { lines } = await engine.analyse({ moves: WIN, depth: 8 });
    assert(lines[0].forced_in > 0);
  });

  it("gives up a call that waits behind an endless search", async () => {
    const [first, second] = [new AbortController(), new AbortController()];
    const endless = engine.analyse({ moves: "h8h9j11", time_ms: 0 }, { signal: first.signal });
    const waiting = engine.heat({}, { signal: second.signal });
    second.abort();
    await assert.rejects(waiting, { name: "AbortError" });
    first.abort();
    await assert.rejects(endless, { name: "AbortError" });
  });

  it("wins by its proof against any defence", async () => {
    const { proof, line } = await engine.solve({ moves: WIN, nodes: 1_000_000 });
    const cells = [..."fghijkl"].flatMap((x) => [6, 7, 8, 9, 10, 11].map((y) => x + y));
    for (let shift = 0; shift < cells.length; shift += 5) {
      const moves = WIN.match(/[a-z]\d+/g);
      const replies = [];
      for (;;) {
        moves.push((await engine.defend({ proof, replies: replies.join("") })).move);
        if (referee.describe({ moves: moves.join("") }).winner === "black") break;
        const free = cells.filter((cell) => !moves.includes(cell));
        const best = line[2 * replies.length + 1];
        replies.push(shift % 2 && free.includes(best) ? best : free[shift % free.length]);
        moves.push(replies.at(-1));
        assert(2 * replies.length < line.length);
      }
    }
  });

  it("reads variations and character sets, and writes them back", async () => {
    const gbk = Buffer.from(
      "(;CA[GBK]PB[\xc6\xd6\xd4\xc2];B[hh](;W[ii]C[a\\]b])(;W[hi]))",
      "latin1",
    );
    const study = await engine.read(gbk);
    assert.equal(study.black, "浦月");
    assert.equal((await engine.read("(;CA[GBK]PB[浦月];B[hh])")).black, "浦月");
    assert.deepEqual(study.tree, [
      { parent: -1, move: "h8" },
      { parent: 0, move: "i9", comment: "a]b" },
      { parent: 0, move: "h9" },
    ]);
    assert.deepEqual(await engine.read(await engine.write(study)), study);
    const names = { Shift_JIS: "\x8c\x8e", Big5: "\xa4\xeb", "EUC-KR": "\xea\xc5" };
    for (const [charset, moon] of Object.entries(names)) {
      const bytes = Buffer.from(`(;CA[${charset}]PB[${moon}];B[hh])`, "latin1");
      assert.equal((await engine.read(bytes)).black, "月");
    }
    const { warnings } = await engine.read("(;B[hh](;W[ii])(;W[hi];AB[aa];W[bb]))");
    assert.match(warnings.join(), /left out/);
    assert.equal((await engine.read("t20", { as_size: "20", as_rule: "caro" })).rule, "caro");
    assert.equal((await engine.read(Buffer.from("\ufeffh8 i9", "utf16le"))).moves, "h8i9");
    assert.equal((await engine.read(data("../fuzz/seeds/renlib/study.lib"))).rule, "renju");
  });

  it("refuses bad requests by their cause", async () => {
    await assert.rejects(engine.read("h8 h8"), /h8/);
    await assert.rejects(engine.read(new Uint8Array(17 << 20)), /larger than 16 MB/);
    await assert.rejects(engine.analyse({ lines: 0 }), /^Error: lines/);
    await assert.rejects(engine.analyse({ exclude: "z30" }), /off the board/);
    await assert.rejects(engine.move({ moves: "a1b1a2b2a3b3a4b4a5" }), /the game is over/);
    await assert.rejects(engine.write({ tree: [{ parent: 0, move: "h8" }] }));
    assert.throws(() => referee.describe({ width: 99 }), /width/);
    const choices = [{ choice: "add-stones", moves: ["a1", "a2", "a3"] }];
    assert.throws(() => referee.opening({ opening_rule: "rif", choices }), /centre/);
  });

  it("rejects what is unfinished when it is closed", async () => {
    const other = await createEngine();
    const search = other.analyse({ time_ms: 900_000 });
    other.close();
    await assert.rejects(search, /closed/);
  });
});
