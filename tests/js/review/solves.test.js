import "../support/browser.js";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { latestResults, listedSolves } from "../../../static/js/review/solves.js";
import { store } from "../../../static/js/saves/store.js";
import { plant } from "../support/browser.js";
import { result } from "../support/documents.js";

const nameOf = ({ attempt }) => `result:${attempt}`;
const archive = (results) =>
  store.change(results.map(nameOf), (tx) => results.map((each) => tx.write(nameOf(each), each)));
const times = async (...asked) => (await latestResults(...asked)).map(({ finishedAt }) => finishedAt);

test("the latest results come newest first, wherever they are stored, and without damaged ones", async () => {
  await archive([9, 1000, 30].map((finishedAt) => result({ finishedAt })));
  plant("result:waiting", result({ attempt: "waiting", finishedAt: 200 }));
  plant("result:damaged", "{");
  assert.deepEqual(await times(3), [1000, 200, 30]);
});

test("results are chosen by kind and by level, the originals and puzzles of no level included", async () => {
  const labels = [{}, { context: "practice" }, { context: "daily:4x4:2026-03-10" }, { preset: "" }];
  const others = ["1", "12x12"].map((preset) => ({ kind: "four-winds", preset }));
  await archive([...labels, ...others].map((label, finishedAt) => result({ ...label, finishedAt })));
  assert.deepEqual(await times(9, { kind: "futoshiki" }), [3, 2, 1, 0]);
  assert.deepEqual(await times(9, { kind: "futoshiki", level: "4-easy" }), [0]);
  assert.deepEqual(await times(9, { kind: "futoshiki", level: "originals" }), [2, 1]);
  assert.deepEqual(await times(9, { kind: "futoshiki", level: "" }), [3]);
  assert.deepEqual(await times(9, { kind: "four-winds", level: "1" }), [4]);
});

test("a finish is listed as a repeat even when its solve is too old to be listed", async () => {
  const contexts = ["free", "practice", "daily:4x4:2026-03-10"];
  const results = contexts.map((context, finishedAt) => result({ context, finishedAt }));
  await archive(results);
  plant(`log:${results[1].attempt}`, "{");
  assert.deepEqual(await listedSolves(2), [
    { result: results[2], isRepeat: false, hasLogHere: false },
    { result: results[1], isRepeat: true, hasLogHere: true },
  ]);
});

test("listing reads no result that it does not show", async () => {
  await archive(Array.from({ length: 50 }, (_, number) => result({ code: `code${number}`, finishedAt: number })));
  const searches = [IDBIndex, IDBObjectStore].map(({ prototype }) => mock.method(prototype, "getAll").mock);
  await listedSolves(2);
  const read = searches.flatMap(({ calls }) => calls.flatMap(({ result: request }) => request.result));
  assert.equal(new Set(read.map(({ name }) => name)).size, 2);
});
