import { Cursor } from "../game/cursor.js";
import { find } from "../lib/dom.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{square: number, name: string}} Mark what the verdict says of a square: "open", or "spare-" and a clue */

/** @type {Record<string, string>} */
const MARK_WORDS = { open: "open to several answers", "spare-number": "its number could go" };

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
   * @param {Mark[]} marks
   */
  paint(draft, script, marks) {
    const words = { ...MARK_WORDS, ...script.MARK_WORDS };
    for (const [square, cell] of this.cursor.cells.entries()) {
      const place = draft.place(square);
      const number = draft.at(place);
      const others = script.paint?.(cell, draft, place) ?? [];
      const names = marks.filter((mark) => mark.square === square).map(({ name }) => name);
      cell.dataset.marks = names.join(" ");
      find(cell, ".number").textContent = `${number ?? ""}`;
      // A title is read out as the square's description, and also explains the mark to a mouse.
      cell.title = names.map((name) => words[name]).join(", ");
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
