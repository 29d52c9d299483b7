/** Each kind's cases, which its Python is held to as well. */

import { readdirSync, readFileSync } from "node:fs";

const FOLDER = new URL("../../cases/", import.meta.url);

/** A case has its puzzle as a file does. These give the clues as a page does. */
const BOARDS = {
  futoshiki({ givens, less }) {
    const size = givens.length;
    const pairs = less.map((pair) => pair.map(([row, column]) => row * size + column));
    return { size, givens: givens.flat().map((given) => given ?? 0), less: pairs };
  },
  "four-winds": ({ clues }) => clues,
};

const SLOTS = {
  futoshiki: ({ size }) => 2 * size * size,
  "four-winds": (clues) => 4 * clues.flat().filter((count) => count !== null).length,
};

export const slotsOf = (kind, clues) => SLOTS[kind](clues);

function read(file) {
  const { puzzle, positions } = JSON.parse(readFileSync(new URL(file, FOLDER), "utf8"));
  const clues = BOARDS[puzzle.kind](puzzle);
  const entries = (values) => Array.from({ length: slotsOf(puzzle.kind, clues) }, (_, slot) => values[slot] ?? 0);
  return [puzzle.kind, { clues, positions, entries }];
}

const files = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
export const CASES = Object.fromEntries(files.map(read));
