import { keptBoards, spares } from "../offline/kept.js";
import { visit } from "../page.js";
import { Failure, request, TIMEOUT } from "../request.js";
import { metLately } from "../saves/games.js";

const PATIENCE_WITH_A_SPARE = 3000;
const NONE_LEFT = "The server could not be reached, and no new puzzle of this level is kept for offline play.";

/** @type {(level: {kind: string, preset: string}, met: string[]) => string} */
export const dealPath = ({ kind, preset }, met) => `/${kind}/deal/${preset}/?met=${met.join(".")}`;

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
