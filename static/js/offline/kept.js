/** What the browser has kept for offline play. docs/offline.md describes it. */

import { savedGames } from "../saves/games.js";

/** @typedef {{kind: string, preset: string, context: string, fingerprint: string}} BoardLabel */
/** @typedef {BoardLabel & {url: string, cacheName: string}} KeptBoard */

/** Pages over plain http have no caches, and blocked storage refuses. */
export const cacheNames = async () => (await globalThis.caches?.keys().catch(() => null)) ?? [];

/**
 * A board's key carries its label, so that listing the boards reads no page.
 * @returns {Promise<KeptBoard[]>} those of the newest cache first
 */
export async function keptBoards() {
  const boards = [];
  for (const cacheName of (await cacheNames()).reverse()) {
    for (const { url, headers } of await (await caches.open(cacheName)).keys()) {
      const label = headers.get("Board");
      if (label) boards.push({ ...JSON.parse(label), url, cacheName });
    }
  }
  return boards;
}

/**
 * The boards that could be dealt at a level, none of them met in any version.
 * @param {KeptBoard[]} boards
 * @param {{kind: string, preset: string}} level
 */
export function spares(boards, { kind, preset }, games = savedGames()) {
  const met = new Set(games.map((game) => game.fingerprint));
  return boards.filter((board) => {
    const ofLevel = board.kind === kind && board.preset === preset && /^(free|level)/.test(board.context);
    return ofLevel && !met.has(board.fingerprint) && met.add(board.fingerprint);
  });
}

/** @param {(cacheName: string) => boolean} [which] if not all */
export async function forgetKept(which = () => true) {
  await Promise.all((await cacheNames()).filter(which).map((name) => caches.delete(name)));
}
