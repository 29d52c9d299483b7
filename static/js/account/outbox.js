/** What this browser holds and the account does not. */

import { store } from "../saves/store.js";
import { accountRivalName, subjectOf } from "./merge.js";
import { gistFor, receiptFor } from "./receipts.js";

/** @typedef {{name: string, value: any}} Item */

// Results first: no device should meet a replay before it knows that the old attempt was solved.
const SENT = ["settings", "result:", "game:"];
const MOST_ITEMS = 50;
const MOST_CHARACTERS = 500_000;

export class Outbox {
  /** Names that may be unsent. Each is dropped once it is seen not to be, so a long history is read only once. */
  #names = new Set(store.names());
  /**
   * The gist of each thing that the server found faulty.
   * @type {Map<string, string | null>}
   */
  #faulty = new Map();

  constructor() {
    store.watch((name) => {
      for (const each of name === null ? store.names() : [name]) this.#names.add(each.replace(/^receipt:/, ""));
    });
  }

  /** Whether the account has all that was done here. A clock that has merely run on does not count. */
  get isEmpty() {
    return this.#unsent([...SENT, "rival:"], false).next().done;
  }

  /** A game that has a rival is among them. */
  unsentNames() {
    return new Set([...this.#unsent([...SENT, "rival:"], false)].map(({ name }) => subjectOf(name)));
  }

  /** @param {string} name */
  isFaulty(name) {
    return this.#faulty.has(name) && this.#faulty.get(name) === gistFor(name, store.read(name));
  }

  /** @param {Item} item */
  setAside({ name, value }) {
    this.#faulty.set(name, gistFor(name, value));
  }

  /**
   * As much as one request should carry.
   * @param {boolean} withClocks
   */
  batch(withClocks) {
    /** @type {Item[]} */
    const items = [];
    let characters = 0;
    for (const item of this.#unsent(SENT, withClocks)) {
      const { name, value } = item;
      if (gistFor(name, value) === null || this.isFaulty(name) || store.text(accountRivalName(name))) continue;
      characters += store.text(name)?.length ?? 0;
      if (items.length && characters > MOST_CHARACTERS) break;
      if (items.push(item) === MOST_ITEMS) break;
    }
    return items;
  }

  /**
   * @param {string[]} starts
   * @param {boolean} withClocks
   * @returns {Generator<Item>}
   */
  *#unsent(starts, withClocks) {
    for (const start of starts) {
      for (const name of this.#names) {
        if (!name.startsWith(start)) continue;
        const value = store.read(name);
        const receipt = receiptFor(name);
        const changed = store.text(name) !== null && (!receipt || receipt.gist !== gistFor(name, value));
        const ranOn = receipt !== null && value?.clock > receipt.clock;
        if (changed || (ranOn && withClocks)) yield { name, value };
        else if (!ranOn) this.#names.delete(name);
      }
    }
  }
}
