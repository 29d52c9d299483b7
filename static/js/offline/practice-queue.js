import { DAY } from "../lib/time.js";
import { gamePath, latestOfCode } from "../saves/games.js";
import { today } from "../saves/today.js";

/**
 * The originals in the order to practise them: those never played, at random but the cached ones first, and then the
 * one played longest ago. Today's daily is left out.
 * @param {string[]} originals
 * @param {import("./cached-boards.js").CachedBoard[]} cached
 * @returns {Promise<import("../saves/games.js").GameKey[]>}
 */
export async function practiceQueue(originals, cached) {
  const daily = originals[(Date.parse(today()) / DAY) % originals.length];
  const open = originals.filter((code) => code !== daily);
  const games = (await Promise.all(open.map(latestOfCode))).flatMap((game) => game ?? []);
  const played = games.sort((a, b) => b.updatedAt - a.updatedAt).map((game) => game.code);
  const gameOf = (/** @type {string} */ code) => ({ code, context: "practice" });
  const isCached = (/** @type {string} */ code) => cached.some(({ url }) => url === origin + gamePath(gameOf(code)));
  const fresh = open
    .filter((code) => !played.includes(code))
    .map((code) => ({ code, rank: Math.random() - Number(isCached(code)) }))
    .sort((a, b) => a.rank - b.rank);
  return [...fresh.map(({ code }) => code), ...played.reverse()].map(gameOf);
}
