import "../support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isAllSaved, retryPending } from "../../../static/js/saves/local.js";
import { Store, store } from "../../../static/js/saves/store.js";
import { breakArchive, fillLocalStorage, plant, settled, signInInAnotherTab } from "../support/browser.js";
import { GAME, record } from "../support/documents.js";

const archive = (documents, into = store) =>
  into.change(Object.keys(documents), (tx) => {
    for (const [name, value] of Object.entries(documents)) tx.write(name, value);
  });
const playedAt = (updatedAt) => record([1], { updatedAt });
const found = async (...query) => (await store.find(...query)).map(({ name }) => name);

test("a search merges both places, latest first, and goes by each game's current copy", async () => {
  await archive({ "game:a": playedAt(9), "game:b": playedAt(5), "game:c": playedAt(3) });
  plant("game:a", playedAt(1));
  plant("game:d", playedAt(4));
  assert.deepEqual(await found("played:"), ["game:b", "game:d", "game:c", "game:a"]);
  assert.deepEqual(await found("played:", 1), ["game:b"]);
});

test("a history of several pages gives each document once", async () => {
  const names = Array.from({ length: 501 }, (_, number) => `log:${number}`);
  await archive(Object.fromEntries(names.map((name) => [name, true])));
  plant("log:7", true);
  const given = [];
  for await (const page of store.pages("log:")) given.push(...page.map(({ name }) => name));
  assert.deepEqual(given.sort(), names.sort());
});

test("erasing one owner's documents leaves another's", async () => {
  const member = new Store("member");
  for (const each of [store, member]) await archive({ [GAME]: record(), draft: 1 }, each);
  await member.erase();
  assert.deepEqual([await member.names(""), await store.names("")], [[], ["draft", GAME]]);
});

test("writes made together give one notice, to their owner only", async (t) => {
  const notices = [];
  store.watch((_, { names }) => notices.push(names), t.signal);
  store.write("one", 1);
  store.write("two", 2);
  new Store("member").write("three", 3);
  await settled();
  assert.deepEqual(notices, [["one", "two"]]);
});

test("a page writes nothing once the browser has another owner", async () => {
  signInInAnotherTab();
  store.write("draft", 1);
  await archive({ [GAME]: record() });
  assert.deepEqual(await store.names(""), []);
});

test("a write with no room can be read, and is stored when there is room", () => {
  const makeRoom = fillLocalStorage();
  store.write("draft", 1);
  assert.deepEqual([store.read("draft"), isAllSaved()], [1, false]);
  makeRoom();
  retryPending();
  assert.deepEqual([localStorage.getItem("orderfern:guest:draft"), isAllSaved()], ["1", true]);
});

test("moves that could not be saved become a rival if another tab saves first", () => {
  const makeRoom = fillLocalStorage();
  store.write(GAME, record([1]));
  makeRoom();
  plant(GAME, record([2]));
  assert.deepEqual(store.read(GAME), record([2]));
  assert.deepEqual(
    store.localNames("rival:").map((name) => store.read(name).record),
    [record([1])],
  );
});

test("with the archive broken, a search gives what localStorage has but an export fails", async () => {
  plant(GAME, record());
  breakArchive();
  assert.deepEqual(await found("played:"), [GAME]);
  await assert.rejects(
    async () => {
      for await (const _ of store.pages("game:"));
    },
    { name: "UnknownError" },
  );
});
