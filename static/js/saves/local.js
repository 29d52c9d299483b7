/**
 * localStorage, whose write is done before a closing tab can lose it. Every write that fails, here or in the archive,
 * stays pending in this module's memory until a later try succeeds.
 */

import { announce } from "./changes.js";
import { FORMAT, parse, rivalName } from "./documents.js";
import { isRecord } from "./record.js";

/**
 * @typedef {object} PendingWrite
 * @property {string} text
 * @property {string | null} over what was stored when the write failed
 * @property {boolean} forArchive
 */

/** @type {Map<string, PendingWrite>} */
const pending = new Map();

/** @type {(owner: string, name: string) => string} */
export const keyOf = (owner, name) => `orderfern:${owner}:${name}`;

export const isAllSaved = () => pending.size === 0;

/** @param {string} key */
export const isPending = (key) => pending.has(key);

/** @param {string} key */
export const isForArchive = (key) => Boolean(pending.get(key)?.forArchive);

/** @param {string} key */
function stored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export const keys = () => [...new Set([...storedKeys(), ...pending.keys()])];

/**
 * @param {string} key
 * @returns {string | null}
 */
export function text(key) {
  const [waiting, now] = [pending.get(key), stored(key)];
  if (!waiting) return now;
  if (now === null || now === waiting.over) return waiting.text;
  // Another tab has saved meanwhile. This one's moves wait beside that tab's, to be merged or chosen.
  pending.delete(key);
  const record = parse(waiting.text);
  if (isRecord(record)) saveAsRival(key.split(":")[1], record);
  announce([key]);
  return now;
}

/**
 * @param {string} owner
 * @param {import("./record.js").GameRecord} record
 */
export function saveAsRival(owner, record) {
  write(keyOf(owner, rivalName({ record })), JSON.stringify({ format: FORMAT, source: "tab", record }));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function write(key, text) {
  try {
    localStorage.setItem(key, text);
    pending.delete(key);
  } catch {
    queueRetry(key, text, false);
  }
  announce([key]);
}

/** @type {(key: string, text: string, forArchive: boolean) => void} */
export const queueRetry = (key, text, forArchive) => void pending.set(key, { text, over: stored(key), forArchive });

/** @param {string} key */
export function remove(key) {
  pending.delete(key);
  if (stored(key) !== null) localStorage.removeItem(key);
  announce([key]);
}

export function retryPending() {
  for (const [key, waiting] of [...pending]) {
    if (!waiting.forArchive && text(key) === waiting.text) write(key, waiting.text);
  }
}
