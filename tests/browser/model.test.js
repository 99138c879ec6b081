// The page's model, which needs no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { studyFrom, toggleStone } from "../../tools/pages/model/draft.js";
import { FlatTree, flatten, sizeBelow } from "../../tools/pages/model/flat_tree.js";
import { advance, newHistory, redo, undo } from "../../tools/pages/model/history.js";
import * as notes from "../../tools/pages/model/notes.js";
import { combined, Orientation, pointOf } from "../../tools/pages/model/orientation.js";
import { outlineOf, wayTo } from "../../tools/pages/model/outline.js";
import { requestOf } from "../../tools/pages/model/position.js";
import { fromReleased } from "../../tools/pages/model/released.js";
import * as games from "../../tools/pages/model/sitting.js";
import {
  cuttingOf,
  forExport,
  fromStored,
  placedLike,
  summaryOf,
} from "../../tools/pages/model/stored.js";
import * as studies from "../../tools/pages/model/study.js";
import {
  fromStoredHistory,
  MOST_STORED_STEPS,
  toStoredHistory,
} from "../../tools/pages/model/trail.js";
import { nodeAt } from "../../tools/pages/model/tree.js";
import { seeded } from "./random.js";
import { actionsBy, contents, KIND, mainLine, movesAlong, STARTS, studyOf } from "./studies.js";

const sample = (name) => JSON.parse(readFileSync(new URL(`../data/${name}`, import.meta.url)));

it("The latest steps of a long history are stored, each with only what it changed", () => {
  let history = newHistory(studies.stepTo(studyOf(STARTS[1]), 3));
  for (let count = 1; count <= MOST_STORED_STEPS + 50; ++count) {
    history = advance(history, notes.withComment(history.present, String(count)), "");
    if (count % 70 === 0) toStoredHistory(history);
  }
  const stored = toStoredHistory(history);
  assert(stored.past.every(({ pieces }) => pieces.length === 1));
  history = fromStoredHistory(stored, history.present.flat);
  while (history.past) history = undo(history);
  assert.match(flatten(history.present.root), /C=50;$/);
});

it("A game loses its result with its moves, but not with a variation", () => {
  const study = studyOf("1---RE=W+R;1Bhh;2Wii;0Waa;");
  const resultWithout = (way) =>
    notes.detailsOf(studies.deleteMove(studies.goTo(study, way))).result;
  assert.deepEqual([[0], [0, 0], [0, 1]].map(resultWithout), ["", "", "W+R"]);
});

it("The library searches every comment, read or written, and no deleted one", () => {
  const study = studyOf("1---C=one;1Bhh;2WiiC=50%25;1WaaC=gone;0BbbLB=aa:A|C=gone too;");
  assert.equal(summaryOf(study).comment, "one\n50%\ngone\ngone too\n");
  const edited = notes.withComment(studies.deleteMove(studies.goTo(study, [0, 1])), "new");
  assert.equal(summaryOf(edited).comment, "one\nnew\n50%\n");
});

it("Taking a game back leaves all that the study had before it, and none of its moves", () => {
  for (let seed = 1; seed <= 2000; ++seed) {
    const random = seeded(seed);
    const actions = actionsBy(random);
    let study = studyOf(STARTS[random(STARTS.length)]);
    for (let count = 0; count < 6; ++count)
      study = actions["Review: keep"](actions["Analyse: step"](study));
    let game = actions["Review: retry"](study);
    for (let count = 0; count < 6; ++count)
      game = actions[random(3) ? "Play: move" : "Play: undo"](game);
    assert.deepEqual(contents(games.takeBack(game, 0).root).sort(), contents(study.root).sort());
  }
});

it("A move that has got a note or a variation outlasts the undo of its game", () => {
  const game = ["hh", "ii", "jj"].reduce(games.playMove, games.resume(studyOf("0---;"), 0));
  const noted = notes.withComment(studies.stepTo(game, 2), "why?");
  assert.equal(flatten(games.takeBack(games.resume(noted, 0), 0).root), "1---;1Bhh;0WiiC=why?;");
});

it("Moves after the end of a recorded game are a variation, until they are made the main line", () => {
  const tried = studies.play(studies.stepTo(studyOf("1---RE=B+R;0Bhh;"), 1), "ii");
  assert.equal(flatten(tried.root), "1---RE=B+R;1Bhh;2---N=End;0Wii;");
  assert.equal(flatten(studies.deleteMove(tried).root), "1---RE=B+R;0Bhh;");
  assert.equal(flatten(studies.makeMainLine(tried).root), "1---;1Bhh;0Wii;");
});

