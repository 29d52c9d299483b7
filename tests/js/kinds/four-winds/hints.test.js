import assert from "node:assert/strict";
import { test } from "node:test";
import { helps, isMistake } from "../../../../static/js/kinds/four-winds/hints.js";
import { CASES } from "../../support/cases.js";

const { clues, positions, entries } = CASES["four-winds"];
const solution = entries(positions.find(({ solved }) => solved).entries);
const ask = (name, values = {}, selected = null) => helps[name](clues, solution, entries(values), selected);

test("Check names the lines that are too long, and passes those that are unfinished", () => {
  assert.equal(ask("check").text, "There are no lines to check yet.");
  assert.deepEqual(ask("check", { 2: 1 }), { text: "No line is too long." });
  const text = "The line to the left from the 6 in row 1, column 5 is too long.";
  assert.deepEqual(ask("check", { 2: 1, 3: 3 }), { text, wrong: [3] });
  assert.deepEqual(ask("check", { 3: 3, 9: 1, 21: 2 }).wrong, [3, 9, 21]);
});

test("a hint corrects a wrong line before anything else", () => {
  const { text, move } = ask("hint", { 3: 3 }, 6);
  assert.deepEqual([text, move], ["Corrected: the 6 in row 1, column 5 covers only 2 squares to the left.", [[3, 2]]]);
  assert.equal(ask("hint", { 9: 1 }).text, "Corrected: the 3 in row 3, column 1 has no line to the right.");
});

test("a hint completes a line of the selected number", () => {
  assert.equal(ask("hint", {}, 20).text, "The 1 in row 5, column 1 covers 1 square to the right.");
});

test("a mark is never a mistake, and changes no advice", () => {
  assert.equal(isMistake(clues, solution, [26, 0, 1], false), false);
  for (const name of ["check", "hint"]) assert.equal(ask(name, { 26: 1 }).text, ask(name).text);
});
