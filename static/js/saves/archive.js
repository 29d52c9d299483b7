/** IndexedDB, which holds the player's history. A row is a document's text, its receipt and the tags that find it. */

import { forgetConnection, open, transact } from "./connection.js";
import { collectionOf, isUnsent, parse } from "./documents.js";
import { tagsOf } from "./tags.js";

/** @typedef {{name: string, text?: string, receipt?: string, tags?: string[]}} Row */
/**
 * @template {IDBTransactionMode} [Mode="readwrite"]
 * @typedef {import("../vendor/idb.js").IDBPObjectStore<unknown, ["documents"], "documents", Mode>} Rows
 */

const LAST = "\uffff";
const PAGE = 500;

/** A browser that blocks IndexedDB has an archive with nothing in it. */
const isAvailable = () => open().then(Boolean, () => false);

/**
 * Safari can drop a connection silently, so a failed read is tried on a new one. Play must go on if that fails too.
 * @template T
 * @param {() => Promise<T[]>} ask
 * @returns {Promise<T[]>}
 */
async function withOneRetry(ask) {
  try {
    return await ask();
  } catch {
    forgetConnection();
    return ask().catch(() => []);
  }
}

/** @type {<T>(ask: (rows: Rows<"readonly">) => Promise<T[]>) => Promise<T[]>} */
const read = (ask) => withOneRetry(() => transact("readonly", "default", ask));

/**
 * Chromium leaves a rewritten row's old tags in the index, and clears them only when a transaction that may write passes
 * over them. Without that, each search would be slower than the last.
 * @type {<T>(ask: (rows: Rows<"readwrite">) => Promise<T[]>) => Promise<T[]>}
 */
const search = (ask) => withOneRetry(() => transact("readwrite", "relaxed", ask));

export class Archive {
  #prefix;

  /** @param {string} owner */
  constructor(owner) {
    this.#prefix = `${owner}:`;
  }

  /** @type {(start: string, from?: string) => IDBKeyRange} */
  #range = (start, from = start) => IDBKeyRange.bound(this.#prefix + from, this.#prefix + start + LAST);

  /** @param {unknown} key */
  unprefixed = (key) => String(key).slice(this.#prefix.length);

  /**
   * @param {string[]} names
   * @returns {Promise<(Row | undefined)[]>}
   */
  async get(names) {
    if (!names.length) return [];
    return read((rows) => Promise.all(names.map((name) => rows.get(this.#prefix + name))));
  }

  /**
   * @param {string} start of a tag
   * @param {string} from the first tag wanted
   * @param {number} [limit]
   * @returns {Promise<Row[]>}
   */
  tagged(start, from, limit) {
    return search((rows) => rows.index("tags").getAll(this.#range(start, from), limit));
  }

  /**
   * @param {string} start of a tag
   * @param {number} [limit]
   */
  async namesTagged(start, limit) {
    const keys = await search((rows) => rows.index("tags").getAllKeys(this.#range(start), limit));
    return keys.map(this.unprefixed);
  }

  /**
   * Each tag once, however many rows have it.
   * @param {string} start
   */
  tags(start) {
    return search(async (rows) => {
      const tags = [];
      let cursor = await rows.index("tags").openKeyCursor(this.#range(start), "nextunique");
      for (; cursor; cursor = await cursor.continue()) tags.push(this.unprefixed(cursor.key));
      return tags;
    });
  }

  /** @param {string} start of a name */
  async names(start) {
    return (await read((rows) => rows.getAllKeys(this.#range(start)))).map(this.unprefixed);
  }

  /**
   * Unlike the other reads this throws if it fails, since an export must not quietly leave something out.
   * @param {string} start of a name
   * @returns {AsyncGenerator<Row[]>}
   */
  async *pages(start) {
    if (!(await isAvailable())) return;
    for (let from = start; ; ) {
      /** @type {Row[]} */
      const rows = await transact("readonly", "default", (rows) => rows.getAll(this.#range(start, from), PAGE));
      yield rows;
      if (rows.length < PAGE) return;
      from = `${rows[PAGE - 1].name}\0`;
    }
  }

  /**
   * One transaction, which is on the disk when this resolves. `work` may await nothing but what it is given.
   * @param {(rows: {get: (name: string) => Promise<Row | undefined>, put: (row: Row) => void}) => Promise<void>} work
   */
  async change(work) {
    await this.#transact((rows) =>
      work({ get: (name) => rows.get(this.#prefix + name), put: (row) => this.#put(rows, row) }),
    );
  }

  /** Makes everything unsent, and forgets how far the account has been fetched. */
  async forgetReceipts() {
    if (!(await isAvailable())) return;
    await this.#transact(async (rows) => {
      for (let from = "", more = true; more; ) {
        /** @type {Row[]} */
        const page = await rows.getAll(this.#range("", from), PAGE);
        for (const { name, text, receipt } of page) if (receipt) this.#put(rows, { name, text });
        [from, more] = [`${page.at(-1)?.name}\0`, page.length === PAGE];
      }
      this.#put(rows, { name: "cursor" });
    });
  }

  async erase() {
    if (await isAvailable()) await this.#transact((rows) => rows.delete(this.#range("")));
  }

  /** @param {(rows: Rows) => Promise<void>} work */
  #transact(work) {
    return transact("readwrite", "strict", (rows) => {
      const working = work(rows).catch((error) => {
        if (!rows.transaction.error) rows.transaction.abort();
        throw error;
      });
      return Promise.all([working, rows.transaction.done]);
    });
  }

  /**
   * @param {Rows} rows
   * @param {Row} row
   */
  #put(rows, { name, text, receipt }) {
    const key = this.#prefix + name;
    const value = parse(text);
    const tags = text === undefined ? [] : tagsOf(name, value);
    const collection = collectionOf(name);
    if (collection && text !== undefined && isUnsent(name, value, parse(receipt))) tags.push(`unsent:${collection}`);
    const row = { key, name, text, receipt, tags: tags.map((tag) => this.#prefix + tag) };
    // A failure reaches the caller as the transaction's.
    (text === undefined && receipt === undefined ? rows.delete(key) : rows.put(row)).catch(() => {});
  }
}
