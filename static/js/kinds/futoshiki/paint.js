import { find, findAll } from "../../dom.js";
import { allDigits, bit, digitsOf, notesSlot, shareLine, violations } from "./rules.js";
import { place, squareName } from "./words.js";

/**
 * @typedef {object} Look
 * @property {number} digit
 * @property {number[]} notes
 * @property {boolean} given
 * @property {boolean} inLine in the selected square's row or column
 * @property {boolean} twin holds the selected square's digit
 * @property {boolean} conflict
 * @property {boolean} struck
 * @property {boolean} tentative
 */

const STATES = /** @type {const} */ (["inLine", "twin", "conflict", "struck", "tentative"]);

/**
 * @param {import("./rules.js").Clues} clues
 * @param {import("../../game/kind.js").Table} table
 * @returns {(scene: import("../../game/kind.js").Scene) => void}
 */
export function painter(clues, { root, cursor }) {
  const signs = findAll(root, "[data-joins]");
  const pad = findAll(root, "[data-action=digit]");
  /** @type {string[]} */
  const painted = [];

  /**
   * @param {number} square
   * @param {Look} look
   */
  const paintSquare = (square, look) => {
    const cell = cursor.cells[square];
    find(cell, ".digit").textContent = look.digit ? `${look.digit}` : "";
    find(cell, ".notes").replaceChildren(...look.notes.map(note));
    cell.dataset.state = STATES.filter((state) => look[state]).join(" ");
    cell.ariaLabel = squareName(place(clues, square), look, cell.dataset.signs ?? "");
  };

  return ({ entries, struck, trial, finished, settings }) => {
    const digits = digitsOf(clues, entries);
    const selected = finished ? null : cursor.square;
    const conflicts = settings.showConflicts ? violations(clues, entries) : [];
    const inConflict = new Set(conflicts.flatMap(({ squares }) => squares));

    for (const [square, digit] of digits.entries()) {
      /** @type {Look} */
      const look = {
        digit,
        notes: digit ? [] : allDigits(clues).filter((one) => entries[notesSlot(clues, square)] & bit(one)),
        given: clues.givens[square] > 0,
        inLine: selected !== null && square !== selected && shareLine(clues, square, selected),
        twin: selected !== null && square !== selected && digit > 0 && digit === digits[selected],
        conflict: inConflict.has(square),
        struck: struck.has(square),
        tentative: trial !== null && digit > 0 && trial[square] !== entries[square],
      };
      // Most squares are as they were, and leaving them alone keeps a key press within its frame.
      const summary = JSON.stringify(look);
      if (summary !== painted[square]) paintSquare(square, look);
      painted[square] = summary;
    }

    const broken = conflicts.filter(({ code }) => code === "sign");
    const pairs = new Set(broken.map(({ squares }) => squares.toSorted((a, b) => a - b).join(" ")));
    for (const sign of signs) sign.classList.toggle("broken", pairs.has(sign.dataset.joins ?? ""));
    for (const [index, key] of pad.entries()) {
      key.classList.toggle("used-up", digits.filter((digit) => digit === index + 1).length >= clues.size);
    }
  };
}

/**
 * Drawn by the stylesheet, so that a square's only text is its digit.
 * @param {number} digit
 */
function note(digit) {
  const element = document.createElement("i");
  element.dataset.note = `${digit}`;
  return element;
}
