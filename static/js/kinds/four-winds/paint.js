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
  const lineElements = blank.lines.map(({ hub, wind }) => {
    const element = Object.assign(document.createElement("i"), { className: "line" });
    element.dataset.wind = `${wind}`;
    cells[hub.square].prepend(element);
    return element;
  });

  // Only what has changed is written to the page, so that a drag is painted within one frame.
  const [hasLineChanged, hasSquareChanged] = [changeDetector(), changeDetector()];

  return (view) => {
    const { position, drawing, trial } = view;
    for (const { slot, length } of position.lines) {
      const underPen = drawing?.line.slot === slot;
      const shown = underPen ? drawing.tip : length;
      if (!hasLineChanged(slot, `${shown} ${underPen} ${trial?.[slot]}`)) continue;
      lineElements[slot].classList.toggle("under-pen", underPen);
      lineElements[slot].style.setProperty("--length", `${shown}`);
      lineElements[slot].classList.toggle("tentative", trial !== null && shown > trial[slot]);
      lineElements[slot].style.setProperty("--firm", `${trial?.[slot] ?? 0}`);
    }
    statesBySquare(view).forEach((states, square) => {
      const line = position.covering.get(square);
      const lengths = position.hubs.get(square)?.lines.map(({ length }) => length) ?? line?.length;
      if (!hasSquareChanged(square, `${states} ${line?.slot} ${lengths}`)) return;
      cells[square].dataset.state = states.join(" ");
      cells[square].ariaLabel = squareName(position, square, states);
    });
  };
}

/** @returns {(index: number, look: string) => boolean} whether a look differs from the last one for that index */
function changeDetector() {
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
