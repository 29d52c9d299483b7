import "../support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { mergeGame, mergeProgress, namesFor, retryRivals, rivals } from "../../../static/js/account/merge.js";
import { baseRevision } from "../../../static/js/account/receipts.js";
import { entriesOf } from "../../../static/js/saves/record.js";
import { store } from "../../../static/js/saves/store.js";
import { plant } from "../support/browser.js";
import { finished, GAME, hint, record } from "../support/documents.js";

const fromAccount = (record, revision) =>
  store.change(
    (tx) => namesFor(tx, record),
    (tx) => mergeGame(tx, { record, revision }),
  );
const entries = async () => entriesOf(await store.load(GAME));

test("merging the same progress again adds nothing", async () => {
  const settings = { format: 1, values: { showClock: false }, updatedAt: 1 };
  const progress = { games: [record([1])], logs: [{ attempt: "b" }], settings };
  assert.deepEqual(await mergeProgress(progress, "file"), { games: progress.games, others: 2 });
  assert.deepEqual(await mergeProgress(progress, "file"), { games: [], others: 0 });
});

test("a board with other moves waits as a rival, until a finish settles it", async () => {
  plant(GAME, record([1]));
  await mergeProgress({ games: [record([2])] }, "file");
  assert.deepEqual([await entries(), rivals().map((rival) => rival.record)], [[1, 0, 0, 0], [record([2])]]);
  plant(GAME, finished());
  await retryRivals();
  assert.deepEqual([await store.load(GAME), rivals()], [finished(), []]);
});

test("a damaged save is not written over", async () => {
  plant(GAME, "{");
  await fromAccount(record([1]), 1);
  assert.deepEqual([store.text(GAME), rivals().length], ["{", 1]);
});

test("if only the account has changed since they agreed, its board needs no choice", async () => {
  await fromAccount(record([1]), 1);
  await fromAccount(record([2]), 2);
  assert.deepEqual([await entries(), rivals()], [[2, 0, 0, 0], []]);
});

test("a late reply with an older revision takes no move away", async () => {
  await fromAccount(record([1, 2]), 2);
  await fromAccount(record([1]), 1);
  assert.deepEqual(await entries(), [1, 2, 0, 0]);
});

test("a finished game that is replaced leaves its result", async () => {
  plant(GAME, finished());
  await fromAccount(record([], { attempt: "b", round: 1 }), 1);
  assert.deepEqual([(await store.load(GAME)).attempt, (await store.load("result:a")).clock], ["b", 4000]);
});

test("help that arrives after the finish makes its result assisted", async () => {
  await fromAccount(finished(), 1);
  await fromAccount(finished({ help: [hint("a")] }), 2);
  assert.equal((await store.load("result:a")).assisted, true);
});

test("only a record that grew from the account's may replace that revision", async () => {
  await fromAccount(record([1]), 7);
  const receipt = await store.load(`receipt:${GAME}`);
  const redone = record([], { log: [{ at: 5, deed: "move", changes: [[0, 0, 1]] }] });
  const records = [record([1, 2]), record([]), record([1], { attempt: "b" }), redone];
  assert.deepEqual(
    records.map((each) => baseRevision(receipt, each)),
    [7, 0, 0, 0],
  );
});
