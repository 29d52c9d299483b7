import assert from "node:assert/strict";
import { test } from "node:test";
import { reconcile } from "../../../static/js/account/reconcile.js";
import { FINISHED, finished, hint, record } from "../support/documents.js";

const merged = (mine, theirs, { hasResult = false, isBroughtIn = false } = {}) =>
  reconcile(mine, theirs, () => hasResult, isBroughtIn);
const again = (digits) => record(digits, { attempt: "b", round: 1 });

const WINNERS = {
  "more moves win over fewer": [record([1, 2]), record([1], { attempt: "b" })],
  "a finish wins over other moves": [finished(), record([4, 3], { attempt: "b" })],
  "the earlier of two finishes wins": [finished(), finished({ attempt: "b", finished: { ...FINISHED, at: 2000 } })],
  "playing again wins over the finish before it": [again([]), finished()],
  "moves win over a blank later round": [record([1]), again([])],
};
for (const [name, [winner, loser]] of Object.entries(WINNERS)) {
  test(`${name}, on either side`, () => {
    assert.deepEqual([merged(winner, loser).attempt, merged(loser, winner).attempt], [winner.attempt, winner.attempt]);
  });
}

test("theirs wins a tie", () => assert.equal(merged(record(), record([], { attempt: "b" })).attempt, "b"));

test("the player must choose when each side has moves that the other lacks", () => {
  assert.equal(merged(record([1, 2]), record([1, 3])), null);
  assert.equal(merged(record([1]), again([2])), null);
});

test("an earlier round that has a result needs no choice", () => {
  assert.deepEqual(merged(record([1]), again([2]), { hasResult: true }), again([2]));
});

test("help on another device counts against a finish, unless it was brought in or came afterwards", () => {
  const helped = record([1], { attempt: "b", help: [hint("a")] });
  assert.deepEqual(merged(finished(), helped).help, [{ ...hint("a"), elsewhere: true }]);
  assert.deepEqual(merged(finished(), helped, { isBroughtIn: true }).help, []);
  assert.deepEqual(merged(finished(), { ...helped, createdAt: FINISHED.at + 1 }).help, []);
});
