/** Futoshiki on the page: keys, the pad and taps become moves. */

import { find, targetOf } from "../../lib/dom.js";
import { withControl } from "../../lib/keys.js";
import { digitKey } from "./keys.js";
import { fillNotes, tidyAfter, writeNotesIn } from "./notes.js";
import { painter } from "./paint.js";
import { digitsOf, isFull, notesSlot, violations } from "./rules.js";
import { Selection } from "./selection.js";
import { conflictText, pickedText, selectedText } from "./words.js";
import { writeInOne, writeInSeveral } from "./writing.js";

export { helps, isMistake } from "./hints.js";
export { isSolved, violations } from "./rules.js";

/**
 * @param {import("./rules.js").Clues} clues
 * @param {import("../../game/kind.js").BoardHost} host
 * @returns {import("../../game/kind.js").Board}
 */
export function mount(clues, host) {
  const { root, cursor, signal } = host;
  const paint = painter(clues, host);
  const selection = new Selection(host);
  /** @type {HTMLElement | null} */
  const onlyNotes = root.querySelector("[data-only-notes]");
  let takingNotes = false;
  let isDigitFirst = false;
  /** @type {number | null} what each tap writes under "Digit first"; 0 erases */
  let picked = null;

  /** @param {boolean} on */
  const takeNotes = (on) => {
    if (!host.isPlaying()) return;
    takingNotes = on;
    find(root, "[data-action=notes]").ariaPressed = `${on}`;
    find(root, "[data-action=digits]").ariaPressed = `${!on}`;
    find(root, ".pad").classList.toggle("taking-notes", on);
    host.say(on ? "Notes are on. They are small reminders, not answers." : "Notes are off.");
    host.repaint();
  };

  /**
   * @param {number} digit 0 erases
   * @param {boolean} asNote
   */
  const write = (digit, asNote) => {
    if (!host.isPlaying()) return;
    if (cursor.square === null) host.say("Choose a square on the board first.");
    else if (digit > clues.size) host.say(`This board has the digits 1 to ${clues.size}.`);
    else if (selection.squares.length) writeInSeveral(clues, host, selection.squares, digit);
    else writeInOne(clues, host, cursor.square, digit, asNote);
  };

  /** @param {number | null} digit */
  const pick = (digit) => {
    picked = digit;
    host.say(pickedText(digit));
    host.repaint();
  };

  /** @param {number} digit */
  const pressPad = (digit) => {
    if (!isDigitFirst || selection.squares.length) write(digit, takingNotes);
    else if (host.isPlaying()) pick(digit === picked ? null : digit);
  };

  /** @param {MouseEvent} event */
  const tap = (event) => {
    const isPlain = targetOf(event, "[role=gridcell]") && !withControl(event) && !selection.squares.length;
    // The second tap of a double would take the digit out again.
    if (picked !== null && isPlain && event.detail !== 2) write(picked, takingNotes);
  };
  cursor.grid.addEventListener("click", tap, { signal });

  return {
    paint(scene) {
      isDigitFirst = scene.settings.digitFirst;
      if (!isDigitFirst || scene.finished) picked = null;
      selection.paint();
      paint(scene, { several: selection.squares, picked, takingNotes });
      const isOffered = writeNotesIn(clues, scene.entries).length > 0;
      if (onlyNotes?.hidden === isOffered) onlyNotes.hidden = !isOffered;
    },

    describe({ entries, struck, settings }, square) {
      const { length } = selection.squares;
      if (length) return host.say(`${length} squares are selected. A digit writes that note in all of them.`);
      const digits = digitsOf(clues, entries);
      const conflicts = settings.showConflicts ? violations(clues, entries) : [];
      // A sign's ring is tapped through one of its squares, so the sign comes first.
      const here = conflicts.findLast(({ squares }) => squares.includes(square));
      if (here) host.say(conflictText(clues, digits, here));
      else if (struck.has(square)) host.say(`Check found that this ${digits[square]} is wrong.`);
      else if (struck.has(notesSlot(clues, square))) host.say("Check found that none of these notes is the answer.");
      else host.say(selectedText(clues, square));
    },

    key(event) {
      const pressed = digitKey(event);
      // A held key would put the digit in and out again.
      if (pressed && !event.repeat) write(pressed.digit, pressed.note || takingNotes);
      if (pressed || selection.key(event)) return true;
      if (picked === null || !["Escape", "Enter", " "].includes(event.key)) return false;
      if (event.key === "Escape") pick(null);
      else if (!event.repeat) write(picked, takingNotes);
      return true;
    },

    trouble({ entries, settings }) {
      const conflicts = violations(clues, entries);
      if (!conflicts.length) return "";
      if (!settings.showConflicts) return isFull(clues, entries) ? "The board is full, but not yet right." : "";
      const here = conflicts.findLast(({ squares }) => squares.includes(cursor.square ?? -1));
      return conflictText(clues, digitsOf(clues, entries), here ?? conflicts[0]);
    },

    aid({ entries, settings }, move) {
      const tidying = settings.tidyNotes ? tidyAfter(clues, entries, move) : [];
      return tidying.length ? { move: [...move, ...tidying], name: "tidy notes" } : null;
    },

    actions: {
      digit: (button) => pressPad(Number(button.dataset.digit)),
      erase: () => pressPad(0),
      digits: () => takeNotes(false),
      notes: () => takeNotes(!takingNotes),
      writeNotesIn: () => host.move(writeNotesIn(clues, host.entries()), "Your notes are digits now."),
      fillNotes: () => host.move(fillNotes(clues, host.entries()), "Notes filled from the rows, columns and signs."),
    },
  };
}
