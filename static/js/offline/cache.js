/** One owner's cache of one version. A page goes in only if it is of that version, and only after its files. */

import { STATIC_PATH } from "../lib/page.js";
import { Failure, TIMEOUT } from "../lib/request.js";
import { OWNER } from "../saves/owner.js";
import { cacheNames, deleteCaches } from "./cached-boards.js";
import { whenIdle } from "./idle.js";

/**
 * What the offline page lists, from play/offline/views.py.
 * @typedef {object} Plan
 * @property {string[]} files
 * @property {string[]} pages
 * @property {string[]} lessons pages that can wait until the boards are cached
 * @property {Record<string, string>} dated for an address without a day, the one with `{day}`
 * @property {Record<string, Record<string, string | null>>} after by kind and preset, the one that unlocks it
 */
/** @typedef {{url: string, text: string, headers: Headers}} Page */

export const CACHE_NAME = `orderfern:${OWNER}:${STATIC_PATH.split("/").at(-2)}`;
const OFFLINE_PAGE = "/offline/";
const FILES_AT_ONCE = 3;

export const registerWorker = () => navigator.serviceWorker.register("/service-worker.js", { updateViaCache: "all" });

/** @param {string} path */
const address = (path) => new URL(path, origin).href;

/** @type {(text: string, id: string) => any} */
export const embeddedIn = (text, id) => JSON.parse(text.match(`<script id="${id}"[^>]*>(.*?)</script>`)?.[1] ?? "null");

/**
 * Asks without cookies, so the reply can hold nothing of anyone's.
 * @param {string} path
 * @param {RequestCache} [cache]
 * @returns {Promise<Page | null>} null if there is no such page
 */
export async function fetchPage(path, cache = "no-store") {
  await whenIdle();
  const signal = AbortSignal.timeout(TIMEOUT);
  const response = await fetch(path, { cache, signal, credentials: "omit", priority: "low" });
  const { url, status, headers } = response;
  const text = await response.text();
  if (status === 404) return null;
  if (response.ok && text.includes(STATIC_PATH)) return { url, text, headers };
  if (cache !== "no-store") return fetchPage(path);
  throw new Failure(status);
}

export class OfflineCache {
  /**
   * @param {Cache} storage
   * @param {Plan} plan
   * @param {readonly Request[]} keys
   */
  constructor(storage, plan, keys) {
    this.storage = storage;
    this.plan = plan;
    this.listed = new Map([[CACHE_NAME, keys]]);
    this.cachedUrls = new Set(keys.map(({ url }) => url));
    this.unwanted = new Set(this.cachedUrls);
    this.unwanted.delete(address(OFFLINE_PAGE));
  }

  /** Fails in a tab of a version that the server no longer has, so that such a tab makes no cache. */
  static async open() {
    const cached = await (await caches.match(OFFLINE_PAGE, { cacheName: CACHE_NAME, ignoreVary: true }))?.text();
    const fetched = cached ? null : await fetchPage(OFFLINE_PAGE);
    const plan = embeddedIn(cached ?? fetched?.text ?? "", "plan");
    if (!plan) throw new Failure(404);
    const storage = await caches.open(CACHE_NAME);
    const cache = new OfflineCache(storage, plan, await storage.keys());
    if (fetched) {
      await cache.put(OFFLINE_PAGE, fetched);
      // However many deploys go unfinished, only the last whole cache and the latest stay beside this one.
      const between = (await cacheNames()).slice(1, -2);
      await deleteCaches((name) => between.includes(name));
    }
    return cache;
  }

  /**
   * Marks a path as wanted, so that `removeUnwanted` leaves it.
   * @param {string} path
   * @returns {boolean} whether it has yet to be cached
   */
  want(path) {
    this.unwanted.delete(address(path));
    return !this.cachedUrls.has(address(path));
  }

  /**
   * A few at a time: asking for all at once stalls the first moves, and one failure would lose them all.
   * @param {string[]} files
   */
  async addFiles(files) {
    const missing = files.map((file) => STATIC_PATH + file).filter((path) => this.want(path));
    const addInTurn = async () => {
      for (let path = missing.shift(); path; path = missing.shift()) {
        await whenIdle();
        await this.storage.add(new Request(path, { priority: "low" }));
      }
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, addInTurn));
  }

  /**
   * @param {string} path
   * @param {Page} page
   */
  async put(path, page) {
    const headers = new Headers(page.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    const { kind, preset, context, fingerprint, suitsNoWhatIfs } = embeddedIn(page.text, "board-data") ?? {};
    const board = { kind, preset, context, fingerprint, suitsNoWhatIfs };
    const label = kind ? { headers: { Board: JSON.stringify(board) } } : {};
    await this.storage.put(new Request(path, label), new Response(page.text, { headers }));
    this.cachedUrls.add(address(path));
    this.want(path);
  }

  /** Once all that is wanted is here, drops the rest, and the caches of other versions and owners. */
  async removeUnwanted() {
    await Promise.all([...this.unwanted].map((url) => this.storage.delete(url)));
    // Fetching a page proves that this version is still the server's.
    if ((await cacheNames()).length > 1 && (await fetchPage(OFFLINE_PAGE)))
      await deleteCaches((name) => name !== CACHE_NAME);
  }
}
