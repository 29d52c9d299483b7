import { findAll } from "../lib/dom.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** The lists that size a board. Each names the sides that it sets in `data-sets`. */
export class Sizes {
  #lists;

  /** @param {HTMLElement} form */
  constructor(form) {
    this.#lists = /** @type {HTMLSelectElement[]} */ (findAll(form, "[data-sets]"));
    for (const list of this.#lists) {
      for (let side = Number(list.dataset.from); side <= Number(list.dataset.to); side++) {
        list.add(
          new Option(
            sidesOf(list)
              .map(() => side)
              .join("×"),
            `${side}`,
          ),
        );
      }
    }
  }

  /** @param {Draft} draft */
  offers(draft) {
    return this.#lists.every((list) =>
      sidesOf(list).every((side) => [...list.options].some(({ value }) => Number(value) === draft[side])),
    );
  }

  /** @param {Draft} draft */
  show(draft) {
    for (const list of this.#lists) list.value = `${draft[sidesOf(list)[0]]}`;
  }

  chosen() {
    return Object.fromEntries(this.#lists.flatMap((list) => sidesOf(list).map((side) => [side, Number(list.value)])));
  }
}

/** @param {HTMLElement} list */
function sidesOf(list) {
  return /** @type {("rows" | "columns")[]} */ (list.dataset.sets?.split(" "));
}
