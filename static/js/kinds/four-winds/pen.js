/** Follows a mouse, finger or stylus. Nothing is committed until it lifts. */

import { DOUBLE_TAP_TIME, targetOf } from "../../lib/dom.js";
import { Stroke, sideOf } from "./stroke.js";

/** @typedef {import("./rules.js").Position} Position */

/**
 * @typedef {object} Gestures
 * @property {() => boolean} isMarking whether a tap makes a mark just now
 * @property {(square: number, side?: number) => void} tap
 * @property {(square: number, side?: number) => void} mark
 * @property {() => void} drag the line under the pen has moved
 * @property {(line: import("./rules.js").Line, length: number) => void} draw
 */

export class Pen {
  /** @type {Stroke | null} */
  #stroke = null;
  #pointer = 0;
  /** The board's place, taken once for each press, since asking lays the page out. */
  #box = new DOMRect();
  /**
   * The latest tap, with the board as it left it.
   * @type {{square: number, at: number, position: Position} | null}
   */
  #firstTap = null;
  /** A mouse counts its own clicks, by the player's setting. A finger's are told apart by time. */
  #isSingleClick = false;
  #host;
  #position;
  #columns;
  #gestures;

  /**
   * @param {import("../../game/kind.js").BoardHost} host
   * @param {() => Position} position the board as it stands
   * @param {Gestures} gestures
   */
  constructor(host, position, gestures) {
    this.#host = host;
    this.#position = position;
    this.#columns = position().columns;
    this.#gestures = gestures;
    const { signal } = host;
    // On the document, since a drag may overshoot the board and a second finger may land anywhere.
    document.addEventListener("pointerdown", (event) => this.#down(event), { signal });
    document.addEventListener("mousedown", (event) => this.#countClicks(event), { signal });
    document.addEventListener("pointermove", (event) => this.#move(event), { signal });
    document.addEventListener("pointerup", (event) => this.#up(event), { signal });
    document.addEventListener("pointercancel", () => this.cancel(), { signal });
    addEventListener("blur", () => this.cancel(), { signal });
    // Or Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
    host.cursor.grid.addEventListener("touchmove", (event) => event.preventDefault(), { signal, passive: false });
    // A screen reader or a voice command clicks with no pointer.
    host.cursor.grid.addEventListener("click", (event) => event.detail || this.#tap(this.#squareOf(event)), {
      signal,
    });
    host.cursor.grid.addEventListener("contextmenu", (event) => this.#rightClick(event), { signal });
  }

  /** The line under the pen, and its length with the fraction of a square. */
  get drawing() {
    if (!this.#stroke || this.#stroke.slot === null) return null;
    const position = this.#position();
    const line = position.lines[this.#stroke.slot];
    return { line, tip: this.#stroke.tip(position, line) };
  }

  cancel() {
    if (!this.#stroke) return;
    this.#stroke = null;
    this.#host.repaint();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (this.#stroke) return this.cancel();
    const square = this.#squareOf(event);
    if (square < 0 || !event.isPrimary || event.button || !this.#host.isPlaying()) return;
    // On a Mac that is a right click.
    if (event.ctrlKey) return;
    this.#box = this.#host.cursor.grid.getBoundingClientRect();
    this.#isSingleClick = false;
    this.#pointer = event.pointerId;
    this.#stroke = new Stroke(square, this.#pointOf(event));
  }

  /** @param {MouseEvent} event */
  #countClicks({ detail }) {
    this.#isSingleClick = detail === 1;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#stroke || event.pointerId !== this.#pointer) return;
    this.#stroke.moveTo(this.#position(), this.#pointOf(event));
    if (this.#stroke.slot !== null) this.#gestures.drag();
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const stroke = this.#stroke;
    if (!stroke || event.pointerId !== this.#pointer) return;
    stroke.moveTo(this.#position(), this.#pointOf(event));
    const { drawing } = this;
    // While the line is still under the pen: a paint without it would make it grow again from the number.
    if (!stroke.isTap) this.#host.cursor.select(stroke.square);
    this.#stroke = null;
    if (stroke.isTap) return this.#tapOnce(stroke, event.timeStamp);
    if (drawing) this.#gestures.draw(drawing.line, Math.round(drawing.tip));
  }

  /**
   * A double tap acts once, since its second tap would take back the first or go on past it.
   * @param {Stroke} stroke
   * @param {number} at
   */
  #tapOnce({ square, start }, at) {
    const first = this.#firstTap;
    const isSecond = first?.square === square && at - first.at < DOUBLE_TAP_TIME && !this.#isSingleClick;
    if (isSecond && first.position === this.#position()) return;
    this.#tap(square, sideOf(start));
    this.#firstTap = { square, at, position: this.#position() };
  }

  /** @type {(square: number, side?: number) => void} */
  #tap(square, side) {
    if (square < 0 || !this.#host.isPlaying()) return;
    this.#host.cursor.select(square);
    this.#gestures.tap(square, side);
  }

  /** @param {MouseEvent} event */
  #rightClick(event) {
    const square = this.#squareOf(event);
    if (square < 0 || !this.#host.isPlaying()) return;
    event.preventDefault();
    // A finger that rests before it drags sends this too.
    if (this.#stroke || /** @type {PointerEvent} */ (event).pointerType === "touch") return;
    this.#box = this.#host.cursor.grid.getBoundingClientRect();
    this.#host.cursor.select(square);
    this.#gestures.mark(square, sideOf(this.#pointOf(event)));
  }

  /** @param {Event} event */
  #squareOf(event) {
    const cell = targetOf(event, "[role=gridcell]");
    return cell ? this.#host.cursor.cells.indexOf(cell) : -1;
  }

  /** @param {MouseEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.#box;
    const tile = width / this.#columns;
    return { x: (clientX - left) / tile, y: (clientY - top) / tile };
  }
}
