/** What results add up to. It is computed from them and never counted up, so no retry or second device can spoil it. */

import { DAY } from "../lib/time.js";

/** @typedef {import("./documents.js").Result} Result */
/** @typedef {Pick<Result, "attempt" | "code" | "context" | "finishedAt">} Finish */

/**
 * The same 24 puzzles come round again in this series, so each date's is a puzzle of its own.
 * @param {string} context
 */
export const isRotation = (context) => context.startsWith("daily:4x4:");

export const ORIGINALS = "originals";

/**
 * What a time is compared within: a preset, the originals of the Daily 4×4 and practice, or "" for nothing.
 * @param {Pick<Result, "context" | "preset">} result
 */
export const levelOf = ({ context, preset }) => (context === "practice" || isRotation(context) ? ORIGINALS : preset);

/** @param {string} context */
export const dateOfDaily = (context) => context.match(/^daily:[^:]*:(.*)/)?.[1] ?? null;

/** @type {(one: Finish, other: Finish) => number} */
const byTime = (one, other) =>
  one.finishedAt - other.finishedAt || Number(one.attempt > other.attempt) - Number(one.attempt < other.attempt);

/**
 * The earliest finish of a game's puzzle. Every later one is a repeat.
 * @template {Finish} T
 * @param {{code: string, context: string}} game
 * @param {T[]} finishes
 * @returns {T | undefined}
 */
export function solveOf({ code, context }, finishes) {
  const same = finishes.filter((each) => each.code === code && (!isRotation(context) || each.context === context));
  return same.sort(byTime)[0];
}

/**
 * @template {Finish} T
 * @param {T[]} finishes
 * @returns {T[]} those that are not repeats, oldest first
 */
export function solvesAmong(finishes) {
  const met = new Set();
  return finishes.toSorted(byTime).filter(({ code, context }) => {
    const isNew = !met.has(isRotation(context) ? `${code} ${context}` : code);
    met.add(code).add(`${code} ${context}`);
    return isNew;
  });
}

/**
 * The date that a result earns for the streak, if it is a daily that was begun on its own date.
 * @param {Pick<Result, "context" | "startedOn">} result
 */
export const streakDayOf = ({ context, startedOn }) => (dateOfDaily(context) === startedOn ? startedOn : null);

/**
 * @param {Iterable<string>} days those earned
 * @param {string} today
 */
export function streakOf(days, today) {
  const earned = new Set([...days].map((day) => Date.parse(day) / DAY));
  const now = Date.parse(today) / DAY;
  const streak = { current: 0, best: 0, hasToday: earned.has(now) };
  for (const first of earned) {
    if (earned.has(first - 1) || Number.isNaN(first)) continue;
    let last = first;
    while (earned.has(last + 1)) last++;
    streak.best = Math.max(streak.best, last - first + 1);
    // Today's daily can still be played; and after a flight west, the last one solved can be tomorrow's.
    if (first <= now + 1 && last >= now - 1) streak.current = Math.max(streak.current, last - first + 1);
  }
  return streak;
}
