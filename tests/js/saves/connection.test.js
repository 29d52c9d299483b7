import "../support/browser.js";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { connection, open, transact } from "../../../static/js/saves/connection.js";
import { comeBack, leave, settled } from "../support/browser.js";

test("a page that has been left begins no transaction until Back returns to it", async () => {
  const work = mock.fn((rows) => rows.count());
  leave();
  const counting = transact("readonly", "default", work);
  await settled();
  assert.equal(work.mock.callCount(), 0);
  comeBack();
  assert.equal(await counting, 0);
});

// This comes last, since such a page never uses its connection again.
test("leaving aborts a write under way, and the page asks to be loaded afresh rather than carry on", async () => {
  const [interrupted, carriedOn] = [mock.fn(), mock.fn()];
  connection.addEventListener("interrupted", interrupted);
  const database = await open();
  transact("readwrite", "strict", async (rows) => {
    await rows.put({ key: "half" });
    leave();
    await rows.transaction.done;
  }).then(carriedOn, carriedOn);
  await settled();
  assert.equal(await database.count("documents"), 0);
  comeBack();
  await settled();
  assert.equal(interrupted.mock.callCount(), 1);
  assert.equal(carriedOn.mock.callCount(), 0);
});