it("Neither a kept line nor a tried move continues a game that has no header", () => {
  const opened = studies.stepTo(studyOf("1---;0Bhh;"), 1);
  const played = games.playMove(games.resume(studyOf("0---;"), 0), "hh");
  for (const study of [
    studies.playLine(opened, ["ii"]),
    studies.playLine(studies.stepTo(opened, 0), ["hh", "ii"]),
    studies.play(played, "ii"),
  ]) {
    assert.equal(flatten(study.root), "1---;1Bhh;2---N=End;0Wii;");
    assert.equal(sizeBelow(study.root), 2);
  }
  assert.equal(mainLine(studies.play(opened, "ii")), ",hh,ii");
  assert.equal(mainLine(studies.playLine(studyOf("0---AB=aa;"), ["hh", "ii"])), ",hh,ii");
  assert.equal(
    mainLine(games.playMove(games.resume(studies.play(played, "ii"), 0), "aa")),
    ",hh,aa",
  );
});

it("No variation takes the place of a game's move that is deleted or taken back", () => {
  const played = ["hh", "ii"].reduce(games.playMove, games.resume(studyOf("0---;"), 0));
  const varied = games.resume(studies.play(studies.stepTo(played, 1), "aa"), 0);
  assert.equal(flatten(games.takeBack(varied, 1).root), "1---;1Bhh;2---N=End;0Waa;");
  const cut = (text) => mainLine(studies.deleteMove(studies.stepTo(studyOf(text), 2)));
  assert.equal(cut("1---RE=W+R;1Bhh;2Wii;0Waa;"), ",hh");
  assert.equal(cut("1---;1Bhh;2Wii;0Waa;"), ",hh,aa");
});

it("The library tells a game by who played it, also after a retry, and a diagram by its stones", () => {
  const played = ["hh", "ii"].reduce(games.playMove, games.resume(studyOf("0---;"), 75));
  const again = { person: "white", strength: 0, opening: null };
  const retried = games.playMove(games.seat(studies.stepTo(played, 1), again), "aa");
  const promoted = studies.makeMainLine(studies.play(studies.stepTo(played, 1), "aa"));
  for (const { title, details } of [played, retried, promoted].map(summaryOf)) {
    assert.deepEqual([title, details], ["Against Fivefold", ["You as Black, level 75"]]);
  }
  const opening = { rule: "swap2", personOpens: true, choices: [], stones: 0 };
  const undecided = games.withOpening(games.resume(studyOf("0---;"), 0), opening, ["hh"], "black");
  assert.deepEqual(summaryOf(undecided).details, []);
  assert.deepEqual(summaryOf(games.playMove(undecided, "ii")).details, ["You as Black, level 0"]);
  assert.deepEqual(summaryOf(studyOf(STARTS[3])).details, ["2 stones set up"]);
});

it("Another tab's version is shown at the same moves, whatever their order", () => {
  const old = studies.stepTo(studyOf("1---;3Bhh;0Wii;1Baa;0Wbb;"), 2);
  const placeIn = (text) => {
    const study = placedLike(studyOf(text), old);
    return movesAlong(study.root, studies.wayHere(study));
  };
  assert.equal(placeIn("1---;3Baa;0Wbb;1Bhh;0Wii;"), ",hh,ii");
  assert.equal(placeIn("1---;1Bhh;0Wcc;"), ",hh");
});

it("An export holds a study's name and the stones that are being set up", () => {
  const exported = (study) => forExport(study).map(({ root }) => flatten(root));
  const opened = { ...studyOf("1---;0Bhh;"), origin: { file: "mine.lib" } };
  assert.deepEqual(exported(toggleStone(opened, "aa", "white")), [
    "1---GN=mine.lib;0Bhh;",
    "0---AW=aa|PL=B;",
  ]);
  assert.deepEqual(exported(studyOf(STARTS[1])), [STARTS[1]]);
});

it("The copy of a deleted branch has the game's result only if it has the game's moves", () => {
  const study = studyOf("1---GN=G|RE=W+R;1Bhh;2Wii;1Waa;0Bbb;");
  const cut = (way) => flatten(cuttingOf(studies.goTo(study, way)).root);
  assert.equal(cut([0, 0]), "1---GN=Deleted from G|RE=W+R;1Bhh;0Wii;");
  assert.equal(cut([0, 1]), "1---GN=Deleted from G;1Bhh;1Waa;0Bbb;");
});

it("An opening rule's moves are still known after a retry, but not in another line", () => {
  const opening = { rule: "swap2", personOpens: true, choices: [], stones: 0 };
  const game = games.withOpening(games.resume(studyOf("0---;"), 0), opening, ["hh", "ii"], "black");
  const retried = games.seat(game, { person: "white", strength: 0, opening: null });
  const other = studies.play(studies.stepTo(game, 1), "aa");
  assert.deepEqual([game, retried, other].map(games.openingMoves), [2, 2, 0]);
});

it("Edits with the same group are undone together", () => {
  const group = {};
  let history = newHistory(studyOf("0---;"));
  for (const text of ["a", "ab"])
    history = advance(history, notes.withComment(history.present, text), "", group);
  assert.equal(flatten(undo(history).present.root), "0---;");
  assert.equal(flatten(redo(undo(history)).present.root), "0---C=ab;");
});

