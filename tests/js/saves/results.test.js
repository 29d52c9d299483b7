import "../support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeProgress } from "../../../static/js/account/merge.js";
import { summarise } from "../../../static/js/pages/stats/figures.js";
import { addResult, allResults, currentStreak, solvedLevels } from "../../../static/js/saves/results.js";
import { store } from "../../../static/js/saves/store.js";
import { plant, TODAY } from "../support/browser.js";
import { finished, GAME, result } from "../support/documents.js";

const march = (day) => `2026-03-${String(day).padStart(2, "0")}`;
const daily = (day, { begun = day, series = "4x4" } = {}) =>
  result({ context: `daily:${series}:${march(day)}`, startedOn: march(begun), finishedOn: march(begun) });

const STREAKS = {
  "no solves": [[], 0, 0, false],
  "any daily": [[daily(8), daily(9, { series: "futoshiki" }), daily(10, { series: "four-winds" })], 3, 3, true],
  "today is still open": [[daily(8), daily(9)], 2, 2, false],
  "yesterday was missed": [[daily(7), daily(8)], 0, 2, false],
  "an older and longer one": [[daily(1), daily(2), daily(3), daily(10)], 1, 3, true],
  "from the calendar": [[daily(8), daily(9, { begun: 10 }), daily(10)], 1, 1, true],
  "an old one in place of today's": [[daily(9), daily(3, { begun: 10 })], 1, 1, false],
  "a second solve": [[daily(10), daily(10), daily(10, { series: "futoshiki" })], 1, 1, true],
  "after a flight west": [[daily(9), daily(10), daily(11)], 3, 3, true],
  "a clock that was wrong": [[daily(20)], 0, 1, false],
  "no daily": [[result({ context: "practice" })], 0, 0, false],
};
// The home page reads the streak from an index and the stats from every result, and the two must agree.
for (const [name, [results, current, best, hasToday]] of Object.entries(STREAKS)) {
  test(`a streak is the consecutive dates whose daily was begun on the day: ${name}`, async () => {
    await mergeProgress({ results }, "file");
    assert.equal(await currentStreak(TODAY), current);
    assert.deepEqual(summarise(results, [], TODAY).streak, { current, best, hasToday });
  });
}

test("a result that is still in localStorage counts for the streak", async () => {
  await mergeProgress({ results: [daily(9)] }, "file");
  plant("result:a", daily(10));
  assert.equal(await currentStreak(TODAY), 2);
});

test("an attempt has one result, which can only become assisted", async () => {
  const first = result({ attempt: "a" });
  for (const changed of [{}, { clock: 1 }, { assisted: true }, { assisted: false }]) {
    await store.change(["result:a"], (tx) => addResult(tx, { ...first, ...changed }));
  }
  assert.deepEqual(await allResults(), [{ ...first, assisted: true }]);
});

test("a damaged result is rebuilt from its finished game", async () => {
  plant("result:a", "{");
  plant(GAME, finished());
  assert.deepEqual(await allResults(), [result({ attempt: "a", clock: 4000 })]);
});

test("only a level of the same kind counts as a solved level", async () => {
  const results = [{ context: "level:1" }, { context: "level:2", kind: "other" }, { preset: "3" }].map(result);
  await mergeProgress({ results }, "file");
  assert.deepEqual(await solvedLevels("futoshiki"), new Set(["1"]));
});

test("erasing the store erases the streak", async () => {
  await mergeProgress({ results: [daily(10)] }, "file");
  await store.erase();
  assert.equal(await currentStreak(TODAY), 0);
});
