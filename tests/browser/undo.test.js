// Random edits from every tab on the page's model, with undo, redo and reloads between them.
import assert from "node:assert/strict";
import { it } from "node:test";
import { toggleStone, withDraft } from "../../tools/pages/model/draft.js";
import { flatten } from "../../tools/pages/model/flat_tree.js";
import { advance, newHistory, redo, undo } from "../../tools/pages/model/history.js";
import * as notes from "../../tools/pages/model/notes.js";
import { pointOf } from "../../tools/pages/model/orientation.js";
import * as games from "../../tools/pages/model/sitting.js";
import { fromStored, toStored } from "../../tools/pages/model/stored.js";
import * as studies from "../../tools/pages/model/study.js";
import { fromStoredHistory, toStoredHistory } from "../../tools/pages/model/trail.js";
import { nodeAt } from "../../tools/pages/model/tree.js";
import { seeded } from "./random.js";
import {
  assertHolds,
  contents,
  mainLine,
  movesAlong,
  plain,
  STARTS,
  snapshot,
  studyOf,
} from "./studies.js";

const TEXTS = ["", "a", "50% | or; not", "浦月\n]\\", "A=B"];

/** What each tab can do. The few points make moves meet often. */
function actionsBy(random) {
  const point = () => pointOf([random(3), random(3)]);
  const text = () => TEXTS[random(TEXTS.length)];
  const free = (study) => {
    const { stones } = studies.positionHere(study);
    return [point(), point(), point()].filter(
      (each, at, all) => !stones.has(each) && all.indexOf(each) === at,
    );
  };
  const players = () => ({
    person: ["black", "white", "both"][random(3)],
    strength: 0,
    opening: null,
  });
  const resumed = (study) => games.resume(study, 0);
  return {
    "Play: move": (study) => free(resumed(study)).reduce(games.playMove, resumed(study)),
    "Play: undo": (study) => {
      const game = resumed(study);
      return games.takeBack(game, games.beforeOwnMove(game) ?? game.depth);
    },
    "Play: opening": (study) => {
      const game = games.seat(studies.stepTo(study, 0), players());
      const opening = { rule: "swap2", personOpens: true, choices: [], stones: 0 };
      return games.withOpening(game, opening, free(game), "white");
    },
    "Analyse: step": (study) => studies.stepTo(study, random(6)),
    "Analyse: jump": (study) => studies.goTo(study, [random(2), random(2), random(3)]),
    "Analyse: turn": (study) => studies.turned(study, random(8)),
    "Analyse: move": (study) => free(study).slice(0, 1).reduce(studies.playOrMirror, study),
    "Analyse: delete": studies.deleteMove,
    "Analyse: main line": studies.makeMainLine,
    "Analyse: comment": (study) => notes.withComment(study, text()),
    "Analyse: label": (study) => notes.withLabel(study, point(), text()),
    "Analyse: mark": (study) => notes.toggleShape(study, point(), notes.SHAPES[random(4)]),
    "Analyse: star": notes.toggleStar,
    "Analyse: details": (study) => notes.withDetails(study, { title: text(), result: text() }),
    "Analyse: set up": (study) => toggleStone(study, point(), "white"),
    "Analyse: clear": (study) => withDraft(study, { stones: new Map() }),
    "Review: retry": (study) => games.seat(studies.stepTo(study, random(4)), players()),
    "Review: keep": (study) => {
      const before = studies.stepTo(study, study.depth - 1);
      return studies.playLine(before, free(before));
    },
    "Prove: keep": (study) => studies.playLine(study, free(study)),
  };
}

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
