import assert from "node:assert/strict";
import { test } from "node:test";
import {
  continues,
  entriesOf,
  fold,
  forAnotherDevice,
  isRecord,
  lineCount,
  newRecord,
  withTimeAndHelp,
} from "../../../static/js/saves/record.js";
import { finished, hint, LABEL, LIMITS, record } from "../support/documents.js";

test("new, begun and finished records can be read", () => {
  for (const each of [newRecord(LABEL, 4), record([1, 2]), finished()]) assert.ok(isRecord(each, LIMITS));
});

const logged = (changes, deed = "move") => ({ log: [{ at: 0, deed, changes }] });
const DAMAGE = {
  "a newer format": { format: 2 },
  "too few slots": { base: [0] },
  "an entry past its limit": { base: [5, 0, 0, 0] },
  "a slot off the board": logged([[4, 0, 1]]),
  "a change past its limit": logged([[0, 0, 5]]),
  "a change cut short": logged([[0, 0]]),
  "an unknown deed": logged([], "jump"),
  "a clock below zero": { clock: -1 },
  "help with no id": { help: [{ name: "hint", line: 0 }] },
  "help at no time": { help: [{ ...hint("a"), at: "soon" }] },
  "a join that is no count": { joins: [-1] },
  "a finish with no day": { finished: { at: 1 } },
  "a first day that is no date": { startedOn: "Tuesday" },
};
for (const [name, changed] of Object.entries(DAMAGE)) {
  test(`a record with ${name} cannot be read`, () => assert.equal(isRecord(record([], changed), LIMITS), false));
}

test("folding keeps the entries and the count of lines", () => {
  const folded = fold(record([1, 2, 3]), 2);
  assert.deepEqual([folded.base, entriesOf(folded), lineCount(folded)], [[1, 2, 0, 0], [1, 2, 3, 0], 3]);
});

test("a record continues another only if it holds all of the other's moves", () => {
  assert.ok(continues(record([1, 2]), record([1])));
  assert.ok(continues(fold(record([1, 2, 3]), 1), record([1, 2])));
  assert.ok(!continues(record([1]), record([1, 2])));
  assert.ok(!continues(record([3, 2]), record([1])));
  assert.ok(!continues(fold(record([3, 2, 3]), 1), record([1, 2])));
});

test("the time since the last move stays on its device", () => {
  assert.deepEqual(forAnotherDevice(record([1], { clock: 9000, sinceMove: 8000 })), record([1]));
});

test("merging takes each help once, the longer time and the earlier first day", () => {
  const other = record([1], { help: [hint("a"), hint("b")], clock: 7000, startedOn: "2026-03-09" });
  const { help, clock, startedOn } = withTimeAndHelp(record([1, 2], { help: [hint("a")] }), other);
  assert.deepEqual([help, clock, startedOn], [other.help, 7000, "2026-03-09"]);
});

test("time left running on a board that is behind does not count", () => {
  const idle = record([1], { clock: 60_000, sinceMove: 59_000 });
  assert.equal(withTimeAndHelp(record([1, 2]), idle).clock, 2000);
  assert.equal(withTimeAndHelp(record([1]), idle).clock, 60_000);
});

test("a finished game gains help but no time", () => {
  const merged = withTimeAndHelp(finished(), record([1], { clock: 60_000, help: [hint("a")] }));
  assert.deepEqual(merged, finished({ help: [{ ...hint("a"), elsewhere: true }] }));
});

/** It shares its first move with `record([1, 2])`, and then went its own way for a minute. */
const dropped = (changed) => record([1, 3, 4], { clock: 60_000, ...changed });

test("time taken in from a dropped board is marked once, at the count of all lines", () => {
  const merged = withTimeAndHelp(fold(record([1, 2]), 1), dropped());
  assert.deepEqual([merged.clock, merged.joins], [60_000, [2]]);
  assert.deepEqual(withTimeAndHelp(merged, dropped()), merged);
  assert.deepEqual(withTimeAndHelp(merged, dropped({ clock: 90_000 })).joins, [2]);
  assert.deepEqual(withTimeAndHelp(record([1, 2], { joins: [1] }), dropped()).joins, [1, 2]);
});

test("a dropped board that took less time leaves no join, not even one of its own", () => {
  assert.equal(withTimeAndHelp(record([1, 2], { clock: 90_000 }), dropped({ joins: [1] })).joins, undefined);
});

test("a dropped board's time is marked even while this device's clock hides it", () => {
  const merged = withTimeAndHelp(record([1, 2], { clock: 90_000, sinceMove: 88_000 }), dropped());
  assert.deepEqual([forAnotherDevice(merged).clock, merged.joins], [60_000, [2]]);
});

test("a device that hears late of a join marks it where its own clock jumps", () => {
  const joined = withTimeAndHelp(record([1, 2]), dropped());
  assert.deepEqual(withTimeAndHelp(record([1, 2]), joined).joins, [2]);
  assert.deepEqual(withTimeAndHelp(record([1, 2, 3]), joined).joins, [3]);
});

test("help is marked as taken elsewhere only if the board that stays never had it", () => {
  const { help } = withTimeAndHelp(record([1, 2], { help: [hint("a")] }), dropped({ help: [hint("a"), hint("b")] }));
  assert.deepEqual(help, [hint("a"), { ...hint("b"), elsewhere: true }]);
});

test("a board that is chosen after all keeps its own help unmarked", () => {
  const own = dropped({ help: [hint("a")] });
  assert.deepEqual(withTimeAndHelp(own, withTimeAndHelp(record([1, 2]), own)).help, [hint("a")]);
});

test("a game that only continues on another device gets no mark", () => {
  const idle = record([1], { clock: 60_000, sinceMove: 59_000, help: [hint("a")] });
  for (const later of [record([1]), record([1, 2])]) {
    const { joins, help } = withTimeAndHelp(later, idle);
    assert.deepEqual([joins, help], [undefined, [hint("a")]]);
  }
});

test("a daily's own date wins over an earlier first day", () => {
  const daily = record([1], { context: "daily:4x4:2026-03-10" });
  assert.equal(withTimeAndHelp({ ...daily, startedOn: "2026-03-09" }, daily).startedOn, "2026-03-10");
});
