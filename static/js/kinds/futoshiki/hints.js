/** Check, Hint and Reveal. They reason from the player's right digits alone, so a wrong one never misleads them. */

import { afterPairs, afterSigns, allowedByLines, areSame, countOf, settledSquare } from "./candidates.js";
import { bit, digitsOf, enter, notesSlot } from "./rules.js";
import { place } from "./words.js";

/** @typedef {import("./rules.js").Clues} Clues */
/** @typedef {import("./rules.js").Entries} Entries */
/** @typedef {import("../../game/kind.js").Help} Help */

/**
 * Notes that lack the true digit may only be unfinished. They are a mistake once that digit has been struck from them.
 * @type {import("../../game/kind.js").KindScript["isMistake"]}
 */
export function isMistake(clues, solution, [slot, before, after], wasMistake) {
  const square = slot % clues.givens.length;
  if (slot === square) return after > 0 && after !== solution[square];
  const answer = bit(solution[square]);
  return after > 0 && !(after & answer) && (wasMistake || (before & answer) > 0);
}

/** @type {(clues: Clues, solution: number[], entries: Entries) => number[]} */
const unsolvedSquares = (clues, solution, entries) =>
  [...clues.givens.keys()].filter((square) => entries[square] !== solution[square]);

/** @type {Help} */
function check(clues, solution, entries) {
  const unsolved = unsolvedSquares(clues, solution, entries);
  const notesOf = (/** @type {number} */ square) => (entries[square] ? 0 : entries[notesSlot(clues, square)]);
  const wrong = unsolved.filter((square) => entries[square]);
  const lacking = unsolved.filter((square) => notesOf(square) && !(notesOf(square) & bit(solution[square])));
  const slots = [...wrong, ...lacking.map((square) => notesSlot(clues, square))];
  if (slots.length) {
    const sentences = [wrongDigitsText(clues, entries, wrong), wrongNotesText(clues, lacking)];
    return { text: sentences.filter(Boolean).join(" "), wrong: slots };
  }
  const hasDigits = entries.slice(0, clues.givens.length).some(Boolean);
  const hasNotes = unsolved.some(notesOf);
  if (!hasNotes) return { text: hasDigits ? "Every digit so far is right." : "There is nothing to check yet." };
  if (!hasDigits) return { text: "Each square with notes has its answer among them." };
  return { text: "Every digit so far is right. Each square with notes has its answer among them." };
}

/** @type {(clues: Clues, squares: number[]) => string} */
const placesOf = (clues, squares) => squares.map((square) => place(clues, square).toLowerCase()).join("; ");

/** @type {(clues: Clues, entries: Entries, squares: number[]) => string} */
function wrongDigitsText(clues, entries, squares) {
  if (squares.length > 3) return `${squares.length} digits are wrong.`;
  if (squares.length > 1) return `${squares.length} digits are wrong: ${placesOf(clues, squares)}.`;
  return squares.length ? `The ${entries[squares[0]]} in ${placesOf(clues, squares)} is wrong.` : "";
}

/** @type {(clues: Clues, squares: number[]) => string} */
function wrongNotesText(clues, squares) {
  if (squares.length > 1) return `In ${squares.length} squares, none of the notes is the answer.`;
  return squares.length ? `None of the notes in ${placesOf(clues, squares)} is its answer.` : "";
}

/** @type {Help} */
function hint(clues, solution, entries, selected) {
  const unsolved = unsolvedSquares(clues, solution, entries);
  if (!unsolved.length) return { text: "Every square is already right." };
  const square = unsolved.find((each) => each === selected) ?? easiestSquare(clues, solution, unsolved);
  const [where, digit, before] = [place(clues, square), solution[square], entries[square]];
  const text = before ? `${where} is ${digit}, not ${before}.` : `${where} is ${digit}.`;
  return { text, move: enter(clues, entries, square, digit), square };
}

/** @type {Help} */
function reveal(clues, solution, entries, selected) {
  const wrong = unsolvedSquares(clues, solution, entries).filter((square) => entries[square]);
  return hint(clues, solution, entries, wrong.find((square) => square === selected) ?? wrong[0] ?? selected);
}

/**
 * One that the basic rules or a pair settle, or else the one with the fewest candidates.
 * @type {(clues: Clues, solution: number[], unsolved: number[]) => number}
 */
function easiestSquare(clues, solution, unsolved) {
  const digits = digitsOf(clues, solution).map((digit, square) => (unsolved.includes(square) ? 0 : digit));
  for (let candidates = allowedByLines(clues, digits); ; ) {
    const settled = settledSquare(clues, digits, candidates);
    if (settled !== undefined) return settled;
    let left = afterSigns(clues, digits, candidates);
    if (areSame(left, candidates)) left = afterPairs(clues, candidates);
    if (areSame(left, candidates))
      return unsolved.toSorted((one, other) => countOf(left[one]) - countOf(left[other]))[0];
    candidates = left;
  }
}

export const helps = { check, hint, reveal };
