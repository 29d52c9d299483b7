import assert from "node:assert/strict";
import { test } from "node:test";
import { inTurn } from "../../../static/js/enter/pacing.js";

test("a request waits for the one before, even if that fails", async () => {
  const order = [];
  const first = inTurn(async () => {
    await null;
    order.push("first");
    throw new Error("refused");
  });
  const second = inTurn(async () => order.push("second"));
  await Promise.all([assert.rejects(first), second]);
  assert.deepEqual(order, ["first", "second"]);
});

test("however slow its requests, the editor asks for under 30 seconds of work in any minute", async ({ mock }) => {
  let now = 0;
  mock.method(performance, "now", () => now);
  mock.method(globalThis, "setTimeout", (wake, milliseconds) => {
    now += milliseconds;
    wake();
  });
  for (const took of [50, 1000, 2000, 5000, 8000]) {
    now += 600_000;
    const ends = [];
    for (let request = 0; request < 700; request++) {
      await inTurn(async () => {
        now += took;
        ends.push(now);
      });
    }
    const most = Math.max(...ends.map((end) => ends.filter((other) => other >= end && other < end + 60_000).length));
    assert.ok(most * took < 30_000, `${most} requests of ${took} ms`);
  }
});
