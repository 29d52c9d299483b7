/** @typedef {import("./rules.js").Clues} Clues */

/** @type {(clues: Clues, square: number) => number} */
const rowOf = ({ size }, square) => Math.floor(square / size) + 1;

/** @type {(clues: Clues, square: number) => number} */
const columnOf = ({ size }, square) => (square % size) + 1;

/** @type {(clues: Clues, square: number) => string} */
export const place = (clues, square) => `Row ${rowOf(clues, square)}, column ${columnOf(clues, square)}`;

/**
 * @param {Clues} clues
 * @param {number[]} digits
 * @param {import("../../game/kind.js").Violation} violation
 */
export function conflictText(clues, digits, { code, squares }) {
  const [first, second] = squares;
  if (code === "row") return `Row ${rowOf(clues, first)} has more than one ${digits[first]}.`;
  if (code === "column") return `Column ${columnOf(clues, first)} has more than one ${digits[first]}.`;
  const side = { 1: "to its right", [-1]: "to its left", [clues.size]: "below it" }[second - first] ?? "above it";
  const smaller = `The ${digits[first]} in ${place(clues, first).toLowerCase()}`;
  return `${smaller} must be less than the ${digits[second]} ${side}.`;
}

/** @type {(clues: Clues, square: number) => string} */
export function signsText({ size, less }, square) {
  const sides = { above: square - size, "to the right": square + 1, below: square + size, "to the left": square - 1 };
  const isLess = (/** @type {number[]} */ ...pair) => less.some((sign) => sign[0] === pair[0] && sign[1] === pair[1]);
  const signs = Object.entries(sides).flatMap(([side, other]) => {
    if (isLess(square, other)) return `less than the square ${side}`;
    return isLess(other, square) ? `greater than the square ${side}` : [];
  });
  return signs.join(", ");
}

/**
 * What the status line says of a square that has no trouble.
 * @type {(clues: Clues, square: number) => string}
 */
export function selectedText(clues, square) {
  const signs = signsText(clues, square);
  if (signs) return `This square is ${signs.replace(/, (?!.*, )/, " and ")}.`;
  return clues.givens[square] ? `This ${clues.givens[square]} is given.` : "No sign touches this square.";
}

/** @param {number | null} digit the one picked up from the pad; 0 is Erase */
export function pickedText(digit) {
  if (digit === null) return "Pick a digit, and then tap its squares.";
  return digit ? `Tap each square where you want the ${digit}.` : "Tap each square that you want to erase.";
}

/**
 * What a screen reader says for a square.
 * @param {string} where
 * @param {{digit: number, given: boolean, notes: number[], state: string}} square
 * @param {string} signs
 */
export function squareName(where, { digit, given, notes, state }, signs) {
  const parts = [
    where,
    digit || "empty",
    given && "given",
    notes.length && `notes ${notes.join(" ")}`,
    state.includes("tentative") && "tentative",
    state.includes("struck") && "wrong",
    state.includes("lacking") && "none of them the answer",
    state.includes("conflict") && "in conflict",
    signs,
  ];
  return parts.filter(Boolean).join(", ");
}
