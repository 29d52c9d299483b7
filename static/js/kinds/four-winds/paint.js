import { lengthTo } from "./rules.js";
import { squareName } from "./words.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Line} Line */

/**
 * @typedef {object} View
 * @property {Position} position with the line under the pen snapped to its squares
 * @property {{line: Line, tip: number} | null} drawing
 * @property {number | null} selected
 * @property {readonly number[] | null} trial
 */

/**
 * @param {HTMLElement[]} cells
 * @param {Position} blank
 * @returns {(view: View) => void}
 */
export function painter(cells, blank) {
  const inks = blank.lines.map(({ hub, wind }) => {
    const ink = Object.assign(document.createElement("i"), { className: "line" });
    ink.dataset.wind = `${wind}`;
    cells[hub.square].prepend(ink);
    return ink;
  });

  // Most of a board is as it was, and leaving that alone keeps a drag within its frame.
  const [isNewInk, isNewSquare] = [newsOf(), newsOf()];

  return (view) => {
    const { position, drawing, trial } = view;
    for (const { slot, length } of position.lines) {
      const underPen = drawing?.line.slot === slot;
      const shown = underPen ? drawing.tip : length;
      if (!isNewInk(slot, `${shown} ${underPen} ${trial?.[slot]}`)) continue;
      inks[slot].classList.toggle("under-pen", underPen);
      inks[slot].style.setProperty("--length", `${shown}`);
      inks[slot].classList.toggle("tentative", trial !== null && shown > trial[slot]);
      inks[slot].style.setProperty("--firm", `${trial?.[slot] ?? 0}`);
    }
    statesBySquare(view).forEach((states, square) => {
      const line = position.covering.get(square);
      const lengths = position.hubs.get(square)?.lines.map(({ length }) => length) ?? line?.length;
      if (!isNewSquare(square, `${states} ${line?.slot} ${lengths}`)) return;
      cells[square].dataset.state = states.join(" ");
      cells[square].ariaLabel = squareName(position, square, states);
    });
  };
}

/** @returns {(index: number, look: string) => boolean} whether a look differs from the last one for that index */
function newsOf() {
  /** @type {string[]} */
  const looks = [];
  return (index, look) => {
    const isNew = looks[index] !== look;
    looks[index] = look;
    return isNew;
  };
}

/** @param {View} view */
function statesBySquare({ position, drawing, selected, trial }) {
  /** @type {string[][]} */
  const states = position.squares.map(() => []);
  /** @type {(state: string, squares: number[]) => void} */
  const mark = (state, squares) => {
    for (const square of squares) states[square].push(state);
  };

  for (const { code, squares } of position.violations) mark(code, squares);
  for (const hub of position.hubs.values()) if (!hub.unspent) mark("complete", [hub.square]);
  for (const [square, line] of position.covering) {
    if (trial && lengthTo(line, square) > trial[line.slot]) mark("tentative", [square]);
  }
  if (drawing) {
    mark("inked", [drawing.line.hub.square, ...drawing.line.ray.slice(0, Math.round(drawing.tip))]);
  } else if (selected !== null) {
    mark("selected", [selected]);
    mark("reached", position.hubs.get(selected)?.lines.flatMap((line) => position.reach(line)) ?? []);
    for (const { hub } of position.reachers(selected)) mark("offered", [hub.square]);
  }
  return states;
}
