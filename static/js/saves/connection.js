/**
 * The page's connection to IndexedDB.
 *
 * Safari freezes a page that has been left, for Back, and a transaction frozen with it blocks every later page. So leaving
 * ends the transactions under way, just as closing the page would, and such a page loads afresh if Back returns to it.
 */

import { openDB } from "../vendor/idb.js";

const VERSION = 1;

/** @type {Promise<import("../vendor/idb.js").IDBPDatabase> | null} */
let opening = null;
/** @type {Set<{abort(): void, done: Promise<void>}>} */
const underWay = new Set();
/** @type {Promise<unknown>} Pending while the page is frozen, and for good if that ended a transaction. */
let awake = Promise.resolve();

/** Sends "interrupted" when Back returns to a page that must load afresh. */
export const connection = new EventTarget();

export function forgetConnection() {
  opening = null;
}

/**
 * @template {{abort(): void, done: Promise<void>}} T
 * @param {T} transaction
 */
function track(transaction) {
  const ended = () => underWay.delete(transaction);
  underWay.add(transaction);
  transaction.done.then(ended, ended);
  return transaction;
}

export async function open() {
  await awake;
  opening ??= (async () =>
    openDB("orderfern", VERSION, {
      upgrade(database, _old, _new, transaction) {
        track(transaction);
        const rows = database.createObjectStore("documents", { keyPath: "key" });
        rows.createIndex("tags", "tags", { multiEntry: true });
      },
      blocking(_ours, _theirs, event) {
        /** @type {IDBDatabase} */ (event.target).close();
        forgetConnection();
      },
      terminated: forgetConnection,
    }))();
  opening.catch(forgetConnection);
  return opening;
}

/**
 * Runs `work` in one transaction.
 * @template {IDBTransactionMode} Mode
 * @template T
 * @param {Mode} mode
 * @param {IDBTransactionDurability} durability
 * @param {(rows: import("../vendor/idb.js").IDBPObjectStore<unknown, ["documents"], "documents", Mode>) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(mode, durability, work) {
  try {
    const database = await open();
    return await work(track(database.transaction("documents", mode, { durability })).store);
  } catch (error) {
    await awake;
    throw error;
  }
}

addEventListener("pagehide", ({ persisted }) => {
  if (!persisted) return;
  const isInterrupted = underWay.size > 0;
  awake = new Promise((wake) => {
    const report = () => connection.dispatchEvent(new Event("interrupted"));
    addEventListener("pageshow", isInterrupted ? report : wake, { once: true });
  });
  for (const transaction of underWay) {
    try {
      transaction.abort();
    } catch {
      // It is committing already, and needs no more from this page.
    }
  }
});
