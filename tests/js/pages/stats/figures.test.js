import assert from "node:assert/strict";
import { test } from "node:test";
import { summarise } from "../../../../static/js/pages/stats/figures.js";
import { result } from "../../support/documents.js";

const KINDS = [{ slug: "futoshiki", name: "Futoshiki", presets: [["4-easy", "Easy"]] }];
const figures = (results) => summarise(results, KINDS, "2026-03-10");
/** Each of another puzzle, oldest first. */
const solves = (changes) => changes.map((changed, n) => result({ code: `${n}`, finishedAt: n, ...changed }));
const level = (clocks) => figures(solves(clocks.map((clock) => ({ clock })))).kinds[0].levels[0];

test("a level has its best time and its median", () => {
  assert.deepEqual([level([100, 9, 20]).best, level([100, 9, 20]).median, level([100, 9, 20, 30]).median], [9, 20, 25]);
});

test("a trend needs six solves, and compares at most the last ten with the ten before", () => {
  assert.equal(level([1, 2, 3, 4, 5]).trend, null);
  assert.deepEqual(level([100, 120, 110, 80, 55, 50]).trend, { compared: 3, percent: 50 });
  const clocks = [1, 60, 90].flatMap((clock) => Array(10).fill(clock));
  assert.deepEqual(level(clocks).trend, { compared: 10, percent: -50 });
  assert.equal(level(Array(6).fill(0)).trend.percent, 0);
});

test("an assisted solve sets no best time", () => {
  const [easy] = figures(solves([{ clock: 100 }, { clock: 5, assisted: true }])).kinds[0].levels;
  assert.deepEqual([easy.count, easy.best, easy.median, easy.assisted, easy.assistedMedian], [2, 100, 100, 1, 5]);
});

test("only a puzzle's first finish counts, except that each date's Daily 4×4 is its own puzzle", () => {
  const contexts = ["free", "practice", "daily:4x4:2026-02-01", "daily:4x4:2026-02-25", "daily:4x4:2026-02-25"];
  const all = figures(contexts.map((context, n) => result({ context, finishedAt: n, clock: 10 ** n })).reverse());
  assert.deepEqual([all.solves, all.repeats, all.played], [3, 2, 1101]);
});

test("practice has its own level, and an unknown level is counted but not timed", () => {
  const [{ levels, others }] = figures(solves([{}, { context: "practice" }, { preset: "constructor" }])).kinds;
  assert.deepEqual([levels.map(({ label }) => label), others], [["Daily 4×4 and practice", "Easy"], 1]);
});

test("a level says how many more unassisted solves its trend needs", () => {
  assert.deepEqual([level([1, 2]).untilTrend, level(Array(7).fill(1)).untilTrend], [4, 0]);
});

test("a kind is untried until it has a solve", () => {
  assert.deepEqual([figures([]).untried, figures(solves([{}])).untried], [KINDS, []]);
});
