/** The player's latest finishes. They are read by tag, so a long history costs no more than a short one. */

import { savedGame } from "../saves/games.js";
import { finishesOf, resultsTagged } from "../saves/results.js";
import { solveOf } from "../saves/solves.js";
import { store } from "../saves/store.js";

/** @typedef {import("../saves/documents.js").Result} Result */
/** @typedef {{kind?: string, level?: string}} Filter a level is as `levelOf` gives it, and counts only with its kind */
/** @typedef {{result: Result, isRepeat: boolean, hasLogHere: boolean}} ListedSolve */

/**
 * Newest first, and with repeats.
 * @param {number} count
 * @param {Filter} [filter]
 * @returns {Promise<Result[]>}
 */
export async function latestResults(count, { kind = "", level } = {}) {
  const among = kind && level !== undefined ? `${kind}/${level}` : kind;
  return resultsTagged(`latest:${among}:`, count);
}

/**
 * A puzzle of no bank is named by its size, which only its game records.
 * @param {Result} result
 */
async function withSize(result) {
  const game = result.preset ? null : await savedGame(result);
  return game ? { ...result, rows: game.rows, columns: game.columns } : result;
}

/**
 * The same, with what a list says of each.
 * @param {number} count
 * @param {Filter} [filter]
 * @returns {Promise<ListedSolve[]>}
 */
export async function listedSolves(count, filter) {
  const results = await latestResults(count, filter);
  const [logs, finishesByCode, sized] = await Promise.all([
    store.loadTexts(results.map(({ attempt }) => `log:${attempt}`)),
    Promise.all([...new Set(results.map(({ code }) => code))].map(finishesOf)),
    Promise.all(results.map(withSize)),
  ]);
  const finishes = finishesByCode.flat();
  return sized.map((result, index) => ({
    result,
    isRepeat: (solveOf(result, finishes) ?? result).attempt !== result.attempt,
    hasLogHere: logs[index] !== null,
  }));
}
