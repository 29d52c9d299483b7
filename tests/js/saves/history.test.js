import assert from "node:assert/strict";
import { test } from "node:test";
import { changesFor, replay } from "../../../static/js/saves/history.js";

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
  assert.deepEqual(position, { entries: [1, 0], done: [[[0, 0, 1]]], undone: [[[1, 0, 2]]], trial: null });
  assert.deepEqual(base, [0, 0]);
});

test("a new move ends Redo, but starting a trial does not", () => {
  const log = [line("move", [0, 0, 1]), line("undo", [0, 1, 0])];
  assert.equal(replay([0], [...log, line("move", [0, 0, 2])]).undone.length, 0);
  assert.equal(replay([0], [...log, line("try")]).undone.length, 1);
});
