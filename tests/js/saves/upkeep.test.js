import "../support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { store } from "../../../static/js/saves/store.js";
import { moveToArchive } from "../../../static/js/saves/upkeep.js";
import { fillArchive, plant } from "../support/browser.js";
import { finished, GAME, record } from "../support/documents.js";

test("a finish leaves localStorage only once the archive has it, and gains its missing result", async () => {
  plant(GAME, finished());
  const makeRoom = fillArchive();
  await moveToArchive();
  assert.deepEqual(Object.keys(localStorage), [`orderfern:guest:${GAME}`]);
  makeRoom();
  await moveToArchive();
  assert.deepEqual([store.localNames(), await store.load(GAME)], [[], finished()]);
  assert.equal((await store.load("result:a")).clock, 4000);
});

test("the twenty latest unfinished games stay in localStorage", async () => {
  for (let number = 0; number <= 20; number++) plant(`game:${number}`, record([1], { updatedAt: number }));
  await moveToArchive();
  assert.deepEqual([store.localNames().length, store.read("game:0")], [20, null]);
  assert.deepEqual(await store.load("game:0"), record([1], { updatedAt: 0 }));
});

test("what cannot be read stays where it is", async () => {
  const names = [GAME, "result:a", "log:a"];
  for (const name of names) plant(name, "{");
  await moveToArchive();
  assert.deepEqual(
    names.map((name) => store.text(name)),
    ["{", "{", "{"],
  );
});
