/** One owner's cache of one version. A page goes in only if it is of that version, and only after its files. */

import { STATIC_PATH } from "../lib/page.js";
import { Failure, TIMEOUT } from "../lib/request.js";
import { OWNER } from "../saves/owner.js";
import { cacheNames, forgetKept } from "./cached-boards.js";
import { lull } from "./idle.js";

/**
 * What the offline page lists, from play/offline/views.py.
 * @typedef {object} Plan
 * @property {string[]} files
 * @property {string[]} pages
 * @property {Record<string, string>} dated for an address without a day, the one with `{day}`
 * @property {Record<string, Record<string, string | null>>} after by kind and preset, the one that unlocks it
 */
/** @typedef {{url: string, text: string, headers: Headers}} Page */

const NAME = `orderfern:${OWNER}:${STATIC_PATH.split("/").at(-2)}`;
const OFFLINE_PAGE = "/offline/";
const FILES_AT_ONCE = 3;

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
  await lull();
  const signal = AbortSignal.timeout(TIMEOUT);
  const response = await fetch(path, { cache, signal, credentials: "omit", priority: "low" });
  const { url, status, headers } = response;
  const text = await response.text();
  if (status === 404) return null;
  if (response.ok && text.includes(STATIC_PATH)) return { url, text, headers };
  if (cache !== "no-store") return fetchPage(path);
  throw new Failure(status);
}

export class Shelf {
  /**
   * @param {Cache} cache
   * @param {Plan} plan
   * @param {readonly Request[]} keys
   */
  constructor(cache, plan, keys) {
    this.cache = cache;
    this.plan = plan;
    this.listed = new Map([[NAME, keys]]);
    this.held = new Set(keys.map(({ url }) => url));
    this.unwanted = new Set(this.held);
    this.unwanted.delete(address(OFFLINE_PAGE));
  }

  /** Fails in a tab that a deploy has left behind, which so makes no cache. */
  static async open() {
    const kept = await (await caches.match(OFFLINE_PAGE, { cacheName: NAME, ignoreVary: true }))?.text();
    const fetched = kept ? null : await fetchPage(OFFLINE_PAGE);
    const plan = embeddedIn(kept ?? fetched?.text ?? "", "plan");
    if (!plan) throw new Failure(404);
    const cache = await caches.open(NAME);
    const shelf = new Shelf(cache, plan, await cache.keys());
    if (fetched) {
      await shelf.put(OFFLINE_PAGE, fetched);
      // However many deploys go unfinished, only the last whole cache and the latest stay beside this one.
      const between = (await cacheNames()).slice(1, -2);
      await forgetKept((name) => between.includes(name));
    }
    return shelf;
  }

  /**
   * Saves it from `tidy`.
   * @param {string} path
   * @returns {boolean} whether it has yet to be kept
   */
  want(path) {
    this.unwanted.delete(address(path));
    return !this.held.has(address(path));
  }

  /**
   * A few at a time: asking for all at once stalls the first moves, and one failure would lose them all.
   * @param {string[]} files
   */
  async keepFiles(files) {
    const missing = files.map((file) => STATIC_PATH + file).filter((path) => this.want(path));
    const keepInTurn = async () => {
      for (let path = missing.shift(); path; path = missing.shift()) {
        await lull();
        await this.cache.add(new Request(path, { priority: "low" }));
      }
    };
    await Promise.all(Array.from({ length: FILES_AT_ONCE }, keepInTurn));
  }

  /**
   * @param {string} path
   * @param {Page} page
   */
  async put(path, page) {
    const headers = new Headers(page.headers);
    for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
    const { kind, preset, context, fingerprint } = embeddedIn(page.text, "board-data") ?? {};
    const label = kind ? { headers: { Board: JSON.stringify({ kind, preset, context, fingerprint }) } } : {};
    await this.cache.put(new Request(path, label), new Response(page.text, { headers }));
    this.held.add(address(path));
    this.want(path);
  }

  /** Once all that is wanted is here, drops the rest, and the caches of other versions and owners. */
  async tidy() {
    await Promise.all([...this.unwanted].map((url) => this.cache.delete(url)));
    // Fetching a page proves that this version is still the server's.
    if ((await cacheNames()).length > 1 && (await fetchPage(OFFLINE_PAGE))) await forgetKept((name) => name !== NAME);
  }
}
