import { visit } from "../lib/page.js";
import { Failure, request, TIMEOUT } from "../lib/request.js";
import { keptBoards, spares } from "../offline/cached-boards.js";
import { dealPath, metLately } from "../saves/games.js";

const PATIENCE_WITH_A_SPARE = 3000;
const NONE_LEFT = "The server could not be reached, and no new puzzle of this level is kept for offline play.";

/**
 * Swaps in a puzzle that this player has not met lately: the server's choice, or failing that one fetched ahead.
 * @param {string} kind
 * @param {string} preset
 */
export function deal(kind, preset) {
  return visit(async () => {
    const [[spare], met] = await Promise.all([spares(await keptBoards(), { kind, preset }), metLately(kind, preset)]);
    try {
      const signal = AbortSignal.timeout(spare ? PATIENCE_WITH_A_SPARE : TIMEOUT);
      return await request(dealPath({ kind, preset }, met), { signal });
    } catch (error) {
      const copy = spare && (await caches.match(spare.url, { cacheName: spare.cacheName }));
      if (copy) return { url: spare.url, text: await copy.text() };
      throw error instanceof Failure && !error.status ? new Failure(0, NONE_LEFT) : error;
    }
  });
}
