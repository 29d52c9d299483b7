/** Tells this tab, and every other, which keys have changed. All the writes of one task make one notice. */

import { announceNewOwner, IS_MEMBER, isStillOwner } from "./owner.js";

/** @typedef {{keys: string[] | null, inArchive: boolean}} Notice `keys` is null if any may have changed */

const listeners = new EventTarget();
const otherTabs = new BroadcastChannel("orderfern");

/** @type {Notice | null} */
let pending = null;

/**
 * @param {string[] | null} keys
 * @param {boolean} [inArchive]
 */
export function announce(keys, inArchive = false) {
  if (!pending) queueMicrotask(deliver);
  pending ??= { keys: [], inArchive };
  pending.inArchive ||= inArchive;
  if (keys) pending.keys?.push(...keys);
  else pending.keys = null;
}

function deliver() {
  const detail = pending;
  pending = null;
  listeners.dispatchEvent(new CustomEvent("change", { detail }));
}

/**
 * Unlike localStorage, IndexedDB does not tell the other tabs by itself.
 * @param {string[] | null} keys
 */
export function announceEverywhere(keys) {
  announce(keys, true);
  otherTabs.postMessage(keys);
}

/**
 * @param {(notice: Notice) => void} listener
 * @param {AbortSignal} [signal]
 */
export function listen(listener, signal) {
  listeners.addEventListener("change", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @type {(keys: string[] | null, inArchive: boolean) => void} */
const changedElsewhere = (keys, inArchive) => (isStillOwner() ? announce(keys, inArchive) : announceNewOwner());

addEventListener("storage", ({ key }) => changedElsewhere(key === null ? null : [key], key === null));
otherTabs.addEventListener("message", (/** @type {MessageEvent} */ { data }) => changedElsewhere(data, true));
// A page that Back brings out of the browser's cache has missed every change.
addEventListener("pageshow", (event) => event.persisted && changedElsewhere(null, true));
// Other tabs may be another owner's, and with storage full no write would tell them.
if (IS_MEMBER) otherTabs.postMessage([]);
