/** What this browser holds and the account does not. */

import { accountRivalName, COLLECTIONS, gistFor, isReceipt, isSynced, isUnsent, parse } from "../saves/documents.js";
import { store } from "../saves/store.js";

/** @typedef {{name: string, value: any, receipt: any, size: number}} Item */

const BATCH_SIZE = 50;
const MOST_CHARACTERS = 500_000;

export class Outbox {
  /** Whether the account had all that was done here, when last looked at. A clock that has run on does not count. */
  isEmpty = false;
  /**
   * What the next request would carry, when last looked at.
   * @type {Item[]}
   */
  next = [];
  /** The archive indexes what is unsent. Of localStorage, these names may be; each is dropped once seen not to be. */
  #names;
  #isToSend;
  /**
   * The gist of each thing that the server found faulty.
   * @type {Map<string, string | null>}
   */
  #faulty = new Map();
  /** @type {Map<string, string | null>} */
  #lastGists = new Map();
  #changes = 0;

  /** @param {(name: string) => boolean} [isToSend] */
  constructor(isToSend = isSynced) {
    this.#isToSend = isToSend;
    this.#names = new Set(store.localNames().filter(isToSend));
    store.watch((touches, { names }) => {
      if (touches("rival:")) this.isEmpty = false;
      for (const name of (names ?? store.localNames()).map((each) => each.replace(/^receipt:/, ""))) {
        if (!isToSend(name) || store.text(name) === null) continue;
        this.#names.add(name);
        this.#changes++;
        // At once, so that the page never calls a move saved while the archive is being asked.
        const gist = gistFor(name, store.read(name));
        if (gist !== this.#lastGists.get(name)) this.isEmpty = false;
        this.#lastGists.set(name, gist);
      }
    });
  }

  /** @type {(name: string, tx: import("../saves/transaction.js").Transaction) => boolean} */
  isFaulty = (name, tx) => this.#isMarkedFaulty(name, tx.read(name));

  /** @param {Item} item */
  markFaulty({ name, value }) {
    this.#faulty.set(name, gistFor(name, value));
  }

  /**
   * Brings `isEmpty` and `next` up to date.
   * @returns {Promise<Item[]>} as much as one request should carry
   */
  async refresh() {
    const changes = this.#changes;
    const wanted = ["settings"].filter(this.#isToSend);
    const [settings, ...parts] = await Promise.all([this.#unsent(wanted), ...COLLECTIONS.map(this.#unsentOf, this)]);
    const [results, games, ...rest] = parts.map((items) => items.filter(this.#canSend, this).slice(0, BATCH_SIZE));
    const inTurn = [...settings.filter(this.#canSend, this), ...results, ...(results[BATCH_SIZE - 1] ? [] : games)];
    let characters = 0;
    this.next = [...inTurn, ...rest.flat()].filter(({ size }, index) => {
      characters += size;
      return index === 0 || characters <= MOST_CHARACTERS;
    });
    const isNothingLeft = ![...settings, ...parts.flat(), ...store.localNames("rival:")].length;
    if (!isNothingLeft || changes === this.#changes) this.isEmpty = isNothingLeft;
    return this.next;
  }

  /**
   * Reads more of the unsent documents for as long as the first ones cannot be sent.
   * @param {string} collection
   */
  async #unsentOf(collection) {
    if (!this.#isToSend(`${collection}:`)) return [];
    const here = [...this.#names].filter((name) => name.startsWith(`${collection}:`));
    for (let limit = BATCH_SIZE; ; limit *= 4) {
      const archived = await store.namesTagged(`unsent:${collection}`, limit);
      const items = await this.#unsent([...new Set([...here.slice(0, limit), ...archived])]);
      const isAll = Math.max(here.length, archived.length) < limit;
      if (isAll || items.filter(this.#canSend, this).length >= BATCH_SIZE) return items;
    }
  }

  /**
   * @param {string[]} names
   * @returns {Promise<Item[]>}
   */
  async #unsent(names) {
    const changes = this.#changes;
    const texts = await store.loadTexts(names.flatMap((name) => [name, `receipt:${name}`]));
    return names.flatMap((name, index) => {
      const [text, receipt] = [texts[2 * index], parse(texts[2 * index + 1])];
      const value = parse(text);
      if (text !== null && isUnsent(name, value, receipt)) {
        return [{ name, value, receipt: isReceipt(name, receipt) ? receipt : null, size: text.length }];
      }
      if (changes === this.#changes) this.#names.delete(name);
      return [];
    });
  }

  /** @param {Item} item */
  #canSend({ name, value }) {
    return gistFor(name, value) !== null && !this.#isMarkedFaulty(name, value) && !store.text(accountRivalName(name));
  }

  /** @type {(name: string, value: any) => boolean} */
  #isMarkedFaulty = (name, value) => this.#faulty.has(name) && this.#faulty.get(name) === gistFor(name, value);
}
