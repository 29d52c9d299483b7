/** The moves that write and strike notes. */

import { entriesAfter } from "../../saves/history.js";
import { allowed } from "./candidates.js";
import { bit, digitsOf, notesSlot } from "./rules.js";

/** @typedef {import("./rules.js").Clues} Clues */
/** @typedef {import("./rules.js").Entries} Entries */
/** @typedef {import("../../saves/history.js").Move} Move */

/** @type {(clues: Clues, entries: Entries, squares: number[], digit: number) => boolean} */
export const allHaveNote = (clues, entries, squares, digit) =>
  squares.every((square) => entries[notesSlot(clues, square)] & bit(digit));

/**
 * Adds the note to all these squares, or strikes it if all have it.
 * @type {(clues: Clues, entries: Entries, squares: number[], digit: number) => Move}
 */
export function toggleNote(clues, entries, squares, digit) {
  const strikes = allHaveNote(clues, entries, squares, digit);
  const slots = squares.map((square) => notesSlot(clues, square));
  return slots.map((slot) => [slot, strikes ? entries[slot] & ~bit(digit) : entries[slot] | bit(digit)]);
}

/**
 * If each empty square has just one note, the move that writes those in as digits. Otherwise it is empty.
 * @type {(clues: Clues, entries: Entries) => Move}
 */
export function writeNotesIn(clues, entries) {
  /** @type {Move} */
  const move = [];
  for (const [square, digit] of digitsOf(clues, entries).entries()) {
    if (digit) continue;
    const note = Math.log2(entries[notesSlot(clues, square)]) + 1;
    if (!Number.isInteger(note)) return [];
    move.push([square, note], [notesSlot(clues, square), 0]);
  }
  return move;
}

/**
 * The digits alone set the bounds, since a neighbour's notes may be unfinished.
 * @type {(clues: Clues, entries: Entries) => Move} each empty square's notes, as row, column and signs allow them
 */
function allowedNotes(clues, entries) {
  const digits = digitsOf(clues, entries);
  const candidates = allowed(clues, digits);
  const empty = [...digits.keys()].filter((square) => !digits[square]);
  return empty.map((square) => [notesSlot(clues, square), candidates[square]]);
}

/** @type {(clues: Clues, entries: Entries) => Move} */
export const fillNotes = (clues, entries) => allowedNotes(clues, entries).filter(([slot]) => !entries[slot]);

/**
 * What tidying adds to a move. It is empty unless the move enters a digit and leaves some notes on the board.
 * @type {(clues: Clues, entries: Entries, move: Move) => Move}
 */
export function tidyAfter(clues, entries, move) {
  if (!move.some(([slot, digit]) => slot < clues.givens.length && digit)) return [];
  const after = entriesAfter(entries, move);
  const noted = allowedNotes(clues, after).filter(([slot]) => after[slot]);
  return noted.map(([slot, notes]) => [slot, after[slot] & notes]);
}
