import "../support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../../static/js/game/game.js";
import { lineCount } from "../../../static/js/saves/record.js";
import { noteSolutionShown } from "../../../static/js/saves/solution-shown.js";
import { store } from "../../../static/js/saves/store.js";
import { pass, plant, settled, TODAY, writeInAnotherTab } from "../support/browser.js";
import { GAME, LABEL, LIMITS, record, result, SOLUTION } from "../support/documents.js";

const isSolved = (entries) => entries.join() === SOLUTION.join();
/** The game stops listening when its test ends. */
const open = (t, changed) => Game.open({ ...LABEL, ...changed }, LIMITS, isSolved, t.signal);
const solve = (game) => game.move([...SOLUTION.entries()]);
const resultOf = (game) => store.read(`result:${game.record.attempt}`);

test("Undo and Redo take one whole move, and survive reopening", async (t) => {
  const first = await open(t);
  first.move([[0, 1]]);
  first.move([
    [1, 2],
    [2, 3],
  ]);
  first.undo();
  const game = await open(t);
  assert.deepEqual(game.entries, [1, 0, 0, 0]);
  assert.deepEqual([game.redo(), game.redo(), game.entries], [true, false, [1, 2, 3, 0]]);
  assert.deepEqual([game.undo(), game.undo(), game.undo(), game.entries], [true, true, false, [0, 0, 0, 0]]);
});

test("a move that changes nothing is not logged", async (t) => {
  const game = await open(t);
  assert.deepEqual([game.move([[0, 0]]), game.record.log, game.record.startedOn], [false, [], null]);
});

test("discarding a trial is one step, which Undo takes back", async (t) => {
  const game = await open(t);
  game.move([[0, 1]]);
  game.trial("try");
  game.move([[0, 2]]);
  game.move([[1, 2]]);
  game.trial("discard");
  assert.deepEqual([game.entries, game.position.trial], [[1, 0, 0, 0], null]);
  game.undo();
  assert.deepEqual(game.entries, [2, 2, 0, 0]);
});

test("a finish is final, and stores its result and timed log", async (t) => {
  const game = await open(t);
  game.runClock(true);
  pass(2000);
  game.move([
    [0, 1],
    [1, 2],
    [2, 3],
  ]);
  game.runClock(false);
  pass(60_000);
  game.runClock(true);
  pass(3000);
  solve(game);
  const { attempt } = game.record;
  assert.deepEqual(resultOf(game), result({ attempt, clock: 5000, finishedAt: Date.now() }));
  assert.deepEqual(store.read(`log:${attempt}`).lines, [
    [2000, 0, 0, 0, 1, 1, 0, 2, 2, 0, 3],
    [5000, 0, 3, 0, 4],
  ]);
  assert.deepEqual([game.undo(), game.move([[0, 2]]), game.entries], [false, false, SOLUTION]);
});

test("playing again is a repeat, even with the date set back", async (t) => {
  const game = await open(t);
  solve(game);
  const first = resultOf(game);
  assert.equal(game.repeatOf, undefined);
  game.restart();
  assert.deepEqual([game.entries, game.record.round], [[0, 0, 0, 0], 1]);
  t.mock.method(Date, "now", () => 0);
  solve(game);
  assert.deepEqual(game.repeatOf, first);
  assert.equal(resultOf(game).finishedAt, first.finishedAt + 1);
});

test("a checked entry stays struck until it changes, and the solve is assisted", async (t) => {
  const game = await open(t);
  game.move([
    [0, 3],
    [1, 3],
  ]);
  game.tookHelp({
    name: "check",
    wrong: [
      [0, 3],
      [1, 3],
    ],
  });
  game.move([[0, 1]]);
  game.undo();
  assert.deepEqual(game.struck, new Set([1]));
  solve(game);
  assert.equal(resultOf(game).assisted, true);
});

test("a solve's log has the game's joins, and the clock at each use of help", async (t) => {
  plant(GAME, record([1], { clock: 60_000, joins: [1] }));
  const game = await open(t);
  game.runClock(true);
  pass(5000);
  game.tookHelp({ name: "hint" });
  solve(game);
  const { joins, help } = await store.load(`log:${game.record.attempt}`);
  assert.deepEqual([joins, help.map(({ at }) => at)], [[1], [65_000]]);
});

test("seeing the solution of an open game is help at that game's clock", async () => {
  plant(GAME, record([1, 2]));
  await noteSolutionShown(LABEL.code);
  assert.equal(store.read(GAME).help[0].at, 2000);
});

test("seeing the solution beforehand is help", async (t) => {
  await noteSolutionShown(LABEL.code);
  const game = await open(t);
  solve(game);
  assert.equal(resultOf(game).assisted, true);
});

test("a daily whose clock ran on its date keeps that date when the first move comes later", async (t) => {
  const game = await open(t, { context: `daily:4x4:${TODAY}` });
  game.runClock(true);
  pass(13 * 3_600_000);
  solve(game);
  assert.deepEqual([resultOf(game).startedOn, resultOf(game).finishedOn], [TODAY, "2026-03-11"]);
});

test("a game follows another tab's moves, and puts a stale tab's write right", async (t) => {
  const game = await open(t);
  writeInAnotherTab(GAME, record([1, 2]));
  await settled();
  assert.deepEqual(game.entries, [1, 2, 0, 0]);
  writeInAnotherTab(GAME, record([1]));
  await settled();
  assert.deepEqual([game.entries, lineCount(store.read(GAME))], [[1, 2, 0, 0], 2]);
});

for (const [reason, text] of Object.entries({ damaged: "{", newer: '{"format":2}' })) {
  test(`a ${reason} save is untouched until the player replaces it`, async (t) => {
    plant(GAME, text);
    const game = await open(t);
    game.move([[0, 1]]);
    assert.deepEqual([game.unreadable, store.text(GAME)], [reason, text]);
    game.replaceUnreadable();
    assert.equal(lineCount(store.read(GAME)), 1);
  });
}

test("a very long game folds its older half, and can still undo", async (t) => {
  const log = Array.from({ length: 10_000 }, (_, n) => ({ at: n, deed: "move", changes: [[0, n % 2, 1 - (n % 2)]] }));
  plant(GAME, record([], { log }));
  const game = await open(t);
  game.move([[1, 2]]);
  assert.deepEqual([store.read(GAME).folded, lineCount(store.read(GAME))], [5001, 10_001]);
  assert.deepEqual([game.undo(), game.entries], [true, [0, 0, 0, 0]]);
});
