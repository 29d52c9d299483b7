import { find, findAll } from "../../lib/dom.js";
import { padPainter } from "./pad.js";
import { allDigits, bit, digitsOf, notesSlot, shareLine, violations } from "./rules.js";
import { place, signsText, squareName } from "./words.js";

// As in the stylesheet, in hundredths of a square.
const NOTE_PITCH = 24;

/**
 * @typedef {object} Look
 * @property {number} digit
 * @property {number} notes a bit for each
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
  const litNotes = /** @type {Element} */ (root.querySelector(".lit-notes path"));
  const paintPad = padPainter(root);
  const squares = cursor.cells.map((cell, square) => squarePainter(clues, cell, square));

  return ({ entries, struck, trial, finished, settings }, { several, picked, takingNotes }) => {
    const digits = digitsOf(clues, entries);
    const selected = finished || several.length ? null : cursor.square;
    const litDigit = picked || (selected === null ? 0 : digits[selected]);
    const inConflict = new Set(violations(clues, entries).flatMap(({ squares }) => squares));
    const left = Array(clues.size + 1).fill(clues.size);
    let lit = "";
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
      squares[square]({ digit, notes, tint, state });
      if (litDigit && notes & bit(litDigit)) lit += ringAround(clues, square, litDigit);
      if (!inConflict.has(square)) left[digit]--;
      if (square === selected || (several.includes(square) && !digit)) sharedNotes &= notes;
    });

    if (lit !== litNotes.getAttribute("d")) litNotes.setAttribute("d", lit);
    paintSigns(digits, settings.showConflicts, settings.fadeSigns && !finished);
    paintPad({ left, notes: Math.max(sharedNotes, 0), isDigitFirst: settings.digitFirst, picked });
  };
}

/**
 * One path rings all the lit notes, since restyling each would make a key a third dearer. A square is 100 wide.
 * @type {(clues: import("./rules.js").Clues, square: number, digit: number) => string}
 */
function ringAround({ size }, square, digit) {
  const x = 100 * (square % size) + 50 + NOTE_PITCH * (((digit - 1) % 3) - 1);
  const y = 100 * Math.floor(square / size) + 50 + NOTE_PITCH * (Math.floor((digit - 1) / 3) - 1);
  return `M${x - 13} ${y}a13 13 0 1 0 26 0a13 13 0 1 0-26 0`;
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
