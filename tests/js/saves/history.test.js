import assert from "node:assert/strict";
import { test } from "node:test";
import { changesFor, changesToUndo, replay } from "../../../static/js/saves/history.js";

const line = (deed, ...changes) => ({ at: 0, deed, changes });

test("a move's changes leave out what stays the same, and a slot's last value wins", () => {
  assert.deepEqual(
    changesFor(
      [0, 2],
      [
        [0, 1],
        [1, 2],
        [0, 3],
      ],
    ),
    [[0, 0, 3]],
  );
});

test("replaying rebuilds what Undo and Redo can do, and leaves the base alone", () => {
  const base = [0, 0];
  const position = replay(base, [line("move", [0, 0, 1]), line("move", [1, 0, 2]), line("undo", [1, 2, 0])]);
  assert.deepEqual(position.entries, [1, 0]);
  assert.deepEqual([changesToUndo(position), position.undone[0].changes], [[[0, 1, 0]], [[1, 0, 2]]]);
  assert.deepEqual(base, [0, 0]);
});

test("a new move ends Redo, but starting a trial does not", () => {
  const log = [line("move", [0, 0, 1]), line("undo", [0, 1, 0])];
  assert.equal(replay([0], [...log, line("move", [0, 0, 2])]).undone.length, 0);
  assert.equal(replay([0], [...log, line("try")]).undone.length, 1);
});

const tried = [line("move", [0, 0, 1]), line("try"), line("move", [1, 0, 2])];
const trialAfter = (...lines) => replay([0, 0], [...tried, ...lines]).trial;

test("going back past a trial's mark ends it, and Redo brings it back", () => {
  const back = [line("undo", [1, 2, 0]), line("undo", [0, 1, 0])];
  assert.deepEqual(trialAfter(back[0]), [1, 0]);
  assert.equal(trialAfter(...back), null);
  assert.equal(trialAfter(...back, line("move", [0, 0, 2])), null);
  assert.deepEqual(trialAfter(...back, line("redo", [0, 0, 1])), [1, 0]);
});

test("Undo after Keep or Discard brings the trial back, and Redo ends it again", () => {
  const kept = [line("keep"), line("undo")];
  const discarded = [line("discard", [1, 2, 0]), line("undo", [1, 0, 2])];
  assert.deepEqual(
    [trialAfter(...kept), trialAfter(...discarded)],
    [
      [1, 0],
      [1, 0],
    ],
  );
  assert.equal(trialAfter(...kept, line("redo")), null);
  assert.equal(trialAfter(...discarded, line("redo", [1, 2, 0])), null);
});

test("an older log, whose undo passed over Keep, leaves the right move for Undo", () => {
  const position = replay([0, 0], [...tried, line("keep"), line("undo", [1, 2, 0])]);
  assert.deepEqual(changesToUndo(position), [[0, 1, 0]]);
});
