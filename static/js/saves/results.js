/** The saved results: how they are found and added. */

import { isResult, resultOf } from "./documents.js";
import { isRecord } from "./record.js";
import { solveOf, streakOf } from "./solves.js";
import { store } from "./store.js";
import { earnedName } from "./tags.js";

/** @typedef {import("./documents.js").Result} Result */
/** @typedef {import("./transaction.js").Transaction} Transaction */

/**
 * The whole history, for the stats and for a file. Other pages ask for less.
 * @returns {Promise<Result[]>}
 */
export async function allResults(from = store) {
  const results = [];
  const damaged = new Set();
  for await (const page of from.pages("result:")) {
    for (const { name, value } of page) isResult(value) ? results.push(value) : damaged.add(name);
  }
  for await (const page of damaged.size ? from.pages("game:") : []) {
    for (const { value: game } of page) {
      if (isRecord(game) && game.finished && damaged.has(`result:${game.attempt}`))
        results.push(resultOf(game, game.finished));
    }
  }
  return results;
}

/** @type {(start: string, limit?: number) => Promise<Result[]>} in the order of their tags */
export const resultsTagged = async (start, limit) =>
  (await store.find(start, limit)).map(({ value }) => value).filter(isResult);

/**
 * In any context.
 * @param {string} code
 */
export const finishesOf = (code) => resultsTagged(`finish:${code}:`);

/**
 * The quickest unassisted solves of a level, quickest first. Repeats are passed over.
 * @param {string} kind
 * @param {string} level
 * @param {number} count
 */
export async function fastestSolves(kind, level, count) {
  for (let limit = count; ; limit *= 4) {
    const found = await resultsTagged(`time:${kind}:${level}:`, limit);
    const firsts = await Promise.all(found.map(async (each) => solveOf(each, await finishesOf(each.code))));
    const solves = found.filter(({ attempt }, index) => attempt === firsts[index]?.attempt);
    if (solves.length >= count || found.length < limit) return solves.slice(0, count);
  }
}

/**
 * The presets that have been solved as levels. A shared link or a daily unlocks nothing.
 * @param {string} kind
 */
export async function solvedLevels(kind) {
  const start = `solved:${kind}:level:`;
  return new Set((await store.tags(start)).map((tag) => tag.slice(start.length)));
}

/**
 * @param {string} start of a daily's context
 * @returns {Promise<Set<string>>} contexts
 */
export async function solvedDailies(start) {
  return new Set((await store.tags(`solved:${start}`)).map((tag) => tag.slice("solved:".length)));
}

/** The date of each finish that counts for the streak. */
export async function earnedDays() {
  const waiting = store.localNames("result:").flatMap((name) => earnedName(store.read(name)) ?? []);
  return [...new Set([...waiting, ...(await store.names("earned:"))])].map((name) => name.split(":")[1]);
}

/** @param {string} today */
export const currentStreak = async (today) => streakOf(await earnedDays(), today).current;

/**
 * Safe to repeat: an attempt has one result, and the only later change to it is to mark it assisted.
 * @param {Transaction} tx
 * @param {Result} result
 */
export function addResult(tx, result) {
  const name = `result:${result.attempt}`;
  if (!isResult(tx.read(name))) tx.write(name, result);
  else if (result.assisted) markAssisted(tx, result.attempt);
}

/**
 * Rebuilds a finished game's result, if that is missing or damaged.
 * @param {Transaction} tx
 * @param {import("./record.js").GameRecord} record
 */
export function saveResultOf(tx, record) {
  if (record.finished) addResult(tx, resultOf(record, record.finished));
}

/**
 * @param {Transaction} tx
 * @param {string} attempt
 */
export function markAssisted(tx, attempt) {
  const stored = tx.read(`result:${attempt}`);
  if (isResult(stored) && !stored.assisted) tx.write(`result:${attempt}`, { ...stored, assisted: true });
}
