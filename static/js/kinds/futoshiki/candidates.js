/** What the basic rules and pairs leave in each square, as a bit for each digit. The Python has the same rules. */

import { allDigits, bit } from "./rules.js";

/** @typedef {import("./rules.js").Clues} Clues */

/** @param {number} mask */
export const countOf = (mask) => mask.toString(2).replaceAll("0", "").length;

/**
 * The squares of each row, and then of each column.
 * @param {Clues} clues
 */
function linesOf({ size }) {
  const indices = [...Array(size).keys()];
  const rows = indices.map((row) => indices.map((column) => row * size + column));
  return [...rows, ...indices.map((column) => rows.map((row) => row[column]))];
}

/**
 * What row and column allow, beside these digits.
 * @type {(clues: Clues, digits: number[]) => number[]}
 */
export function allowedByLines(clues, digits) {
  const candidates = digits.map((digit) => (digit ? bit(digit) : bit(clues.size + 1) - 1));
  for (const line of linesOf(clues)) {
    const taken = line.reduce((mask, square) => (digits[square] ? mask | bit(digits[square]) : mask), 0);
    for (const square of line) if (!digits[square]) candidates[square] &= ~taken;
  }
  return candidates;
}

/**
 * For a < b, a stays below b's largest candidate and b above a's smallest.
 * A wrong digit can leave a square with none, and that square then sets no bound.
 * @type {(clues: Clues, digits: number[], candidates: number[]) => number[]}
 */
export function afterSigns({ less }, digits, candidates) {
  const left = [...candidates];
  for (const [smaller, larger] of less) {
    const [low, high] = [candidates[smaller], candidates[larger]];
    if (high && !digits[smaller]) left[smaller] &= 2 ** (31 - Math.clz32(high)) - 1;
    if (low && !digits[larger]) left[larger] &= -2 * (low & -low);
  }
  return left;
}

/** @type {(one: number[], other: number[]) => boolean} */
export const areSame = (one, other) => one.every((mask, square) => mask === other[square]);

/**
 * What row, column and signs allow, along chains too.
 * @type {(clues: Clues, digits: number[]) => number[]}
 */
export function allowed(clues, digits) {
  for (let candidates = allowedByLines(clues, digits); ; ) {
    const left = afterSigns(clues, digits, candidates);
    if (areSame(left, candidates)) return left;
    candidates = left;
  }
}

/**
 * Without what naked and hidden pairs rule out.
 * @type {(clues: Clues, candidates: number[]) => number[]}
 */
export function afterPairs(clues, candidates) {
  const left = [...candidates];
  const bits = allDigits(clues).map(bit);
  const pairs = bits.flatMap((one, index) => bits.slice(0, index).map((other) => one | other));
  for (const line of linesOf(clues)) {
    for (const pair of pairs) {
      const naked = line.filter((square) => candidates[square] === pair);
      if (naked.length === 2) for (const square of line) if (!naked.includes(square)) left[square] &= ~pair;
      const places = line.filter((square) => candidates[square] & pair);
      if (places.length === 2) for (const square of places) left[square] &= pair;
    }
  }
  return left;
}

/**
 * The first empty square with one candidate, or with a digit's only place in a line.
 * @type {(clues: Clues, digits: number[], candidates: number[]) => number | undefined}
 */
export function settledSquare(clues, digits, candidates) {
  const lines = linesOf(clues);
  /** @type {(square: number, line: number[]) => boolean} */
  const isOnlyPlace = (square, line) =>
    line.reduce((own, other) => (other === square ? own : own & ~candidates[other]), candidates[square]) > 0;
  return [...digits.keys()].find(
    (square) =>
      !digits[square] &&
      (countOf(candidates[square]) === 1 || lines.some((line) => line.includes(square) && isOnlyPlace(square, line))),
  );
}
