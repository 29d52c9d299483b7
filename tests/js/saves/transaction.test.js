import "../support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isAllSaved } from "../../../static/js/saves/local.js";
import { store } from "../../../static/js/saves/store.js";
import { moveToArchive } from "../../../static/js/saves/upkeep.js";
import { breakArchive, fillArchive, plant } from "../support/browser.js";
import { GAME, record } from "../support/documents.js";

const write = (name, value) => store.change([name], (tx) => tx.write(name, value));

test("work that throws changes nothing", async () => {
  const changing = store.change(["log:a"], (tx) => {
    tx.write("log:a", 1);
    tx.write("draft", 1);
    throw new Error("Halfway");
  });
  await assert.rejects(changing, /Halfway/);
  assert.deepEqual(await store.names(""), []);
});

test("an archived document must be read before it is written", async () => {
  await assert.rejects(
    store.change([], (tx) => tx.write("log:a", 1)),
    /without being read/,
  );
});

test("one document can name another that is needed", async () => {
  await write("log:a", "log:b");
  await write("log:b", 2);
  const read = await store.change(
    (tx) => ["log:a", tx.read("log:a") ?? "log:a"],
    (tx) => tx.read("log:b"),
  );
  assert.equal(read, 2);
});

test("a game in play changes in localStorage", async () => {
  plant(GAME, record([1]));
  await write(GAME, record([1, 2]));
  assert.deepEqual(store.read(GAME), record([1, 2]));
});

for (const [state, spoil] of Object.entries({ full: fillArchive, broken: breakArchive })) {
  test(`with the archive ${state}, work runs once and its writes wait for another try`, async (t) => {
    const mend = spoil();
    const work = t.mock.fn((tx) => tx.write("shown:a", 1));
    await store.change(["shown:a"], work);
    assert.deepEqual([work.mock.callCount(), await store.load("shown:a"), isAllSaved()], [1, 1, false]);
    mend();
    await moveToArchive();
    assert.deepEqual([store.localNames(), await store.load("shown:a"), isAllSaved()], [[], 1, true]);
  });
}

test("the cursor is not stored ahead of writes that the archive missed", async () => {
  const makeRoom = fillArchive();
  await write("cursor", { seen: 1 });
  makeRoom();
  await write("cursor", { seen: 2 });
  assert.equal(await store.change(["cursor"], (tx) => tx.archived("cursor")), null);
  await moveToArchive();
  assert.deepEqual(await store.change(["cursor"], (tx) => tx.archived("cursor")), { seen: 2 });
});
