/** Finished games. A result outlives its game, which "Play again" replaces. */

import { Failure, post } from "../request.js";
import { isCount, isDay, isListOf } from "./record.js";
import { store } from "./store.js";

const FORMAT = 1;

/**
 * @typedef {object} Result
 * @property {number} format
 * @property {string} attempt
 * @property {string} code
 * @property {string} context
 * @property {string} kind
 * @property {string} preset
 * @property {number[]} entries the finished board, for the server to check
 * @property {number} clock
 * @property {boolean} assisted
 * @property {string} startedOn
 * @property {string} finishedOn
 * @property {number} finishedAt
 */

/**
 * @param {any} value
 * @returns {value is Result}
 */
export function isResult(value) {
  return (
    value?.format === FORMAT &&
    [value.attempt, value.code, value.context, value.kind, value.preset].every((text) => typeof text === "string") &&
    [value.clock, value.finishedAt].every(isCount) &&
    [value.startedOn, value.finishedOn].every(isDay) &&
    typeof value.assisted === "boolean" &&
    isListOf(value.entries, isCount)
  );
}

/** @returns {Result[]} */
export function results() {
  return store
    .names("result:")
    .map((name) => store.read(name))
    .filter(isResult);
}

/**
 * The presets that have been solved as levels. A shared link or a daily unlocks nothing.
 * @param {string} kind
 */
export function solvedLevels(kind) {
  const levels = results().filter((result) => result.kind === kind && result.context.startsWith("level:"));
  return new Set(levels.map((result) => result.context.slice("level:".length)));
}

/**
 * Safe to repeat: an attempt has one result, which only help learnt of later can change.
 * @param {import("./record.js").GameRecord} record
 */
export function keepResult({ attempt, code, context, kind, preset, base, clock, help, startedOn, finished }) {
  if (!finished) return;
  const name = `result:${attempt}`;
  const assisted = help.length > 0;
  if (store.text(name) === null) {
    const dates = { startedOn: startedOn ?? finished.on, finishedOn: finished.on, finishedAt: finished.at };
    store.write(name, {
      format: FORMAT,
      attempt,
      code,
      context,
      kind,
      preset,
      entries: base,
      clock,
      assisted,
      ...dates,
    });
    store.write(`unreported:${attempt}`, true);
  } else if (assisted) {
    markAssisted(attempt);
  }
}

/** @param {string} attempt */
export function markAssisted(attempt) {
  const kept = store.read(`result:${attempt}`);
  if (isResult(kept) && !kept.assisted) store.write(`result:${attempt}`, { ...kept, assisted: true });
}

/** @param {import("./games.js").GameKey} game */
export function timesSolved({ code, context }) {
  return results().filter((result) => result.code === code && result.context === context).length;
}

/**
 * Adds a finish to its puzzle's tally; the server counts an attempt once.
 * @param {string} attempt
 * @returns {Promise<string>} markup that compares the time with other players'
 */
export async function reportFinish(attempt) {
  try {
    const reply = await post("/finish/", store.read(`result:${attempt}`));
    store.remove(`unreported:${attempt}`);
    return reply.text;
  } catch (error) {
    // What the server finds faulty would be as faulty next time.
    if (error instanceof Failure && error.status === 400) store.remove(`unreported:${attempt}`);
    throw error;
  }
}

/** Sends the finishes made offline. A failure leaves the rest for the next page. */
export async function reportFinishes() {
  try {
    for (const name of store.names("unreported:")) await reportFinish(name.slice("unreported:".length));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}
