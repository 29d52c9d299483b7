/** Writes to the page only what differs from the last view. Most of a drag moves one line, and touches no square. */

import { lengthTo } from "./rules.js";
import { squareName } from "./words.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Line} Line */
/** @typedef {{square: number, reached: number[], offered: number[]}} Selection */

/**
 * @typedef {object} View
 * @property {Position} position with the line under the pen snapped to its squares
 * @property {{line: Line, tip: number} | null} drawing
 * @property {Selection | null} selection
 * @property {Set<number>} struck the lines that Check found too long
 * @property {readonly number[] | null} trial
 * @property {boolean} finished
 * @property {boolean} showNeeded
 */

/**
 * @param {import("../../game/cursor.js").Cursor} cursor
 * @param {Position} blank
 * @returns {(view: View) => void}
 */
export function painter({ cells }, blank) {
  const lines = blank.lines.map(({ hub, wind }) => new LineElements(cells[hub.square], wind));
  /** @type {View | undefined} */
  let last;
  /** @type {Map<number, string[]>} */
  let lastStates = new Map();

  return (view) => {
    const { position, drawing } = view;
    const before = last;
    last = view;
    const isSameGame = before && gameLook(before) === gameLook(view);
    const changed = position.lines.filter(({ slot, length, isClosed }) => {
      const was = before?.position.lines[slot];
      return !isSameGame || was?.length !== length || was.isClosed !== isClosed;
    });
    const moved = [before?.drawing, drawing].flatMap((each) => (each ? position.lines[each.line.slot] : []));
    for (const line of new Set([...changed, ...moved])) lines[line.slot].show(view, line);
    if (!changed.length && !view.selection && !before?.selection) return;

    const states = statesBySquare(view);
    const squares = new Set(changed.flatMap(({ hub, ray }) => [hub.square, ...ray]));
    for (const square of [...states.keys(), ...lastStates.keys()]) {
      if (`${states.get(square)}` !== `${lastStates.get(square)}`) squares.add(square);
    }
    lastStates = states;
    for (const square of squares) showSquare(cells[square], view, square, states.get(square) ?? []);
  };
}

/**
 * What changes seldom, and may then change any square.
 * @param {View} view
 */
const gameLook = ({ struck, trial, finished, showNeeded }) => `${[...struck]} ${trial} ${finished} ${showNeeded}`;

/** A shaft, the dot at its end and the bar that closes it, all placed by transforms. */
class LineElements {
  /** @type {HTMLElement[]} */
  #parts;

  /**
   * @param {HTMLElement} cell
   * @param {number} wind
   */
  constructor(cell, wind) {
    this.#parts = ["line", "end", "cap"].map((className) => {
      const part = Object.assign(document.createElement("i"), { className, hidden: true });
      part.style.rotate = `${90 * (wind - 1)}deg`;
      return part;
    });
    this.#parts[0].dataset.wind = `${wind}`;
    cell.prepend(...this.#parts);
  }

  /**
   * @param {View} view
   * @param {Line} line
   */
  show({ drawing, struck, trial, finished }, { slot, length, markSlot, isClosed }) {
    const [shaft, end, cap] = this.#parts;
    const underPen = drawing?.line.slot === slot;
    const shown = underPen ? drawing.tip : length;
    const isTentative = trial !== null && shown > trial[slot];
    for (const part of [shaft, end]) {
      part.toggleAttribute("hidden", !shown && !underPen);
      part.classList.toggle("under-pen", underPen && part === shaft);
      part.classList.toggle("too-long", struck.has(slot));
    }
    shaft.classList.toggle("tentative", isTentative);
    if (isTentative) {
      shaft.style.setProperty("--length", `${shown}`);
      shaft.style.setProperty("--firm", `${trial[slot]}`);
    }
    shaft.style.transform = `scaleX(${shown})`;
    end.style.transform = `translateX(${shown * 100}%)`;

    cap.toggleAttribute("hidden", !isClosed || finished);
    if (!isClosed) return;
    cap.classList.toggle("tentative", trial !== null && trial[markSlot] !== length + 1);
    cap.style.transform = `translateX(${length ? length * 100 + 32 : 55}%)`;
  }
}

/** @type {(cell: HTMLElement, view: View, square: number, states: string[]) => void} */
function showSquare(cell, view, square, states) {
  const hub = view.position.hubs.get(square);
  // Until it has a line, a number says this itself.
  const showsNeeded = view.showNeeded && hub && hub.unspent > 0 && hub.unspent < hub.count;
  write(cell, "data-state", states.join(" "));
  write(cell, "data-needed", showsNeeded ? `${hub.unspent}` : "");
  write(cell, "aria-label", squareName(view, square, states));
}

/**
 * Even the same value again would make the browser restyle the square.
 * @type {(element: HTMLElement, name: string, value: string) => void}
 */
function write(element, name, value) {
  if (!value) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * Of the squares that have any.
 * @param {View} view
 */
function statesBySquare({ position, selection, trial }) {
  /** @type {Map<number, string[]>} */
  const states = new Map();
  /** @type {(state: string, squares: number[]) => void} */
  const mark = (state, squares) => {
    for (const square of squares) states.set(square, [...(states.get(square) ?? []), state]);
  };

  for (const { code, squares } of position.violations) mark(code, squares);
  for (const hub of position.hubs.values()) if (!hub.unspent) mark("complete", [hub.square]);
  if (trial) {
    for (const [square, line] of position.covering) {
      if (lengthTo(line, square) > trial[line.slot]) mark("tentative", [square]);
    }
  }
  if (selection) {
    mark("selected", [selection.square]);
    mark("reached", selection.reached);
    mark("offered", selection.offered);
  }
  return states;
}
