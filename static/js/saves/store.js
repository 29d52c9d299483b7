/** One owner's documents, wherever in the browser they are. docs/saves.md describes them. */

import { Archive } from "./archive.js";
import { announceEverywhere, listen } from "./changes.js";
import { parse } from "./documents.js";
import * as local from "./local.js";
import { currentText, isArchived, rowNameOf } from "./locations.js";
import { announceNewOwner, isStillOwner, OWNER } from "./owner.js";
import { tagsOf } from "./tags.js";
import { Transaction } from "./transaction.js";

/** @typedef {{name: string, value: any}} Found */
/** @typedef {(...starts: string[]) => boolean} Touches whether a name that starts with one of these has changed */
/** @typedef {(touches: Touches, notice: {names: string[] | null, inArchive: boolean}) => void} Watcher */

/** The methods that return at once see only localStorage: the settings, drafts, rivals and games in play. */
export class Store {
  #prefix;
  #archive;
  /** @type {Map<string, {text: string, tags: string[]}>} */
  #knownTags = new Map();

  /** @param {string} owner */
  constructor(owner) {
    this.owner = owner;
    this.#prefix = local.keyOf(owner, "");
    this.#archive = new Archive(owner);
  }

  /** @param {string} name */
  text(name) {
    return local.text(this.#prefix + name);
  }

  /**
   * @param {string} name
   * @returns {any} null if there is nothing, or nothing that parses
   */
  read(name) {
    return parse(this.text(name));
  }

  /**
   * A write that fails is tried again, and the page warns until it succeeds, so a caller need do nothing about it.
   * @param {string} name
   * @param {unknown} value
   */
  write(name, value) {
    if (isStillOwner()) local.write(this.#prefix + name, JSON.stringify(value));
    else announceNewOwner();
  }

  /** @param {string} name */
  remove(name) {
    local.remove(this.#prefix + name);
  }

  /** @param {string} [start] */
  localNames(start = "") {
    const keys = local.keys().filter((key) => key.startsWith(this.#prefix + start));
    return keys.map((key) => key.slice(this.#prefix.length));
  }

  /**
   * @param {string[]} names
   * @returns {Promise<(string | null)[]>}
   */
  async loadTexts(names) {
    // Before as well as after, since a document may move to the archive meanwhile.
    const before = names.map((name) => this.text(name));
    const wanted = [...new Set(names.filter(isArchived).map(rowNameOf))];
    const rows = new Map((await this.#archive.get(wanted)).map((row) => [row?.name, row]));
    return names.map((name, index) => currentText(name, this.text(name) ?? before[index], rows.get(rowNameOf(name))));
  }

  /** @param {string} name */
  async load(name) {
    return parse((await this.loadTexts([name]))[0]);
  }

  /**
   * The documents that have a tag with this start, in the order of those tags.
   * @param {string} start
   * @param {number} [limit]
   * @param {string} [from] the first tag wanted
   * @returns {Promise<Found[]>}
   */
  async find(start, limit = Infinity, from = start) {
    const wanted = (/** @type {string} */ tag) => tag.startsWith(start) && tag >= from;
    const here = this.#tagged(wanted);
    for (let asked = limit; ; asked *= 4) {
      const [localTexts, rows] = await Promise.all([
        this.loadTexts(here),
        this.#archive.tagged(start, from, asked === Infinity ? undefined : asked),
      ]);
      const changed = rows.filter(({ name }) => this.text(name) !== null);
      // A local copy may have other tags than its row, so only the rest count towards the limit.
      if (rows.length === asked && rows.length - changed.length < limit) continue;
      const texts = new Map([
        ...changed.map((row) => /** @type {const} */ ([row.name, currentText(row.name, this.text(row.name), row)])),
        ...here.map((name, index) => /** @type {const} */ ([name, localTexts[index]])),
      ]);
      const archived = rows.filter(({ name }) => !texts.has(name));
      return [
        ...[...texts].map(([name, text]) => ({ name, text, tags: text === null ? [] : tagsOf(name, parse(text)) })),
        ...archived.map(({ name, text, tags = [] }) => ({ name, text, tags: tags.map(this.#archive.unprefixed) })),
      ]
        .map(({ name, text, tags }) => ({ name, text, tag: tags.find(wanted) ?? "" }))
        .filter(({ tag }) => tag)
        .sort((one, other) => Number(one.tag > other.tag) - Number(one.tag < other.tag))
        .slice(0, limit)
        .map(({ name, text }) => ({ name, value: parse(text) }));
    }
  }

  /**
   * Quicker than `find`, as it reads no document. Those in localStorage come first, and may be out of date.
   * @param {string} start of a tag
   * @param {number} [limit] on those from the archive
   */
  async namesTagged(start, limit) {
    const here = this.#tagged((tag) => tag.startsWith(start));
    return [...new Set([...here, ...(await this.#archive.namesTagged(start, limit))])];
  }

  /**
   * The tags in use, in no order.
   * @param {string} start
   */
  async tags(start) {
    const here = this.localNames().flatMap((name) => this.#tagsOf(name));
    return [...new Set([...here.filter((tag) => tag.startsWith(start)), ...(await this.#archive.tags(start))])];
  }

  /** @param {string} start of a name */
  async names(start) {
    return [...new Set([...this.localNames(start), ...(await this.#archive.names(start))])];
  }

  /**
   * Every document whose name starts so, a few hundred at a time.
   * @param {string} start
   * @returns {AsyncGenerator<Found[]>}
   */
  async *pages(start) {
    const here = this.localNames(start);
    const texts = await this.loadTexts(here);
    const given = new Set(here);
    yield here.flatMap((name, index) => (texts[index] === null ? [] : [{ name, value: parse(texts[index]) }]));
    for await (const rows of this.#archive.pages(start)) {
      const rest = rows.filter(({ name, text }) => text !== undefined && !given.has(name));
      yield rest.map(({ name, text }) => ({ name, value: parse(text) }));
    }
  }

  /**
   * Changes several documents at once, in one transaction and with one notice.
   * @template T
   * @param {string[] | ((tx: Transaction) => string[])} needs all the names that `work` reads or writes
   * @param {(tx: Transaction) => T} work
   */
  change(needs, work) {
    return new Transaction(this.owner).run(this.#archive, Array.isArray(needs) ? () => needs : needs, work);
  }

  async forgetReceipts() {
    await this.#archive.forgetReceipts();
    for (const name of [...this.localNames("receipt:"), "cursor"]) this.remove(name);
    announceEverywhere(null);
  }

  async erase() {
    for (const name of this.localNames()) this.remove(name);
    await this.#archive.erase();
    announceEverywhere(null);
  }

  /**
   * Hears of writes from this tab, once the writer has finished, and from every other.
   * @param {Watcher} watcher
   * @param {AbortSignal} [signal]
   */
  watch(watcher, signal) {
    listen(({ keys, inArchive }) => {
      const ours = keys?.filter((key) => key.startsWith(this.#prefix));
      const names = ours?.map((key) => key.slice(this.#prefix.length)) ?? null;
      /** @type {Touches} */
      const touches = (...starts) => names?.some((name) => starts.some((start) => name.startsWith(start))) ?? true;
      if (names?.length !== 0) watcher(touches, { names, inArchive });
    }, signal);
  }

  /**
   * Runs `show` now, and again after documents with these starts change. Changes during a run make one more run.
   * @param {string[]} starts
   * @param {AbortSignal | undefined} signal
   * @param {() => Promise<unknown>} show
   */
  follow(starts, signal, show) {
    const run = oneAtATime(async () => signal?.aborted || show());
    this.watch((touches) => touches(...starts) && run(), signal);
    return run();
  }

  /** @param {string} name */
  #tagsOf(name) {
    const text = /^(game|result|training):/.test(name) ? this.text(name) : null;
    if (text === null) return [];
    if (this.#knownTags.get(name)?.text !== text) this.#knownTags.set(name, { text, tags: tagsOf(name, parse(text)) });
    return this.#knownTags.get(name)?.tags ?? [];
  }

  /** @param {(tag: string) => boolean} isWanted */
  #tagged(isWanted) {
    return this.localNames().filter((name) => this.#tagsOf(name).some(isWanted));
  }
}

export const store = new Store(OWNER);

/**
 * Calls made while `work` runs share one further run, and resolve when that has ended.
 * @template T
 * @param {() => Promise<T>} work
 * @returns {() => Promise<T>}
 */
export function oneAtATime(work) {
  /** @type {Promise<unknown>} */
  let running = Promise.resolve();
  /** @type {Promise<T> | null} */
  let queued = null;
  const start = () => {
    queued = null;
    return work();
  };
  return () => {
    queued ??= running.then(start, start);
    running = queued;
    return queued;
  };
}
