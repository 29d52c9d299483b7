import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, erase } from "../../../../static/js/kinds/futoshiki/rules.js";
import { changesFor } from "../../../../static/js/saves/history.js";
import { CASES } from "../../support/cases.js";

const { clues, entries } = CASES.futoshiki;
const NOTES = 16;

test("a digit clears its square's notes, and leaves the notes of its row and column only", () => {
  const before = entries({ [NOTES]: 0b11, [NOTES + 1]: 0b110, [NOTES + 4]: 0b10, [NOTES + 7]: 0b10 });
  assert.deepEqual(changesFor(before, enter(clues, before, 0, 2)), [
    [0, 0, 2],
    [NOTES, 0b11, 0],
    [NOTES + 1, 0b110, 0b100],
    [NOTES + 4, 0b10, 0],
  ]);
});

test("erasing takes the digit and the notes", () => {
  assert.deepEqual(erase(clues, 1), [
    [1, 0],
    [NOTES + 1, 0],
  ]);
});
