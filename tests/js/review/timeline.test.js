import assert from "node:assert/strict";
import { test } from "node:test";
import { fitsBoard, Timeline } from "../../../static/js/review/timeline.js";

const solution = [1, 2, 0, 0];
const board = { code: "f", limits: [2, 2, 3, 3], requiredSlots: 4 };
const isMistake = ([slot, , after]) => slot < 2 && after > 0 && after !== solution[slot];
const log = {
  code: "f",
  base: [0, 0, 0, 0],
  folded: 0,
  lines: [
    [1000, 0, 0, 0, 1],
    [5000, 0, 1, 0, 1],
    [4000, 1, 1, 1, 0],
    [9000, 0, 1, 0, 2],
  ],
};

test("progress counts right answers only", () => {
  assert.deepEqual(new Timeline(log, solution, isMistake).progress, [0, 0.5, 0.5, 0.5, 1]);
});

test("going back gives the same board and mistakes as going forward, and stops at the ends", () => {
  const timeline = new Timeline(log, solution, isMistake);
  timeline.goTo(9);
  assert.equal(timeline.number, 4);
  timeline.goTo(2);
  assert.deepEqual([timeline.position.entries, [...timeline.wrong]], [[1, 1, 0, 0], [1]]);
  timeline.goTo(-1);
  assert.deepEqual([timeline.number, timeline.position.entries], [0, log.base]);
});

test("the clock never goes back, and a folded log starts at its first kept move", () => {
  const timeline = new Timeline({ ...log, folded: 7 }, solution, isMistake);
  assert.deepEqual([timeline.start, timeline.timeOf(3), timeline.numberAt(4500)], [1000, 5000, 1]);
});

test("a log fits only if every number in it does", () => {
  assert.ok(fitsBoard(log, board));
  const lines = [[[0]], [[0, 9]], [[0, 0, 1]], [[0, 0, 4, 0, 1]], [[0, 0, 0, 0, 3]], [[-1, 0]], ["line"], null];
  const damage = [
    { code: "w" },
    { base: [0] },
    { base: [9, 0, 0, 0] },
    { folded: null },
    ...lines.map((each) => ({ lines: each })),
  ];
  for (const change of damage) assert.ok(!fitsBoard({ ...log, ...change }, board), JSON.stringify(change));
});