it("Passes, set-up stones and moves out of turn give the engine the right position", () => {
  const asked = (study) => {
    const end = studies.positionHere(studies.stepTo(study, Infinity));
    const { set_up, moves } = requestOf(end, "freestyle", new Orientation(KIND));
    return [set_up && Object.values(set_up).join(), moves];
  };
  assert.deepEqual(asked(studyOf("1---;1Bhh;1W--;1---C=x;0Bii;")), [null, "h8passi9"]);
  assert.deepEqual(asked(studyOf("1---;1Bhh;0Bii;")), ["h8,,black", "i9"]);
  assert.deepEqual(asked(studyOf(STARTS[3])), [",c3b1,black", "a2"]);
  assert.deepEqual(asked(studyOf("0---AB=aa;")), ["a1,,white", ""]);
  const draft = { stones: new Map([["aa", "black"]]), toMove: "black" };
  assert.deepEqual(asked(studyFrom(KIND, draft)), ["a1,,black", ""]);
});

it("The eight symmetries differ, combine, and lead back to the point", () => {
  const all = [0, 1, 2, 3, 4, 5, 6, 7];
  const image = (symmetry, point) => pointOf(new Orientation(KIND, symmetry).cell(point));
  assert.equal(new Set(all.map((symmetry) => image(symmetry, "ab"))).size, 8);
  for (const first of all) {
    const view = new Orientation(KIND, first, "bottom");
    assert.deepEqual(view.points(view.name("ab")), ["ab"]);
    for (const second of all) {
      assert.equal(image(combined(first, second), "ab"), image(second, image(first, "ab")));
    }
  }
});

it("A library is followed in each symmetry without growing", () => {
  const library = { ...studyOf("1---;1Bhh;1Whg;0Bjf;"), followsMirrors: true };
  for (let symmetry = 0; symmetry < 8; ++symmetry) {
    const names = ["hh", "hg", "jf"].map((point) => new Orientation(KIND, symmetry).name(point));
    const viewOf = (study) => new Orientation(KIND, study.symmetry);
    const end = names.reduce(
      (study, name) => studies.playOrMirror(study, viewOf(study).points(name)[0]),
      library,
    );
    assert.equal(end.root, library.root);
    assert.equal(requestOf(studies.positionHere(end), "renju", viewOf(end)).moves, names.join(""));
  }
});

it("The drawn tree gives each node a place of its own, and stays small", () => {
  for (const lines of [30, 3000]) {
    const random = seeded(lines);
    const move = actionsBy(random)["Analyse: move"];
    const keep = (study) => move(move(move(study)));
    let study = studyOf("0---;");
    for (let count = 0; count < lines; ++count) study = keep(studies.stepTo(study, random(6)));
    const twigs = outlineOf(study);
    assert.equal(
      twigs.length,
      Math.min(sizeBelow(study.root) + 1, studies.wholeWay(study).length + 301),
    );
    assert.equal(new Set(twigs.map(({ depth, row }) => `${depth} ${row}`)).size, twigs.length);
    for (const twig of twigs) assert.equal(nodeAt(study.root, wayTo(twig)), twig.node);
  }
});

it("A stored game of format 1 is migrated whole", () => {
  const { study, tab } = fromReleased(sample("page-game-1.json"));
  assert.equal(flatten(study.root), "1---PB=Ann|C=start;1BhhLB=hg:A;3WhgC=浦月|HO=1;0Big;0Wig;");
  assert.deepEqual(
    [tab, study.kind.rule, study.depth, study.sitting.way],
    ["play", "renju", 3, [0, 0, 0]],
  );
  assert.deepEqual(study.sitting.opening.choices[0].points, ["hh", "hg", "ig"]);

  const set_up = { black: "a1", white: "b1", to_move: "white" };
  const cut = fromReleased({ format: 1, study: { ...KIND, set_up, moves: "c1d1", tree: [] } });
  assert.equal(flatten(cut.study.root), "1---AB=aa|AW=ba|PL=W;1Wca;0Bda;");
  assert.throws(() => fromReleased({ format: 7 }), /needs a later Fivefold/);
});

it("A stored history of format 2 opens whole", () => {
  const { stored, text } = sample("page-history-2.json");
  const history = fromStoredHistory(stored, FlatTree.of(text));
  assert.deepEqual(
    [undo(history), history, redo(history)].map(({ present }) => flatten(present.root)),
    ["1---;0Bhh;", "1---;1Bhh;0Wii;", "1---;1Bhh;0WiiC=why;"],
  );
});

it("A stored study of format 2 opens whole", () => {
  const { stored, text } = sample("page-study-2.json");
  const study = fromStored(stored, FlatTree.of(text));
  assert.equal(flatten(study.root), "1---PB=Ann|RE=B+R|XY=kept;1Baa;3Wba;0BcaC=x%3By;0WhhC=浦月;");
  assert.deepEqual([study.way, study.sitting.way, study.symmetry], [[0, 1], [0, 1], 5]);
  assert.equal(study.draft.stones.get("oo"), "white");
});
