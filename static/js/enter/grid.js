import { Cursor } from "../game/cursor.js";
import { find } from "../lib/dom.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** The editor's squares, for one size of board. */
export class Grid {
  #listening = new AbortController();

  /**
   * @param {HTMLElement} form
   * @param {Draft} draft
   * @param {() => void} moved
   */
  constructor(form, { rows, columns }, moved) {
    const grid = find(form, "[role=grid]");
    const square = /** @type {HTMLTemplateElement} */ (find(form, "template")).content;
    const row = document.createElement("div");
    row.role = "row";
    row.append(...copies(square, columns));
    grid.replaceChildren(...copies(row, rows));
    grid.style.setProperty("--columns", `${columns}`);
    grid.style.setProperty("--rows", `${rows}`);
    this.rows = rows;
    this.columns = columns;
    this.cursor = new Cursor(grid, columns, this.#listening.signal, moved);
  }

  /** @param {Draft} draft */
  fits({ rows, columns }) {
    return rows === this.rows && columns === this.columns;
  }

  /**
   * @param {Draft} draft
   * @param {import("./kind.js").EditorScript} script
   */
  paint(draft, script) {
    for (const [square, cell] of this.cursor.cells.entries()) {
      const place = draft.place(square);
      const number = draft.at(place);
      const others = script.paint?.(cell, draft, place) ?? [];
      find(cell, ".number").textContent = `${number ?? ""}`;
      cell.ariaLabel = [`Row ${place.row + 1}, column ${place.column + 1}`, number ?? "empty", ...others].join(", ");
    }
  }

  focus() {
    this.cursor.select(this.cursor.square ?? 0);
  }

  stop() {
    this.#listening.abort();
  }
}

/**
 * @param {Node} node
 * @param {number} count
 */
function copies(node, count) {
  return Array.from({ length: count }, () => node.cloneNode(true));
}
