import "../support/browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { choices } from "../../../static/js/account/choice.js";
import { mergeProgress, rivals } from "../../../static/js/account/merge.js";
import { Game } from "../../../static/js/game/game.js";
import { gameName, gistOf } from "../../../static/js/saves/documents.js";
import { isRecord, padded } from "../../../static/js/saves/record.js";
import { store } from "../../../static/js/saves/store.js";
import { plant } from "../support/browser.js";

const { games } = JSON.parse(readFileSync(new URL("../../formats/progress-1.json", import.meta.url), "utf8"));
const OLD = games.find(({ kind }) => kind === "four-winds");
const NAME = gameName(OLD);
const SHORT = OLD.base.length;
const LIMITS = Array(2 * SHORT).fill(5);

const open = (t) => Game.open({ ...OLD, requiredSlots: SHORT }, LIMITS, () => false, t.signal);
const after = (record, slot) => ({
  ...record,
  base: slot < SHORT ? record.base : padded(record.base, LIMITS.length),
  log: [...record.log, { at: 9000 + record.log.length, deed: "move", changes: [[slot, 0, 1]] }],
});

test("a record may stop before the optional slots, and nowhere else", () => {
  const lengths = Array.from({ length: 2 * SHORT + 2 }, (_, length) => length);
  const read = lengths.filter((length) => isRecord({ ...OLD, base: Array(length).fill(0) }, LIMITS, SHORT));
  assert.deepEqual(read, [SHORT, 2 * SHORT]);
});

test("opening a short record leaves it as it is, and the first mark lengthens it", async (t) => {
  plant(NAME, OLD);
  const game = await open(t);
  assert.deepEqual([game.unreadable, game.entries.length, gistOf(store.read(NAME))], [null, 2 * SHORT, gistOf(OLD)]);
  game.move([[3, 1]]);
  assert.deepEqual(store.read(NAME).base, OLD.base);
  game.move([[SHORT + 3, 2]]);
  assert.ok(isRecord(store.read(NAME), LIMITS));
  assert.deepEqual((await open(t)).entries, game.entries);
});

for (const [name, earlier, later] of [
  ["a long record that continues a short one", OLD, after(OLD, SHORT + 3)],
  ["a short record that continues a long one", { ...OLD, base: padded(OLD.base, 2 * SHORT) }, after(OLD, 3)],
]) {
  for (const [where, mine, theirs] of [
    ["here", later, earlier],
    ["elsewhere", earlier, later],
  ]) {
    test(`${name} wins without a question, when it was played ${where}`, async () => {
      plant(NAME, mine);
      await mergeProgress({ games: [theirs] }, "file");
      assert.deepEqual([(await store.load(NAME)).log, rivals()], [later.log, []]);
    });
  }
}

test("a short and a long record that went apart are offered as a choice", async () => {
  plant(NAME, after(OLD, 3));
  await mergeProgress({ games: [after(OLD, SHORT + 3)] }, "file");
  assert.equal((await choices()).length, 1);
});

test("a record of any other length is left untouched", async () => {
  const damaged = { ...OLD, base: OLD.base.slice(1) };
  plant(NAME, damaged);
  await mergeProgress({ games: [after(OLD, SHORT + 3)] }, "file");
  assert.deepEqual([await store.load(NAME), await choices()], [damaged, []]);
});
