import { findAll } from "../lib/dom.js";

/** The selected square. It is the grid's one tab stop, and the focus goes with it. */
export class Cursor {
  /** @type {number | null} */
  square = null;
  #columns;
  /**
   * Called when the player taps a square or moves to it, but not when a script selects one.
   * @type {((square: number) => void) | undefined}
   */
  onChosen;
  #moved;

  /**
   * @param {HTMLElement} grid
   * @param {number} columns
   * @param {AbortSignal} signal
   * @param {() => void} moved
   */
  constructor(grid, columns, signal, moved) {
    this.grid = grid;
    this.cells = findAll(grid, "[role=gridcell]");
    this.#columns = columns;
    this.#moved = moved;
    for (const [square, cell] of this.cells.entries()) cell.tabIndex = square ? -1 : 0;
    const follow = (/** @type {Event} */ event) =>
      this.select(this.cells.indexOf(/** @type {HTMLElement} */ (event.target)));
    grid.addEventListener("focusin", follow, { signal });
    grid.addEventListener("click", () => this.square !== null && this.onChosen?.(this.square), { signal });
  }

  /** @param {number} square */
  select(square) {
    const cell = this.cells[square];
    if (!cell) return;
    const before = this.square;
    this.square = square;
    // First, since focusing brings every style up to date, and after the painting it would do so twice.
    if (cell !== document.activeElement) cell.focus({ preventScroll: true });
    if (square === before) return;
    const left = this.cells[before ?? 0];
    left.tabIndex = -1;
    left.removeAttribute("aria-selected");
    cell.tabIndex = 0;
    cell.setAttribute("aria-selected", "true");
    this.#moved();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was a key that moves
   */
  key({ key }) {
    const from = this.square ?? 0;
    const first = from - (from % this.#columns);
    const last = first + this.#columns - 1;
    const to = {
      ArrowUp: from - this.#columns,
      ArrowDown: from + this.#columns,
      ArrowLeft: Math.max(first, from - 1),
      ArrowRight: Math.min(last, from + 1),
      Home: first,
      End: last,
    }[key];
    if (to === undefined) return false;
    this.select(this.square !== null && to in this.cells ? to : from);
    this.onChosen?.(this.square ?? 0);
    return true;
  }
}
