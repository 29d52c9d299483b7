import assert from "node:assert/strict";
import { test } from "node:test";
import { helps, isMistake } from "../../../../static/js/kinds/futoshiki/hints.js";

const NOTES = 16;
const clues = {
  size: 4,
  givens: [0, 0, 0, 0, 0, 4, 2, 3, 0, 0, 0, 1, 0, 3, 0, 0],
  less: [
    [7, 3],
    [14, 15],
  ],
};
const answers = [2, 1, 3, 4, 1, 4, 2, 3, 3, 2, 4, 1, 4, 3, 1, 2];
const board = (values) => Array.from({ length: 2 * NOTES }, (_, slot) => values[slot] ?? 0);
const solution = board(answers.map((digit, square) => (clues.givens[square] ? 0 : digit)));
const ask = (name, values = {}, selected = null) => helps[name](clues, solution, board(values), selected);

for (const [values, wrong, text] of [
  [{}, undefined, "There is nothing to check yet."],
  [{ 0: 2 }, undefined, "Every digit so far is right."],
  [{ [NOTES]: 0b0011 }, undefined, "Each square with notes has its answer among them."],
  [{ 0: 2, 1: 3 }, [1], "The 3 in row 1, column 2 is wrong."],
  [{ 0: 1, 1: 2 }, [0, 1], "2 digits are wrong: row 1, column 1; row 1, column 2."],
  [{ 0: 1, 1: 2, 2: 4, 3: 3 }, [0, 1, 2, 3], "4 digits are wrong."],
  [{ [NOTES + 1]: 0b1110 }, [NOTES + 1], "None of the notes in row 1, column 2 is its answer."],
  [
    { 3: 1, [NOTES]: 1, [NOTES + 1]: 2 },
    [3, NOTES, NOTES + 1],
    "The 1 in row 1, column 4 is wrong. In 2 squares, none of the notes is the answer.",
  ],
]) {
  test(`Check says: ${text}`, () => {
    const advice = ask("check", values);
    assert.deepEqual([advice.text, advice.wrong, advice.move], [text, wrong, undefined]);
  });
}

test("a hint solves the selected square, unless that is given or right", () => {
  assert.equal(ask("hint", {}, 10).text, "Row 3, column 3 is 4.");
  assert.equal(ask("hint", { 10: 3 }, 10).text, "Row 3, column 3 is 4, not 3.");
  for (const selected of [null, 5, 0]) assert.deepEqual(ask("hint", { 0: 2 }, selected).move[0], [1, 1]);
});

test("a hint clears its square's notes and strikes its digit along both lines", () => {
  const move = new Map(ask("hint", { [NOTES + 10]: 15, [NOTES + 2]: 15, [NOTES + 8]: 15 }, 10).move);
  assert.deepEqual(
    [10, 2, 8].map((square) => move.get(NOTES + square)),
    [0, 7, 7],
  );
});

test("wrong digits and wrong notes never mislead a hint", () => {
  assert.deepEqual(ask("hint", { 0: 1, 2: 4, 12: 2, [NOTES + 4]: 2 }).move[0], ask("hint").move[0]);
});

test("Reveal corrects a wrong square before it fills an empty one", () => {
  assert.deepEqual(ask("reveal", { 12: 1 }, 0).move[0], [12, 4]);
  assert.deepEqual(ask("reveal", { 2: 1, 12: 1 }, 12).move[0], [12, 4]);
  assert.deepEqual(ask("reveal", { 12: 4 }, 0).move[0], [0, 2]);
});

test("notes are a mistake from when the true digit is struck until it is back, or they are all gone", () => {
  const judged = (before, after, was) => isMistake(clues, solution, [NOTES, before, after], was);
  assert.equal(judged(0b0111, 0b0101, false), true);
  assert.equal(judged(0b0101, 0b0100, true), true);
  assert.equal(judged(0b0100, 0b0110, true), false);
  assert.equal(judged(0b0100, 0, true), false);
  assert.equal(judged(0b0010, 0, false), false);
  assert.equal(judged(0b0001, 0b0101, false), false);
});
