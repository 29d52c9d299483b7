import { find, findAll } from "../../lib/dom.js";
import { padPainter } from "./pad.js";
import { allDigits, bit, digitsOf, notesSlot, shareLine, violations } from "./rules.js";
import { place, signsText, squareName } from "./words.js";

/**
 * @typedef {object} Look
 * @property {number} digit
 * @property {number} notes a bit for each
 * @property {number} lit the note to light, or 0
 * @property {string} tint a class: `twin` holds the lit digit
 * @property {string} state classes that are also spoken
 */

/**
 * What the player has in hand, which is no part of the game.
 * @typedef {{several: number[], picked: number | null, takingNotes: boolean}} Hand
 */

/**
 * @param {import("./rules.js").Clues} clues
 * @param {import("../../game/kind.js").BoardHost} host
 * @returns {(scene: import("../../game/kind.js").Scene, hand: Hand) => void}
 */
export function painter(clues, { root, cursor }) {
  const paintSigns = signPainter(root);
  const paintPad = padPainter(root);
  const squares = cursor.cells.map((cell, square) => squarePainter(clues, cell, square));

  return ({ entries, struck, trial, finished, settings }, { several, picked, takingNotes }) => {
    const digits = digitsOf(clues, entries);
    const selected = finished || several.length ? null : cursor.square;
    const litDigit = picked || (selected === null ? 0 : digits[selected]);
    const inConflict = new Set(violations(clues, entries).flatMap(({ squares }) => squares));
    const left = Array(clues.size + 1).fill(clues.size);
    let sharedNotes = takingNotes && cursor.square !== null ? -1 : 0;

    digits.forEach((digit, square) => {
      const notes = digit ? 0 : entries[notesSlot(clues, square)];
      let [tint, state] = ["", ""];
      if (digit && digit === litDigit && (picked || square !== selected)) tint = " twin";
      else if (several.includes(square) && !finished) tint = " in-line";
      else if (selected !== null && square !== selected && shareLine(clues, square, selected)) tint = " in-line";
      if (settings.showConflicts && inConflict.has(square)) state += " conflict";
      if (struck.has(square)) state += " struck";
      if (struck.has(notesSlot(clues, square))) state += " lacking";
      if (trial && digit && trial[square] !== entries[square]) state += " tentative";
      squares[square]({ digit, notes, lit: litDigit && notes & bit(litDigit) ? litDigit : 0, tint, state });
      if (!inConflict.has(square)) left[digit]--;
      if (square === selected || (several.includes(square) && !digit)) sharedNotes &= notes;
    });

    paintSigns(digits, settings.showConflicts, settings.fadeSigns && !finished);
    paintPad({ left, notes: Math.max(sharedNotes, 0), isDigitFirst: settings.digitFirst, picked });
  };
}

/**
 * @param {HTMLElement} root
 * @returns {(digits: number[], showsBroken: boolean, fadesSettled: boolean) => void}
 */
function signPainter(root) {
  const signs = findAll(root, "[data-joins]").map((element) => {
    const [smaller, larger] = `${element.dataset.joins}`.split(" ").map(Number);
    return { element, smaller, larger, look: "sign" };
  });
  return (digits, showsBroken, fadesSettled) => {
    for (const sign of signs) {
      const [low, high] = [digits[sign.smaller], digits[sign.larger]];
      let look = "sign";
      if (showsBroken && high && low >= high) look = "sign broken";
      if (fadesSettled && low && low < high) look = "sign settled";
      if (look !== sign.look) sign.element.setAttribute("class", look);
      sign.look = look;
    }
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
    const { digit, notes, lit, tint, state } = look;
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
    if (lit !== was.lit) for (const one of [was.lit, lit]) if (one) noteBoxes?.[one - 1].classList.toggle("lit");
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
