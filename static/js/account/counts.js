/** Counts solves, repeats and unfinished games, and puts the counts in words. */

import { counted } from "../lib/words.js";
import { solvesAmong } from "../saves/solves.js";

/** @typedef {{solves: number, repeats: number, unfinished: number}} Counts */

/** @param {import("../saves/documents.js").Result[]} results */
export function countResults(results) {
  const solves = solvesAmong(results).length;
  return { solves, repeats: results.length - solves };
}

/**
 * Such as ["3 solves", "1 unfinished game"].
 * @param {Counts} counts
 */
export function itemise({ solves, repeats, unfinished }) {
  return [
    ...(solves > 0 ? [counted(solves, "solve", "solves")] : []),
    ...(repeats > 0 ? [counted(repeats, "repeat", "repeats")] : []),
    ...(unfinished > 0 ? [counted(unfinished, "unfinished game", "unfinished games")] : []),
  ];
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
