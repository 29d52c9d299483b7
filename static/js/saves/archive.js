/** IndexedDB, which holds the player's history. A row is a document's text, its receipt and the tags that find it. */

import { openDB } from "../vendor/idb.js";
import { isUnsent, parse } from "./documents.js";
import { tagsOf } from "./tags.js";

/** @typedef {{name: string, text?: string, receipt?: string, tags?: string[]}} Row */
/** @typedef {import("../vendor/idb.js").IDBPObjectStore<unknown, ["documents"], "documents", "readwrite">} Rows */

const VERSION = 1;
const LAST = "\uffff";
const PAGE = 500;

/** @type {Promise<import("../vendor/idb.js").IDBPDatabase> | null} */
let opening = null;

function forget() {
  opening = null;
}

function open() {
  opening ??= (async () =>
    openDB("orderfern", VERSION, {
      upgrade(database) {
        const rows = database.createObjectStore("documents", { keyPath: "key" });
        rows.createIndex("tags", "tags", { multiEntry: true });
      },
      blocking(_ours, _theirs, event) {
        /** @type {IDBDatabase} */ (event.target).close();
        forget();
      },
      terminated: forget,
    }))();
  opening.catch(forget);
  return opening;
}

/** A browser that blocks IndexedDB has an archive with nothing in it. */
const database = () => open().catch(() => null);

/**
 * Safari can drop a connection silently, so a failed read is tried on a new one. Play must go on if that fails too.
 * @template T
 * @param {(database: import("../vendor/idb.js").IDBPDatabase) => Promise<T[]>} ask
 * @returns {Promise<T[]>}
 */
async function read(ask) {
  try {
    return await ask(await open());
  } catch {
    forget();
    return open()
      .then(ask)
      .catch(() => []);
  }
}

/**
 * Chromium leaves a rewritten row's old tags in the index, and clears them only when a transaction that may write passes
 * over them. Without that, each search would be slower than the last.
 * @param {import("../vendor/idb.js").IDBPDatabase} database
 */
function tagIndex(database) {
  const transaction = database.transaction("documents", "readwrite", { durability: "relaxed" });
  // With no room, the clearing may fail after the search has had its answer.
  transaction.done.catch(() => {});
  return transaction.store.index("tags");
}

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
    return read((database) => {
      const rows = database.transaction("documents").store;
      return Promise.all(names.map((name) => rows.get(this.#prefix + name)));
    });
  }

  /**
   * @param {string} start of a tag
   * @param {string} from the first tag wanted
   * @param {number} [limit]
   * @returns {Promise<Row[]>}
   */
  tagged(start, from, limit) {
    return read((database) => tagIndex(database).getAll(this.#range(start, from), limit));
  }

  /**
   * @param {string} start of a tag
   * @param {number} [limit]
   */
  async namesTagged(start, limit) {
    const keys = await read((database) => tagIndex(database).getAllKeys(this.#range(start), limit));
    return keys.map(this.unprefixed);
  }

  /**
   * Each tag once, however many rows have it.
   * @param {string} start
   */
  tags(start) {
    return read(async (database) => {
      const tags = [];
      let cursor = await tagIndex(database).openKeyCursor(this.#range(start), "nextunique");
      for (; cursor; cursor = await cursor.continue()) tags.push(this.unprefixed(cursor.key));
      return tags;
    });
  }

  /** @param {string} start of a name */
  async names(start) {
    return (await read((database) => database.getAllKeys("documents", this.#range(start)))).map(this.unprefixed);
  }

  /**
   * Unlike the other reads this throws if it fails, since an export must not quietly leave something out.
   * @param {string} start of a name
   * @returns {AsyncGenerator<Row[]>}
   */
  async *pages(start) {
    for (let from = start; ; ) {
      /** @type {Row[]} */
      const rows = (await (await database())?.getAll("documents", this.#range(start, from), PAGE)) ?? [];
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
    if (!(await database())) return;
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
    if (await database()) await this.#transact((rows) => rows.delete(this.#range("")));
  }

  /** @param {(rows: Rows) => Promise<void>} work */
  async #transact(work) {
    const transaction = (await open()).transaction("documents", "readwrite", { durability: "strict" });
    const working = work(transaction.store).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    await Promise.all([working, transaction.done]);
  }

  /**
   * @param {Rows} rows
   * @param {Row} row
   */
  #put(rows, { name, text, receipt }) {
    const key = this.#prefix + name;
    const value = parse(text);
    const tags = text === undefined ? [] : tagsOf(name, value);
    const [part] = name.match(/^(game|result|log)(?=:)/) ?? [];
    if (part && text !== undefined && isUnsent(name, value, parse(receipt))) tags.push(`unsent:${part}`);
    const row = { key, name, text, receipt, tags: tags.map((tag) => this.#prefix + tag) };
    // A failure reaches the caller as the transaction's.
    (text === undefined && receipt === undefined ? rows.delete(key) : rows.put(row)).catch(() => {});
  }
}
