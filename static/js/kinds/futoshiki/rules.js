/** Futoshiki's rules and moves. Slot s holds square s's digit, and slot size² + s its notes, a bit for each digit. */

/** @typedef {{size: number, givens: number[], less: [smaller: number, larger: number][]}} Clues */
/** @typedef {readonly number[]} Entries */
/** @typedef {import("../../saves/history.js").Move} Move */

/** @param {number} digit */
export const bit = (digit) => 1 << (digit - 1);

/** @param {Clues} clues */
export const allDigits = ({ size }) => Array.from({ length: size }, (_, index) => index + 1);

/** @type {(clues: Clues, square: number) => number} */
export const notesSlot = ({ size }, square) => size * size + square;

/** @type {(clues: Clues, entries: Entries) => number[]} */
export const digitsOf = ({ givens }, entries) => givens.map((given, square) => given || entries[square]);

/** @type {(clues: Clues, one: number, other: number) => boolean} */
export const shareLine = ({ size }, one, other) =>
  one % size === other % size || Math.floor(one / size) === Math.floor(other / size);

/** @type {(clues: Clues, square: number) => number[]} */
const peers = (clues, square) =>
  [...clues.givens.keys()].filter((other) => other !== square && shareLine(clues, square, other));

/**
 * @param {Clues} clues
 * @param {Entries} entries
 * @returns {import("../../game/kind.js").Violation[]}
 */
export function violations(clues, entries) {
  const { size } = clues;
  const digits = digitsOf(clues, entries);
  /** @type {(code: string, lineOf: (square: number) => number) => import("../../game/kind.js").Violation[]} */
  const repeats = (code, lineOf) => {
    /** @type {number[][]} by line and digit */
    const places = [];
    digits.forEach((digit, square) => {
      const key = lineOf(square) * size + digit;
      if (digit) places[key] = [...(places[key] ?? []), square];
    });
    return places.filter((squares) => squares.length > 1).map((squares) => ({ code, squares }));
  };
  const broken = clues.less.filter(([smaller, larger]) => digits[larger] && digits[smaller] >= digits[larger]);
  return [
    ...repeats("row", (square) => Math.floor(square / size)),
    ...repeats("column", (square) => square % size),
    ...broken.map((squares) => ({ code: "sign", squares })),
  ];
}

/** @type {(clues: Clues, entries: Entries) => boolean} */
export const isFull = (clues, entries) => digitsOf(clues, entries).every(Boolean);

/** @type {(clues: Clues, entries: Entries) => boolean} */
export const isSolved = (clues, entries) => isFull(clues, entries) && !violations(clues, entries).length;

/**
 * The digit goes in, and leaves the notes along both its lines.
 * @type {(clues: Clues, entries: Entries, square: number, digit: number) => Move}
 */
export function enter(clues, entries, square, digit) {
  const slots = peers(clues, square).map((peer) => notesSlot(clues, peer));
  /** @type {Move} */
  const struck = slots.map((slot) => [slot, entries[slot] & ~bit(digit)]);
  return [[square, digit], [notesSlot(clues, square), 0], ...struck];
}

/** @type {(clues: Clues, square: number) => Move} */
export const erase = (clues, square) => [
  [square, 0],
  [notesSlot(clues, square), 0],
];
