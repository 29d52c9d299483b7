/** Several squares selected at once: by a drag, by Shift and an arrow, or by a click with Ctrl or Cmd. */

import { targetOf } from "../../lib/dom.js";
import { withControl } from "../../lib/keys.js";

/** @typedef {{x: number, y: number}} Point in squares, from the board's top left corner */

// A drag takes a square only this near its middle, so a tap may slip over an edge and a diagonal skips the corners.
const REACH = 0.38;
const STEPS_PER_SQUARE = 4;

export class Selection {
  /** @type {number[]} none, or several with the cursor's among them */
  #squares = [];
  /** @type {number[]} */
  #marked = [];
  /** @type {{pointer: number, point: Point, passed: Set<number>} | null} */
  #drag = null;
  #host;

  /** @param {import("../../game/kind.js").BoardHost} host */
  constructor(host) {
    const { cursor, signal } = host;
    this.#host = host;
    cursor.grid.ariaMultiSelectable = "true";
    // On the document, since a drag may overshoot the board and a second finger may land anywhere.
    document.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    document.addEventListener("pointermove", (event) => this.#move(event), { signal });
    document.addEventListener("pointerup", () => this.#lift(), { signal });
    document.addEventListener("pointercancel", () => this.#cancel(), { signal });
    // The focus would select again the square that this click has just left out.
    cursor.grid.addEventListener("mousedown", (event) => withControl(event) && event.preventDefault(), { signal });
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    cursor.grid.addEventListener("touchmove", (event) => this.#squares.length && event.preventDefault(), {
      signal,
      passive: false,
    });
  }

  /** Empty unless several are selected. */
  get squares() {
    if (!this.#squares.includes(this.#host.cursor.square ?? -1)) this.#squares = [];
    return this.#squares;
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key is used up
   */
  key(event) {
    const { cursor } = this.#host;
    const before = this.#withCursor();
    if (event.shiftKey && event.key.startsWith("Arrow")) {
      cursor.key(event);
      this.#select([...before, cursor.square ?? 0]);
      this.#describe();
      return true;
    }
    if (!this.squares.length || !/^(Escape|Arrow|Home|End)/.test(event.key)) return false;
    this.#select([]);
    this.#describe();
    return event.key === "Escape";
  }

  /** The cursor marks its own square, and unmarks the one that it leaves. */
  paint() {
    const { cells, square: current } = this.#host.cursor;
    for (const square of new Set([...this.#marked, ...this.squares])) {
      cells[square].ariaSelected = square === current || this.squares.includes(square) ? "true" : null;
    }
    this.#marked = this.squares;
  }

  #withCursor() {
    const { square } = this.#host.cursor;
    return square === null ? [] : [...this.squares, square];
  }

  /** @param {number[]} squares */
  #select(squares) {
    const { cursor, repaint } = this.#host;
    const distinct = [...new Set(squares)];
    const last = squares.at(-1);
    if (last !== undefined) cursor.select(last);
    this.#squares = distinct.length > 1 ? distinct : [];
    repaint();
  }

  #describe() {
    const { square, onChosen } = this.#host.cursor;
    if (square !== null) onChosen?.(square);
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (this.#drag) return this.#cancel();
    const cell = targetOf(event, "[role=gridcell]");
    if (!cell || !event.isPrimary || event.button || !this.#host.isPlaying()) return;
    const square = this.#host.cursor.cells.indexOf(cell);
    const before = withControl(event) ? this.#withCursor() : [];
    const others = before.filter((other) => other !== square);
    if (others.length && before.includes(square)) return this.#select(others);
    if (withControl(event)) this.#select([...before, square]);
    else if (this.squares.length) this.#select([]);
    this.#drag = { pointer: event.pointerId, point: this.#pointOf(event), passed: new Set([...before, square]) };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (this.#drag?.pointer !== event.pointerId) return;
    if (!this.#host.isPlaying()) return this.#cancel();
    const { point: from, passed } = this.#drag;
    const [to, count] = [this.#pointOf(event), passed.size];
    // A fast finger reports few points, so the way between them is walked too.
    const steps = Math.ceil(STEPS_PER_SQUARE * Math.hypot(to.x - from.x, to.y - from.y));
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const square = this.#squareAt({ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
      if (square !== null) passed.add(square);
    }
    this.#drag.point = to;
    if (passed.size > count) this.#select([...passed]);
  }

  #lift() {
    if (this.#drag && this.squares.length) this.#describe();
    this.#drag = null;
  }

  #cancel() {
    if (this.#drag) this.#select([]);
    this.#drag = null;
  }

  get #size() {
    return Math.sqrt(this.#host.cursor.cells.length);
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.#host.cursor.grid.getBoundingClientRect();
    return { x: ((clientX - left) * this.#size) / width, y: ((clientY - top) * this.#size) / width };
  }

  /** @param {Point} point */
  #squareAt({ x, y }) {
    const isNear = (/** @type {number} */ at) => at > 0 && at < this.#size && Math.abs((at % 1) - 0.5) < REACH;
    return isNear(x) && isNear(y) ? Math.floor(y) * this.#size + Math.floor(x) : null;
  }
}
