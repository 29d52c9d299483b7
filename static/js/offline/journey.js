/** The levels that the player has taken along. Each is a mark in this browser, and prefetching keeps it stocked. */

import { store } from "../saves/store.js";

/** @typedef {{kind: string, preset: string}} Level */

export const BOARDS_TAKEN_ALONG = 20;

/** @param {Level} level */
const nameOf = ({ kind, preset }) => `along:${kind}:${preset}`;

/** @returns {Level[]} */
export function levelsTakenAlong() {
  const names = store.localNames("along:").sort();
  return names.map((name) => name.split(":")).map(([, kind, preset]) => ({ kind, preset }));
}

/** @param {Level} level */
export const isTakenAlong = (level) => store.text(nameOf(level)) !== null;

/** @param {Level} level */
export const takeAlong = (level) => store.write(nameOf(level), true);

/** @param {Level} level */
export const putBack = (level) => store.remove(nameOf(level));
