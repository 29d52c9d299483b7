import assert from "node:assert/strict";
import { test } from "node:test";
import { lengthTo, Position } from "../../../../static/js/kinds/four-winds/rules.js";

// Slots 0 to 3 belong to the 3, and 4 to 7 to the 1.
const CLUES = [
  [3, null, null, null],
  [null, null, 1, null],
];
const [EAST_OF_3, NORTH_OF_1] = [1, 4];
const position = (lengths) => new Position(CLUES, Object.assign(Array(8).fill(0), lengths));

test("a ray runs to the edge or the next number, nearest square first", () => {
  const { lines } = position({});
  assert.deepEqual(
    lines.map(({ ray }) => ray),
    [[], [1, 2, 3], [4], [], [2], [7], [], [5, 4]],
  );
  assert.equal(lengthTo(lines[7], 4), 2);
});

test("a line halts before another line", () => {
  const board = position({ [NORTH_OF_1]: 1 });
  assert.equal(board.longest(board.lines[EAST_OF_3]), 1);
  assert.equal(board.room(board.hubs.get(0)), 2);
});

test("a line reaches only as far as its number has left", () => {
  const board = position({ 2: 1, [EAST_OF_3]: 1 });
  assert.deepEqual(board.reach(board.lines[EAST_OF_3]), [2]);
  assert.deepEqual(
    board.reachers(2).map(({ slot }) => slot),
    [EAST_OF_3, NORTH_OF_1],
  );
  assert.deepEqual(board.reachers(3), []);
});
