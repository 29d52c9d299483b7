/** Futoshiki's input: keys and the pad become moves. */

import { find } from "../../lib/dom.js";
import { digitKey } from "./keys.js";
import { painter } from "./paint.js";
import {
  bit,
  digitsOf,
  enter,
  erase,
  fillNotes,
  isFull,
  notesSlot,
  toggleNote,
  violations,
  writeNotesIn,
} from "./rules.js";
import { conflictText, place, selectedText } from "./words.js";

export { helps, isMistake } from "./hints.js";
export { isSolved, violations } from "./rules.js";

/**
 * @param {import("./rules.js").Clues} clues
 * @param {import("../../game/kind.js").BoardHost} host
 * @returns {import("../../game/kind.js").Board}
 */
export function mount(clues, host) {
  const { root, cursor } = host;
  const paint = painter(clues, host);
  /** @type {HTMLElement | null} */
  const onlyNotes = root.querySelector("[data-only-notes]");
  let takingNotes = false;

  /** @param {boolean} on */
  const takeNotes = (on) => {
    if (!host.isPlaying()) return;
    takingNotes = on;
    find(root, "[data-action=notes]").ariaPressed = `${on}`;
    find(root, "[data-action=digits]").ariaPressed = `${!on}`;
    find(root, ".pad").classList.toggle("taking-notes", on);
    host.say(on ? "Notes are on. They are small reminders, not answers." : "Notes are off.");
  };

  /**
   * @param {number} digit 0 erases
   * @param {boolean} asNote
   */
  const write = (digit, asNote) => {
    const { square } = cursor;
    if (!host.isPlaying()) return;
    if (square === null) return host.say("Choose a square on the board first.");
    const entries = host.entries();
    const where = place(clues, square);
    if (clues.givens[square]) return host.say(`${where} is given, and cannot change.`);
    if (digit > clues.size) return host.say(`This board has the digits 1 to ${clues.size}.`);
    if (digit && asNote) {
      if (entries[square]) return host.say(`${where} has a digit. Erase it to write notes.`);
      const change = entries[notesSlot(clues, square)] & bit(digit) ? "removed" : "added";
      host.move(toggleNote(clues, entries, square, digit), `${where}: note ${digit} ${change}.`);
    } else if (digit && digit !== entries[square]) {
      host.move(enter(clues, entries, square, digit), `${where}: ${digit}.`);
    } else {
      host.move(erase(clues, square), `${where} erased.`);
    }
  };

  return {
    paint(scene) {
      paint(scene);
      const isOffered = writeNotesIn(clues, scene.entries).length > 0;
      if (onlyNotes?.hidden === isOffered) onlyNotes.hidden = !isOffered;
    },

    describe({ entries, struck, settings }, square) {
      const digits = digitsOf(clues, entries);
      const conflicts = settings.showConflicts ? violations(clues, entries) : [];
      // A sign's ring is tapped through one of its squares, so the sign comes first.
      const here = conflicts.findLast(({ squares }) => squares.includes(square));
      if (here) host.say(conflictText(clues, digits, here));
      else if (struck.has(square)) host.say(`Check found that this ${digits[square]} is wrong.`);
      else host.say(selectedText(clues, square));
    },

    key(event) {
      const pressed = digitKey(event);
      // A held key would put the digit in and out again.
      if (pressed && !event.repeat) write(pressed.digit, pressed.note || takingNotes);
      return pressed !== null;
    },

    trouble({ entries, settings }) {
      const conflicts = violations(clues, entries);
      if (!conflicts.length) return "";
      if (!settings.showConflicts) return isFull(clues, entries) ? "The board is full, but not yet right." : "";
      const here = conflicts.findLast(({ squares }) => squares.includes(cursor.square ?? -1));
      return conflictText(clues, digitsOf(clues, entries), here ?? conflicts[0]);
    },

    actions: {
      digit: (button) => write(Number(button.dataset.digit), takingNotes),
      erase: () => write(0, false),
      digits: () => takeNotes(false),
      notes: () => takeNotes(!takingNotes),
      writeNotesIn: () => host.move(writeNotesIn(clues, host.entries()), "Your notes are digits now."),
      fillNotes: () => host.move(fillNotes(clues, host.entries()), "Notes filled from each row and column."),
    },
  };
}
