import "../support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { chooseSetting, mergeSettings, settings } from "../../../static/js/saves/settings.js";
import { store } from "../../../static/js/saves/store.js";
import { plant } from "../support/browser.js";

const chosen = (updatedAt, values) => ({ format: 1, values, updatedAt });

test("a value of the wrong type gives way to the default", () => {
  plant("settings", chosen(1, { showClock: "no", showConflicts: false }));
  assert.deepEqual([settings().showClock, settings().showConflicts], [true, false]);
});

test("each setting takes its own later choice, and the other side wins a tie", () => {
  const laptop = mergeSettings(chosen(1, { theme: "light" }), chosen(3, { showClock: false }));
  assert.deepEqual(mergeSettings(laptop, chosen(2, { theme: "dark" })).values, { theme: "dark", showClock: false });
  assert.deepEqual(mergeSettings(laptop, chosen(3, { showClock: true })).values, { theme: "light", showClock: true });
});

test("a choice beats one made on a device whose clock runs fast", () => {
  const fast = chosen(Date.now() + 60_000, { showClock: true });
  plant("settings", fast);
  chooseSetting("showClock", false);
  assert.equal(mergeSettings(store.read("settings"), fast).values.showClock, false);
});
