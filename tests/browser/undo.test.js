// Random edits from every tab on the page's model, with undo, redo and reloads between them.
import assert from "node:assert/strict";
import { it } from "node:test";
import { flatten } from "../../tools/pages/model/flat_tree.js";
import { advance, newHistory, redo, undo } from "../../tools/pages/model/history.js";
import { fromStored, toStored } from "../../tools/pages/model/stored.js";
import * as studies from "../../tools/pages/model/study.js";
import { fromStoredHistory, toStoredHistory } from "../../tools/pages/model/trail.js";
import { nodeAt } from "../../tools/pages/model/tree.js";
import { seeded } from "./random.js";
import {
  actionsBy,
  assertHolds,
  contents,
  mainLine,
  movesAlong,
  plain,
  STARTS,
  snapshot,
  studyOf,
} from "./studies.js";

function checkAction(name, before, after) {
  if (
    after.root !== before.root &&
    /: (move|keep|retry|step|jump|turn|set up|clear|opening)/.test(name)
  ) {
    assertHolds(after, contents(before.root));
  }
  if (
    (/keep/.test(name) || (name === "Analyse: move" && studies.isRecordedGame(before))) &&
    before.root.children.length
  ) {
    assert.equal(mainLine(after), mainLine(before));
  }
  if (before.sitting && /^Analyse|keep/.test(name)) {
    const [old, now] = [before, after].map(({ root, sitting }) => movesAlong(root, sitting.way));
    assert(name.endsWith("delete") ? old.startsWith(now) : old === now, "the game has moved");
  }
  assert(after.depth <= after.way.length && nodeAt(after.root, after.way));
}

it("Undo and redo return exactly what was there, in 10,000 random sequences", () => {
  const made = new Set();
  for (let seed = 1; seed <= 10_000; ++seed) {
    const random = seeded(seed);
    const actions = Object.entries(actionsBy(random));
    let history = newHistory(studyOf(STARTS[random(STARTS.length)]));
    let [past, future] = [[], []];
    const travel = (way, from, to) => {
      to.push(snapshot(history.present));
      history = way(history);
      assert.equal(snapshot(history.present), from.pop(), `seed ${seed}`);
    };
    const reload = () => {
      const stored = JSON.parse(JSON.stringify(toStoredHistory(history)));
      history = fromStoredHistory(stored, history.present.flat);
    };
    for (let step = 0; step < 16; ++step) {
      if (random(12) === 0) reload();
      const kind = random(8);
      if (kind === 0 && past.length > 0) travel(undo, past, future);
      else if (kind === 1 && future.length > 0) travel(redo, future, past);
      else {
        const [name, act] = actions[random(actions.length)];
        const [before, text] = [history, snapshot(history.present)];
        history = advance(history, act(history.present), name);
        checkAction(name, before.present, history.present);
        if (history.past !== before.past) [past, future] = [[...past, text], []];
        else assert.equal(history.present.root, before.present.root);
        if (history.past !== before.past) made.add(name);
      }
    }
    const { present } = history;
    const stored = JSON.parse(JSON.stringify(toStored(present)));
    assert.equal(snapshot(fromStored(stored, present.flat)), snapshot(present));
    assert.deepEqual(plain(studyOf(flatten(present.root)).root), plain(present.root));
    while (past.length > 0) travel(undo, past, future);
    assert.equal(history.past, null);
    while (future.length > 0) travel(redo, future, past);
  }
  assert.equal(made.size, 16, "all but the three kinds of stepping are edits");
});
