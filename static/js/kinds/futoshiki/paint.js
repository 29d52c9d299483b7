import { find, findAll } from "../../lib/dom.js";
import { allDigits, bit, digitsOf, notesSlot, shareLine, violations } from "./rules.js";
import { place, signsText, squareName } from "./words.js";

/**
 * @typedef {object} Look
 * @property {number} digit
 * @property {number} notes a bit for each
 * @property {string} tint a class: `twin` holds the selected square's digit
 * @property {string} state classes that are also spoken
 */

/**
 * @param {import("./rules.js").Clues} clues
 * @param {import("../../game/kind.js").BoardHost} host
 * @returns {(scene: import("../../game/kind.js").Scene) => void}
 */
export function painter(clues, { root, cursor }) {
  const signs = new Map(findAll(root, "[data-joins]").map((sign) => [sign.dataset.joins, sign]));
  const pad = findAll(root, "[data-action=digit]");
  const squares = cursor.cells.map((cell, square) => squarePainter(clues, cell, square));
  /** @type {(HTMLElement | undefined)[]} */
  let brokenSigns = [];

  return ({ entries, struck, trial, finished, settings }) => {
    const digits = digitsOf(clues, entries);
    const selected = finished ? null : cursor.square;
    const conflicts = settings.showConflicts ? violations(clues, entries) : [];
    const inConflict = new Set(conflicts.flatMap(({ squares }) => squares));
    const placed = Array(clues.size + 1).fill(0);

    digits.forEach((digit, square) => {
      let [tint, state] = ["", ""];
      if (selected !== null && square !== selected) {
        if (digit && digit === digits[selected]) tint = " twin";
        else if (shareLine(clues, square, selected)) tint = " in-line";
      }
      if (inConflict.has(square)) state += " conflict";
      if (struck.has(square)) state += " struck";
      if (trial && digit && trial[square] !== entries[square]) state += " tentative";
      squares[square]({ digit, notes: digit ? 0 : entries[notesSlot(clues, square)], tint, state });
      placed[digit]++;
    });

    const broken = conflicts.filter(({ code }) => code === "sign").map(({ squares }) => signs.get(squares.join(" ")));
    for (const sign of new Set([...brokenSigns, ...broken])) sign?.classList.toggle("broken", broken.includes(sign));
    brokenSigns = broken;
    for (const [index, key] of pad.entries()) key.classList.toggle("used-up", placed[index + 1] >= clues.size);
  };
}

/**
 * Writes only what has changed, so that a key press is painted within one frame.
 * @param {import("./rules.js").Clues} clues
 * @param {HTMLElement} cell
 * @param {number} square
 * @returns {(look: Look) => void}
 */
function squarePainter(clues, cell, square) {
  const face = find(cell, ".face");
  const plain = face.className;
  const signs = signsText(clues, square);
  const digitBox = find(face, ".digit");
  /** @type {HTMLElement[] | undefined} */
  let noteBoxes;
  /** @type {Partial<Look>} */
  let was = {};

  return (look) => {
    const { digit, notes, tint, state } = look;
    if (tint !== was.tint || state !== was.state) face.className = plain + tint + state;
    if (digit !== was.digit || notes !== was.notes || state !== was.state) {
      const noted = allDigits(clues).filter((one) => notes & bit(one));
      if (digit !== was.digit) digitBox.textContent = digit ? `${digit}` : "";
      if (notes) noteBoxes ??= addNotes(clues, face);
      const turned = notes ^ (was.notes ?? 0);
      for (const one of allDigits(clues)) if (turned & bit(one)) noteBoxes?.[one - 1].classList.toggle("noted");
      const said = { digit, state, notes: noted, given: clues.givens[square] > 0 };
      cell.ariaLabel = squareName(place(clues, square), said, signs);
    }
    was = look;
  };
}

/**
 * A box for each digit, shown or not: striking a note then needs no layout.
 * The stylesheet writes them, so that a square's only text is its digit.
 * @param {import("./rules.js").Clues} clues
 * @param {HTMLElement} face
 */
function addNotes(clues, face) {
  const notes = Object.assign(document.createElement("span"), { className: "notes", ariaHidden: "true" });
  const boxes = allDigits(clues).map((digit) => {
    const box = document.createElement("span");
    box.dataset.note = `${digit}`;
    return box;
  });
  face.appendChild(notes).append(...boxes);
  return boxes;
}
