import { findAll } from "../../dom.js";
import { allDigits, bit, digitsOf, notesSlot, shareLine, violations } from "./rules.js";
import { place, squareName } from "./words.js";

/**
 * @typedef {object} Look
 * @property {number} digit
 * @property {number} notes a bit for each
 * @property {string} state words for the stylesheet; a `twin` holds the selected square's digit
 */

/**
 * @param {import("./rules.js").Clues} clues
 * @param {import("../../game/kind.js").Table} table
 * @returns {(scene: import("../../game/kind.js").Scene) => void}
 */
export function painter(clues, { root, cursor }) {
  const signs = findAll(root, "[data-joins]");
  const pad = findAll(root, "[data-action=digit]");
  const digitBoxes = findAll(root, ".board .digit");
  const notesBoxes = findAll(root, ".board .notes");
  /** @type {Look[]} */
  const painted = [];

  /**
   * Most of a board is as it was, and leaving that alone keeps a key press within its frame.
   * @param {number} square
   * @param {Look} look
   */
  const paintSquare = (square, look) => {
    const cell = cursor.cells[square];
    const { digit, notes, state } = painted[square] ?? {};
    painted[square] = look;
    if (look.digit === digit && look.notes === notes && look.state === state) return;
    const noted = allDigits(clues).filter((one) => look.notes & bit(one));
    if (look.digit !== digit) digitBoxes[square].textContent = look.digit ? `${look.digit}` : "";
    if (look.notes !== notes) notesBoxes[square].dataset.notes = notesText(noted);
    cell.dataset.state = look.state;
    const said = { ...look, notes: noted, given: clues.givens[square] > 0 };
    cell.ariaLabel = squareName(place(clues, square), said, cell.dataset.signs ?? "");
  };

  return ({ entries, struck, trial, finished, settings }) => {
    const digits = digitsOf(clues, entries);
    const selected = finished ? null : cursor.square;
    const conflicts = settings.showConflicts ? violations(clues, entries) : [];
    const inConflict = new Set(conflicts.flatMap(({ squares }) => squares));

    digits.forEach((digit, square) => {
      let state = "";
      if (selected !== null && square !== selected) {
        if (shareLine(clues, square, selected)) state += " inLine";
        if (digit && digit === digits[selected]) state += " twin";
      }
      if (inConflict.has(square)) state += " conflict";
      if (struck.has(square)) state += " struck";
      if (trial && digit && trial[square] !== entries[square]) state += " tentative";
      paintSquare(square, { digit, notes: digit ? 0 : entries[notesSlot(clues, square)], state: state.trim() });
    });

    const broken = conflicts.filter(({ code }) => code === "sign");
    const pairs = new Set(broken.map(({ squares }) => squares.toSorted((a, b) => a - b).join(" ")));
    for (const sign of signs) sign.classList.toggle("broken", pairs.has(sign.dataset.joins ?? ""));
    for (const [index, key] of pad.entries()) {
      key.classList.toggle("used-up", digits.filter((digit) => digit === index + 1).length >= clues.size);
    }
  };
}

/**
 * Three rows of three, with a space as wide as a digit for each that is missing.
 * The stylesheet draws it, so that a square's only text is its digit.
 * @param {number[]} notes
 */
function notesText(notes) {
  return notes.length ? "123\n456\n789".replace(/\d/g, (digit) => (notes.includes(+digit) ? digit : "\u2007")) : "";
}
