/** Several documents, read and then changed as one. */

import { announce, announceEverywhere } from "./changes.js";
import { gistFor, parse } from "./documents.js";
import * as local from "./local.js";
import { currentText, fieldOf, isArchived, rowNameOf } from "./locations.js";
import { isStillOwner } from "./owner.js";
import { earnedName } from "./tags.js";

/** @typedef {import("./archive.js").Row} Row */

export class Transaction {
  /** @type {Map<string, Row | undefined>} */
  #rows = new Map();
  /** @type {Map<string, string | null>} */
  #writes = new Map();
  /** Games that leave localStorage although they are unfinished. */
  #archiving = new Set();

  /** @param {string} owner */
  constructor(owner) {
    this.owner = owner;
  }

  /**
   * Runs `work` once, even if the archive fails. Writes that the archive missed stay pending for another try.
   * @template T
   * @param {import("./archive.js").Archive} archive
   * @param {(tx: Transaction) => string[]} needs called until all that it names is loaded: one may name another
   * @param {(tx: Transaction) => T} work
   * @returns {Promise<T>}
   */
  async run(archive, needs, work) {
    /** @type {{value?: any, error?: unknown, leaving: Map<string, string | null>} | undefined} */
    let done;
    const workOnce = () => {
      if (done) return done;
      done = { leaving: new Map() };
      try {
        done.value = work(this);
      } catch (error) {
        done.error = error;
      }
      if (done.error || !isStillOwner()) this.#writes.clear();
      done.leaving = this.#writeLocally();
      return done;
    };
    try {
      await archive.change(async ({ get, put }) => {
        for (let names = this.#missing(needs); names.length; names = this.#missing(needs)) {
          const rows = await Promise.all(names.map(get));
          for (const [index, name] of names.entries()) this.#rows.set(name, rows[index]);
        }
        workOnce();
        for (const row of this.#changedRows()) put(row);
      });
      this.#removeLocalCopies(workOnce().leaving);
    } catch {
      for (const name of this.#missing(needs)) this.#rows.set(name, undefined);
      this.#queueRetry(workOnce().leaving);
    }
    const { value, error } = workOnce();
    if (error) throw error;
    return value;
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  text(name) {
    const written = this.#writes.get(name);
    return written === undefined ? currentText(name, this.#local(name), this.#rows.get(rowNameOf(name))) : written;
  }

  /** @param {string} name */
  read(name) {
    return parse(this.text(name));
  }

  /**
   * The archive's own copy, even if the one in localStorage is newer.
   * @param {string} name
   */
  archived(name) {
    return parse(this.#rows.get(name)?.text);
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    this.#set(name, JSON.stringify(value));
  }

  /** @param {string} name */
  remove(name) {
    this.#set(name, null);
  }

  /**
   * Takes a document out of localStorage, once the archive has confirmed it.
   * @param {string} name
   */
  archive(name) {
    this.#set(name, this.text(name));
    this.#archiving.add(name);
  }

  /**
   * @param {string} name
   * @param {string | null} text
   */
  #set(name, text) {
    if (isArchived(name) && !this.#rows.has(rowNameOf(name))) throw new Error(`${name} was written without being read`);
    this.#writes.set(name, text);
  }

  /** @param {string} name */
  #local(name) {
    return local.text(local.keyOf(this.owner, name));
  }

  /** @param {(tx: Transaction) => string[]} needs */
  #missing(needs) {
    return [...new Set(needs(this).filter(isArchived).map(rowNameOf))].filter((name) => !this.#rows.has(name));
  }

  /**
   * A game in play changes in localStorage at once, so that no move can come between the reading and the writing.
   * @returns {Map<string, string | null>} the local texts that may go once the archive has confirmed the rest
   */
  #writeLocally() {
    const leaving = new Map();
    for (const [name, text] of this.#writes) {
      const before = this.#local(name);
      // The cursor says that all before it has been stored, so it must not be stored while earlier writes are pending.
      if (
        name === "cursor" &&
        text &&
        local.isForArchive(local.keyOf(this.owner, name)) &&
        !this.#archiving.has(name)
      ) {
        local.queueRetry(local.keyOf(this.owner, name), text, true);
        this.#writes.delete(name);
        continue;
      }
      const isInPlay = name.startsWith("game:") && before !== null && !this.#archiving.has(name);
      // A result that cannot be read stays as it is, beside its rebuilt copy in the archive.
      const isDamaged = name.startsWith("result:") && before !== null && gistFor(name, parse(before)) === null;
      if (text !== null && (isInPlay || !isArchived(name))) {
        local.write(local.keyOf(this.owner, name), text);
        if (isInPlay && parse(text).finished) leaving.set(name, text);
      } else if (text === null || !isDamaged) leaving.set(name, before);
    }
    return leaving;
  }

  /** @returns {Row[]} */
  #changedRows() {
    const names = new Set([...this.#writes.keys()].filter(isArchived).map(rowNameOf));
    return [...names].flatMap((name) => {
      const row = { name, ...this.#rows.get(name) };
      // The current game is written with its receipt, or the row would be indexed as unsent for ever.
      if (name.startsWith("game:") && gistFor(name, this.read(name)) !== null) row.text = this.text(name) ?? undefined;
      for (const each of [name, `receipt:${name}`].filter(isArchived)) {
        if (this.#writes.has(each)) row[fieldOf(each)] = this.#writes.get(each) ?? undefined;
      }
      if (!name.startsWith("result:")) return [row];
      const [before, after] = [this.archived(name), parse(row.text)].map(earnedName);
      if (before === after) return [row];
      return [row, ...(before ? [{ name: before }] : []), ...(after ? [{ name: after, text: "true" }] : [])];
    });
  }

  /** @param {Map<string, string | null>} leaving */
  #removeLocalCopies(leaving) {
    for (const [name, text] of leaving) {
      if (text !== null && this.#local(name) === text) local.remove(local.keyOf(this.owner, name));
    }
    if (this.#writes.size) announceEverywhere([...this.#writes.keys()].map((name) => local.keyOf(this.owner, name)));
  }

  /** @param {Map<string, string | null>} leaving */
  #queueRetry(leaving) {
    for (const [name, before] of leaving) {
      const [key, text] = [local.keyOf(this.owner, name), this.text(name)];
      if (this.#local(name) !== before || text === before) continue;
      if (text === null) local.remove(key);
      else local.queueRetry(key, text, true);
      announce([key]);
    }
  }
}
