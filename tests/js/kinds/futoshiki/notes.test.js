import assert from "node:assert/strict";
import { test } from "node:test";
import { fillNotes, tidyAfter, toggleNote } from "../../../../static/js/kinds/futoshiki/notes.js";
import { entriesAfter } from "../../../../static/js/saves/history.js";

const NOTES = 16;
// The top row begins with a chain of three, and the 2 stands under the middle of it.
const clues = {
  size: 4,
  givens: Object.assign(Array(16).fill(0), { 13: 2 }),
  less: [
    [0, 1],
    [1, 2],
  ],
};
const board = (values) => Array.from({ length: 2 * NOTES }, (_, slot) => values[slot] ?? 0);
const topRow = (entries, move) => entriesAfter(entries, move).slice(NOTES, NOTES + 4);

test("a note goes into all the squares, and comes out only when all have it", () => {
  const [some, all] = [board({ [NOTES]: 0b101 }), board({ [NOTES]: 0b101, [NOTES + 1]: 0b100 })];
  assert.deepEqual(topRow(some, toggleNote(clues, some, [0, 1], 3)), [0b101, 0b100, 0, 0]);
  assert.deepEqual(topRow(all, toggleNote(clues, all, [0, 1], 3)), [0b001, 0, 0, 0]);
});

test("filling notes leaves out what row, column and a chain of signs rule out", () => {
  assert.deepEqual(topRow(board({}), fillNotes(clues, board({}))), [0b0011, 0b0100, 0b1000, 0b1111]);
});

test("filling notes leaves a square's own notes alone, and takes no bound from them", () => {
  const entries = board({ [NOTES + 2]: 0b0001 });
  assert.deepEqual(topRow(entries, fillNotes(clues, entries)), [0b0011, 0b0100, 0b0001, 0b1111]);
});

test("tidying follows a digit, only strikes, and places nothing", () => {
  const entries = board({ [NOTES]: 0b1101, [NOTES + 2]: 0b1110 });
  const tidied = entriesAfter(entries, tidyAfter(clues, entries, [[15, 1]]));
  assert.deepEqual(tidied, board({ [NOTES]: 0b0001, [NOTES + 2]: 0b1000 }));
  assert.deepEqual(tidyAfter(clues, entries, [[NOTES + 3, 1]]), []);
  assert.deepEqual(tidyAfter(clues, board({}), [[15, 1]]), []);
});
