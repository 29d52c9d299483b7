import "../support/browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { DAY } from "../../../static/js/lib/time.js";
import { store } from "../../../static/js/saves/store.js";
import { moveToArchive } from "../../../static/js/saves/upkeep.js";
import { duePositions, ownPositions } from "../../../static/js/training/candidates.js";
import { hasSummary, saveAnswer, saveSummary } from "../../../static/js/training/records.js";
import { latestTries, standingOf } from "../../../static/js/training/standings.js";
import { pass, TODAY } from "../support/browser.js";
import { result } from "../support/documents.js";

const POSITION = { code: "abc", entries: "0.2", aim: "", technique: "sign" };
const DRILL = { kind: "futoshiki", technique: "sign", position: POSITION };

test("a solve's first summary stands", async () => {
  const solve = result();
  assert.equal(await hasSummary(solve.attempt), false);
  for (const sign of [true, false]) await saveSummary(solve, { tries: { sign }, positions: [] });
  assert.equal(await hasSummary(solve.attempt), true);
  assert.deepEqual(await latestTries("futoshiki", "sign"), [true]);
});

test("a standing follows the last five tries, in whatever order they arrived", async () => {
  for (const at of [7, 1, 6, 2, 5, 3, 4]) {
    await saveSummary(result({ finishedAt: at }), { tries: { sign: at > 2 }, positions: [] });
  }
  assert.equal(standingOf(await latestTries("futoshiki", "sign")), "fluent");
  await saveAnswer(DRILL, false);
  assert.deepEqual(await latestTries("futoshiki", "sign"), [false, true, true, true, true]);
});

test("three good tries are steady and five are fluent", () => {
  const standings = ["", "-", "++---", "+++", "++++-", "+++++"].map((text) =>
    standingOf([...text].map((sign) => sign === "+")),
  );
  assert.deepEqual(standings, ["unmet", "learning", "learning", "steady", "steady", "fluent"]);
});

test("only a day's first answer to a position is saved", async () => {
  await saveAnswer(DRILL, false);
  await moveToArchive();
  await saveAnswer(DRILL, true);
  pass(DAY);
  await saveAnswer(DRILL, true);
  assert.deepEqual(await latestTries("futoshiki", "sign"), [true, false]);
});

test("a turning point is dealt until it is answered, and again once a miss is due", async () => {
  await saveSummary(result(), { tries: {}, positions: [POSITION] });
  assert.deepEqual(await ownPositions(), [{ ...DRILL, origin: "own" }]);
  const position = { ...POSITION, entries: "0.2.0.0" };
  await saveAnswer({ ...DRILL, position }, false);
  assert.deepEqual([await ownPositions(), await duePositions(TODAY)], [[], []]);
  assert.deepEqual(await duePositions("2026-03-11"), [{ ...DRILL, position, origin: "missed", turn: 1 }]);
});

test("a longer history is not read any further", async () => {
  const reads = mock.method(IDBIndex.prototype, "getAll");
  const rowsRead = async () => {
    for (let at = 0; at < 20; at++) await saveSummary(result(), { tries: { sign: true }, positions: [POSITION] });
    await moveToArchive();
    reads.mock.resetCalls();
    await Promise.all([latestTries("futoshiki", "sign"), ownPositions(), duePositions(TODAY)]);
    return reads.mock.calls.flatMap((call) => call.result.result).length;
  };
  assert.deepEqual([await rowsRead(), await rowsRead()], [15, 15]);
});

test("the first format is read, and a damaged record is passed over", async () => {
  const frozen = JSON.parse(readFileSync(new URL("../../formats/training-1.json", import.meta.url), "utf8"));
  for (const record of [...frozen, { ...frozen[0], id: "damaged", positions: [null] }]) {
    store.write(`training:${record.id}`, record);
  }
  await moveToArchive();
  assert.deepEqual(await latestTries("futoshiki", "sign"), [false]);
  assert.equal((await ownPositions()).length, 2);
  assert.equal((await duePositions("2026-03-12"))[0].turn, 2);
});
