/** The browser's storage, kept apart for each owner: the guest, or a member. */

export const OWNER_KEY = "orderfern:owner";
export const GUEST = "guest";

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

const currentOwner = () => stored(OWNER_KEY) ?? GUEST;

/** Fixed for the life of the page, so that one person's board is never saved as another's. */
export const OWNER = currentOwner();

/**
 * What the browser refused to store. It serves until the page is left.
 * @type {Map<string, string>}
 */
const refused = new Map();
export const isAllKept = () => refused.size === 0;

const changes = new EventTarget();

/** @typedef {(name: string | null) => void} Watcher gets the name that changed, or null if any may have */

export class Store {
  #prefix;

  /** @param {string} owner */
  constructor(owner) {
    this.#prefix = `orderfern:${owner}:`;
  }

  /** @param {string} name */
  text(name) {
    return refused.get(this.#prefix + name) ?? stored(this.#prefix + name);
  }

  /**
   * @param {string} name
   * @returns {any} null if there is nothing, or nothing that parses
   */
  read(name) {
    try {
      return JSON.parse(this.text(name) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} value
   * @returns {boolean} whether the browser kept it
   */
  write(name, value) {
    if (currentOwner() !== OWNER) return false;
    const key = this.#prefix + name;
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(key, text);
      refused.delete(key);
    } catch {
      refused.set(key, text);
    }
    announce(key);
    return !refused.has(key);
  }

  /** @param {string} name */
  remove(name) {
    const key = this.#prefix + name;
    refused.delete(key);
    if (stored(key) !== null) localStorage.removeItem(key);
    announce(key);
  }

  /** @param {string} [start] */
  names(start = "") {
    const keys = [...new Set([...storedKeys(), ...refused.keys()])];
    return keys.filter((key) => key.startsWith(this.#prefix + start)).map((key) => key.slice(this.#prefix.length));
  }

  /**
   * Hears of writes from this tab, once the writer has finished, and from every other.
   * @param {Watcher} watcher
   * @param {AbortSignal} [signal]
   */
  watch(watcher, signal) {
    const listener = (/** @type {Event} */ event) => {
      const key = /** @type {CustomEvent<string | null>} */ (event).detail;
      if (key === null || key.startsWith(this.#prefix)) watcher(key?.slice(this.#prefix.length) ?? null);
    };
    changes.addEventListener("change", listener, { signal });
  }
}

export const store = new Store(OWNER);

/** @param {string | null} key */
function announce(key) {
  queueMicrotask(() => changes.dispatchEvent(new CustomEvent("change", { detail: key })));
}

/** @param {string | null} key */
function changedElsewhere(key) {
  if (currentOwner() !== OWNER) return location.reload();
  if (key) refused.delete(key);
  announce(key);
}

addEventListener("storage", (event) => changedElsewhere(event.key));
// A page that Back brings out of the browser's cache has slept through every change.
addEventListener("pageshow", (event) => event.persisted && changedElsewhere(null));
