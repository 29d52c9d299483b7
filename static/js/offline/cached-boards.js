/** What the browser has cached for offline play. docs/offline.md describes it. */

import { hasMet } from "../saves/games.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { settings } from "../saves/settings.js";
import { dateOfDaily } from "../saves/solves.js";
import { today } from "../saves/today.js";

/** @typedef {{kind: string, preset: string, context: string, fingerprint: string, suitsNoWhatIfs?: boolean}} BoardLabel */
/** @typedef {BoardLabel & {url: string, cacheName: string}} CachedBoard */

/** Pages over plain http have no caches, and blocked storage refuses. */
export const cacheNames = async () => (await globalThis.caches?.keys().catch(() => null)) ?? [];

/** @param {string} cacheName */
export const ownerOfCache = (cacheName) => cacheName.split(":")[1];

/**
 * A board's key carries its label, so that listing the boards reads no page.
 * @param {Request} key
 * @returns {BoardLabel | null} null for a file, or a page with no board
 */
const labelOf = (key) => JSON.parse(key.headers.get("Board") ?? "null");

/**
 * @param {Map<string, readonly Request[]>} [listed] keys that the caller already has, since listing a cache is slow
 * @returns {Promise<CachedBoard[]>} those of the newest cache first
 */
export async function cachedBoards(listed) {
  const boards = [];
  for (const cacheName of (await cacheNames()).reverse()) {
    for (const key of listed?.get(cacheName) ?? (await (await caches.open(cacheName)).keys())) {
      const label = labelOf(key);
      if (label) boards.push({ ...label, url: key.url, cacheName });
    }
  }
  return boards;
}

/**
 * The boards that could be dealt at a level, none of them met in any version.
 * @param {CachedBoard[]} boards
 * @param {{kind: string, preset: string}} level
 */
export async function unmetBoards(boards, { kind, preset }) {
  const seen = new Set();
  const { noWhatIfs } = settings();
  const ofLevel = boards.filter((board) => {
    const isOfLevel = board.kind === kind && board.preset === preset && /^(free|level)/.test(board.context);
    return (
      isOfLevel && (board.suitsNoWhatIfs || !noWhatIfs) && !seen.has(board.fingerprint) && seen.add(board.fingerprint)
    );
  });
  const met = await Promise.all(ofLevel.map(({ fingerprint }) => hasMet(fingerprint)));
  return ofLevel.filter((_, index) => !met[index]);
}

/** @param {(cacheName: string) => boolean} [which] if not all */
export async function deleteCaches(which = () => true) {
  await Promise.all((await cacheNames()).filter(which).map((name) => caches.delete(name)));
}

/** Leaves the guest a site that opens offline, without the boards that would tell what the member has played. */
export async function copyCacheToGuest() {
  for (const name of (await cacheNames()).filter((each) => ownerOfCache(each) === OWNER)) {
    const [from, to] = [await caches.open(name), await caches.open(name.replace(OWNER, GUEST))];
    const copy = async (/** @type {Request} */ key) => {
      const label = labelOf(key);
      const isEveryones = !label || (dateOfDaily(label.context) ?? "") >= today();
      const response = isEveryones && (await from.match(key, { ignoreVary: true }));
      if (response) await to.put(key, response);
    };
    await Promise.all((await from.keys()).map(copy));
  }
}
