import assert from "node:assert/strict";
import { test } from "node:test";
import { dueDay, nextTurn } from "../../../static/js/training/schedule.js";

/** Days of March, earliest first. A negative one is a miss. */
const answers = (...days) =>
  days.map((day) => ({ on: `2026-03-${`${Math.abs(day)}`.padStart(2, "0")}`, tries: { sign: day > 0 } })).reverse();

test("a missed position comes back at growing intervals, and then retires", () => {
  const history = [-1, 2, 5, 12];
  const due = history.map((_, index) => dueDay(answers(...history.slice(0, index + 1))));
  assert.deepEqual(due, ["2026-03-02", "2026-03-05", "2026-03-12", null]);
});

test("a position that was never missed does not come back", () => assert.equal(dueDay(answers(1)), null));

test("another miss starts the intervals again", () => assert.equal(dueDay(answers(-1, 2, -5)), "2026-03-06"));

test("a day counts once however many devices answered, and a miss on it wins", () => {
  assert.equal(dueDay(answers(-1, 2, 2, 2)), "2026-03-05");
  assert.equal(dueDay(answers(-1, 1)), "2026-03-02");
});

test("a position is turned a new way each time", () => {
  assert.deepEqual(
    [undefined, 1, 7].map((turn) => nextTurn([{ turn }])),
    [1, 2, 1],
  );
});
