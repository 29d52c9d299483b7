import assert from "node:assert/strict";
import { test } from "node:test";
import { gameKey, gameName, gistOf, isUnsent } from "../../../static/js/saves/documents.js";
import { FINISHED, GAME, hint, record } from "../support/documents.js";

test("a game's name gives back a context that has colons", () => {
  const key = { code: "abc", context: "daily:4x4:2026-03-10" };
  assert.deepEqual(gameKey(gameName(key)), key);
});

test("a game is unsent after anything that the player does, but not while only its clock runs", () => {
  const receipt = { format: 1, gist: gistOf(record([1])), revision: 3, clock: 1000 };
  assert.ok(!isUnsent(GAME, record([1], { clock: 9000, sinceMove: 8000, updatedAt: 99 }), receipt));
  for (const changed of [{ help: [hint("a")] }, { finished: FINISHED }, { attempt: "b" }, { clock: 9000 }]) {
    assert.ok(isUnsent(GAME, record([1], changed), receipt));
  }
  assert.ok(isUnsent(GAME, record([2]), receipt));
  assert.ok(isUnsent(GAME, record([1]), { ...receipt, revision: -1 }));
  assert.ok(isUnsent(GAME, record([1]), null));
});
