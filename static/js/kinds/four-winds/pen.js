/** Follows a mouse, finger or stylus. Nothing is committed until it lifts. */

import { targetOf } from "../../lib/dom.js";
import { Stroke } from "./stroke.js";

/** @typedef {import("./rules.js").Position} Position */

export class Pen {
  /** @type {Stroke | null} */
  #stroke = null;
  #pointer = 0;
  #host;
  #position;
  #taps;

  /**
   * @param {import("../../game/kind.js").BoardHost} host
   * @param {() => Position} position the board as it stands
   * @param {import("./taps.js").Taps} taps
   */
  constructor(host, position, taps) {
    this.#host = host;
    this.#position = position;
    this.#taps = taps;
    const { signal } = host;
    // On the document, since a drag may overshoot the board and a second finger may land anywhere.
    document.addEventListener("pointerdown", (event) => this.#down(event), { signal });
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
    this.#pointer = event.pointerId;
    this.#stroke = new Stroke(square, this.#pointOf(event));
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#stroke || event.pointerId !== this.#pointer) return;
    this.#stroke.moveTo(this.#position(), this.#pointOf(event));
    if (this.#stroke.slot !== null) this.#host.repaint();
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
    if (stroke.isTap) return this.#tap(stroke.square);
    if (drawing) this.#taps.draw(drawing.line, Math.round(drawing.tip));
  }

  /** @param {number} square */
  #tap(square) {
    if (square < 0 || !this.#host.isPlaying()) return;
    this.#host.cursor.select(square);
    this.#taps.tap(this.#position(), square);
  }

  /** @param {Event} event */
  #squareOf(event) {
    const cell = targetOf(event, "[role=gridcell]");
    return cell ? this.#host.cursor.cells.indexOf(cell) : -1;
  }

  /** @param {PointerEvent} event */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.#host.cursor.grid.getBoundingClientRect();
    const tile = width / this.#position().columns;
    return { x: (clientX - left) / tile, y: (clientY - top) / tile };
  }
}
