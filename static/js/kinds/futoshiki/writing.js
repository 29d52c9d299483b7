/** What a digit or Erase does to the selected squares. */

import { counted } from "../../lib/words.js";
import { allHaveNote, toggleNote } from "./notes.js";
import { digitsOf, enter, erase } from "./rules.js";
import { place } from "./words.js";

/** @typedef {import("./rules.js").Clues} Clues */
/** @typedef {import("../../game/kind.js").BoardHost} BoardHost */

/**
 * @param {Clues} clues
 * @param {BoardHost} host
 * @param {number} square
 * @param {number} digit 0 erases
 * @param {boolean} asNote
 */
export function writeInOne(clues, host, square, digit, asNote) {
  const entries = host.entries();
  const where = place(clues, square);
  if (clues.givens[square]) return host.say(`${where} is given, and cannot change.`);
  if (digit && asNote) {
    if (entries[square]) return host.say(`${where} has a digit. Erase it to write notes.`);
    const change = allHaveNote(clues, entries, [square], digit) ? "removed" : "added";
    host.move(toggleNote(clues, entries, [square], digit), `${where}: note ${digit} ${change}.`);
  } else if (digit && digit !== entries[square]) {
    host.move(enter(clues, entries, square, digit), `${where}: ${digit}.`);
  } else {
    host.move(erase(clues, square), `${where} erased.`);
  }
}

/**
 * @param {Clues} clues
 * @param {BoardHost} host
 * @param {number[]} squares
 * @param {number} digit a note; 0 erases
 */
export function writeInSeveral(clues, host, squares, digit) {
  const entries = host.entries();
  const fixed = digit ? digitsOf(clues, entries) : clues.givens;
  const open = squares.filter((square) => !fixed[square]);
  if (!open.length) return host.say(digit ? "These squares all have digits." : "These squares are all given.");
  if (!digit) {
    const move = open.flatMap((square) => erase(clues, square));
    return host.move(move, `${counted(open.length, "square", "squares")} erased.`);
  }
  const isStruck = allHaveNote(clues, entries, open, digit);
  const changed = isStruck ? open : open.filter((square) => !allHaveNote(clues, entries, [square], digit));
  const count = counted(changed.length, "square", "squares");
  const words = isStruck ? `Note ${digit} removed from ${count}.` : `Note ${digit} added to ${count}.`;
  host.move(toggleNote(clues, entries, open, digit), words);
}
