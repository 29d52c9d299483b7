/** What saves/ needs of a browser, new for each test. Import this first: some modules use it as they load. */

import "fake-indexeddb/auto";
import { afterEach, beforeEach, mock } from "node:test";
import { setImmediate } from "node:timers/promises";

export const TODAY = "2026-03-10";

/** As in a browser, the items are the object's own properties. */
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }

  setItem(key, text) {
    this[key] = String(text);
  }

  removeItem(key) {
    delete this[key];
  }
}

/** Node's own would keep the process alive. */
class BroadcastChannel extends EventTarget {
  postMessage() {}
}

const page = new EventTarget();
const globals = {
  localStorage: new Storage(),
  BroadcastChannel,
  addEventListener: page.addEventListener.bind(page),
  document: { cookie: "" },
  navigator: {},
};
// Newer versions of Node have some of these, as getters.
for (const [name, value] of Object.entries(globals)) Object.defineProperty(globalThis, name, { value });

const local = await import("../../../static/js/saves/local.js");
const { openDB } = await import("../../../static/js/vendor/idb.js");

let elapsed = 0;

beforeEach(() => {
  mock.timers.enable({ apis: ["Date", "setTimeout"], now: Date.parse(`${TODAY}T12:00:00Z`) });
  mock.method(performance, "now", () => elapsed);
});

afterEach(async () => {
  await settled();
  mock.reset();
  Object.assign(document, { cookie: "" });
  for (const key of local.keys()) local.remove(key);
  // Asking for a later version makes the archive close its connection, so that the next test opens a new one.
  (await openDB("orderfern", 1000)).close();
  indexedDB.deleteDatabase("orderfern");
  await settled();
});

/** Waits until IndexedDB has nothing left to do. Its stand-in takes each step in a `setImmediate`. */
export async function settled() {
  do await setImmediate();
  while (process.getActiveResourcesInfo().includes("Immediate"));
}

/** Time passes only here. */
export function pass(milliseconds) {
  elapsed += milliseconds;
  mock.timers.tick(milliseconds);
}

/** Makes a method throw, and returns a function that mends it. */
function fail(prototype, method, error) {
  const failing = mock.method(prototype, method, () => {
    throw new DOMException("", error);
  });
  return () => failing.mock.restore();
}

export const fillLocalStorage = () => fail(Storage.prototype, "setItem", "QuotaExceededError");
export const fillArchive = () => fail(IDBObjectStore.prototype, "put", "QuotaExceededError");
export const breakArchive = () => fail(IDBDatabase.prototype, "transaction", "UnknownError");

/** Puts a guest's document in localStorage without telling this tab. A string is stored as it is. */
export function plant(name, value) {
  localStorage[`orderfern:guest:${name}`] = typeof value === "string" ? value : JSON.stringify(value);
}

export function writeInAnotherTab(name, value) {
  plant(name, value);
  page.dispatchEvent(Object.assign(new Event("storage"), { key: `orderfern:guest:${name}` }));
}

/** The page is left, and the browser keeps it for Back. */
export const leave = () => page.dispatchEvent(Object.assign(new Event("pagehide"), { persisted: true }));
export const comeBack = () => page.dispatchEvent(Object.assign(new Event("pageshow"), { persisted: true }));

export function signInInAnotherTab() {
  Object.assign(document, { cookie: `orderfern_owner=${"f".repeat(32)}.1` });
}
