/** One press on the board, from touching down to lifting. Points are in squares, from the board's top left corner. */

import { lengthTo, WINDS } from "./rules.js";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {import("./rules.js").Position} Position */

// A press that wanders less than this is a tap, even if it slips over a square's edge.
const SLIP = 0.4;
// How far a new direction must outweigh the present one to take over, so that a slanting drag holds its line.
const TURN = 1.5;
// A tap this far from its square's centre is aimed at that side.
const NEAR_SIDE = 0.28;

export class Stroke {
  /**
   * The line being drawn; null while the press may yet be a tap.
   * @type {number | null}
   */
  slot = null;
  #point;

  /**
   * @param {number} square
   * @param {Point} point
   */
  constructor(square, point) {
    this.square = square;
    this.start = point;
    this.#point = point;
  }

  get isTap() {
    const [start, end] = [this.start, this.#point];
    const sameSquare = Math.floor(start.x) === Math.floor(end.x) && Math.floor(start.y) === Math.floor(end.y);
    return this.slot === null && (sameSquare || Math.hypot(end.x - start.x, end.y - start.y) < SLIP);
  }

  /**
   * @param {Position} position
   * @param {Point} point
   */
  moveTo(position, point) {
    this.#point = point;
    if (this.isTap) return;
    const hub = position.hubs.get(this.square);
    const line = position.covering.get(this.square);
    if (hub) this.#aim(position, hub.lines);
    else if (line && Math.round(this.#distance(position, line)) !== lengthTo(line, this.square)) this.slot = line.slot;
  }

  /**
   * How long the line is under the pen, with the fraction of a square.
   * @param {Position} position
   * @param {import("./rules.js").Line} line
   */
  tip(position, line) {
    return Math.min(Math.max(this.#distance(position, line), 0), position.longest(line));
  }

  /**
   * @param {Position} position
   * @param {import("./rules.js").Line[]} lines
   */
  #aim(position, lines) {
    const pull = (/** @type {import("./rules.js").Line} */ line) =>
      along(line.wind, this.start, this.#point) * (line.slot === this.slot ? TURN : 1);
    const [strongest] = lines.toSorted((one, other) => pull(other) - pull(one));
    // Back on the number, the pen keeps the line that it came in by, and so rubs it out.
    if (this.slot === null || this.#distance(position, strongest) >= 0.5) this.slot = strongest.slot;
  }

  /**
   * @param {Position} position
   * @param {import("./rules.js").Line} line
   */
  #distance({ columns }, { hub, wind }) {
    const centre = { x: (hub.square % columns) + 0.5, y: Math.floor(hub.square / columns) + 0.5 };
    return along(wind, centre, this.#point);
  }
}

/**
 * The wind on whose side of its square a point lies, or -1 if it is in the middle.
 * @param {Point} point
 */
export function sideOf(point) {
  const centre = { x: Math.floor(point.x) + 0.5, y: Math.floor(point.y) + 0.5 };
  const distances = WINDS.map((_, wind) => along(wind, centre, point));
  return distances.indexOf(Math.max(NEAR_SIDE, ...distances));
}

/** @type {(wind: number, from: Point, to: Point) => number} */
const along = (wind, from, to) => (to.x - from.x) * WINDS[wind].across + (to.y - from.y) * WINDS[wind].down;
