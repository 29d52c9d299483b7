import { visit } from "../lib/page.js";
import { Failure, request, TIMEOUT } from "../lib/request.js";
import { cachedBoards, unmetBoards } from "../offline/cached-boards.js";
import { dealPath, metLately } from "../saves/games.js";

const TIMEOUT_WHEN_CACHED = 3000;
const NONE_LEFT = "The server could not be reached, and no new puzzle of this level is stored for offline play.";

/** @type {string[]} the fingerprints that the latest deal was to avoid */
let avoided = [];

/**
 * Whether a board that has just opened was dealt though the player had met it, as happens when a bank is used up.
 * @param {{fingerprint: string}} board
 */
export const isDealtAgain = ({ fingerprint }) => avoided.splice(0).includes(fingerprint);

/**
 * Swaps in a puzzle that this player has not met lately: the server's choice, or failing that a cached one.
 * @param {string} kind
 * @param {string} preset
 */
export function deal(kind, preset) {
  return visit(async () => {
    const [[cached], met] = await Promise.all([
      unmetBoards(await cachedBoards(), { kind, preset }),
      metLately(kind, preset),
    ]);
    try {
      const signal = AbortSignal.timeout(cached ? TIMEOUT_WHEN_CACHED : TIMEOUT);
      const page = await request(dealPath({ kind, preset }, met), { signal });
      avoided = met;
      return page;
    } catch (error) {
      const copy = cached && (await caches.match(cached.url, { cacheName: cached.cacheName }));
      if (copy) return { url: cached.url, text: await copy.text() };
      throw error instanceof Failure && !error.status ? new Failure(0, NONE_LEFT) : error;
    }
  });
}
