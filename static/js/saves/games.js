/** All the saved games. What is unfinished, met lately or on the daily's board is read from them, never kept apart. */

import { isBegun, isRecord } from "./record.js";
import { store } from "./store.js";

/** @typedef {import("./record.js").GameRecord} GameRecord */
/** @typedef {{code: string, context: string}} GameKey */

// As many as fit in an address with room to spare.
const MET_LATELY = 150;

/** @param {GameKey} game */
export const gameName = ({ code, context }) => `game:${code}:${context}`;

/**
 * @param {GameKey} game
 * @returns {GameRecord | null}
 */
export function savedGame(game) {
  const record = store.read(gameName(game));
  return isRecord(record) ? record : null;
}

/**
 * The readable ones, latest played first.
 * @returns {GameRecord[]}
 */
export function savedGames() {
  const records = store.names("game:").map((name) => store.read(name));
  return records.filter((record) => isRecord(record)).sort((a, b) => b.updatedAt - a.updatedAt);
}

/** @returns {GameKey[]} */
export function unreadableGames() {
  const keys = store.names("game:").map((name) => {
    const [, code, ...context] = name.split(":");
    return { code, context: context.join(":") };
  });
  return keys.filter((game) => !savedGame(game));
}

/** @param {GameRecord} record */
export const isUnfinished = (record) => isBegun(record) && !record.finished;

/**
 * Fingerprints, oldest first.
 * @param {string} kind
 * @param {string} preset
 */
export function metLately(kind, preset, all = savedGames()) {
  const games = all.filter((game) => game.kind === kind && game.preset === preset);
  return [...new Set(games.map((game) => game.fingerprint))].slice(0, MET_LATELY).reverse();
}

/** @param {GameKey} game */
export function gamePath({ code, context }) {
  const [place, ...rest] = context.split(":");
  const parts = { daily: [place, ...rest], level: [place, ...rest, code], practice: [place, code] }[place];
  return `/${(Array.isArray(parts) ? parts : ["p", code]).map(encodeURIComponent).join("/")}/`;
}
