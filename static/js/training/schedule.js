/** When a missed position comes back. It follows from the answers alone, so every device agrees. */

import { DAY } from "../lib/time.js";

/** @typedef {import("../saves/documents.js").TrainingRecord} TrainingRecord */

/** The days to wait after a miss, and after each right answer since. One more retires the position. */
const INTERVALS = [1, 3, 7];
/** Versions 1 to 7 of a puzzle turn or mirror it. */
const TURNS = 7;

/** Enough to reach back to the last miss, even if several devices answered on each day. */
export const ANSWERS_READ = 4 * INTERVALS.length;

/**
 * @param {TrainingRecord[]} answers to one position, latest first
 * @returns {string | null} null if it was never missed, or has retired
 */
export function dueDay(answers) {
  const lastMiss = answers.find(({ tries }) => Object.values(tries).includes(false));
  if (!lastMiss) return null;
  const goodDays = new Set(answers.map(({ on }) => on).filter((on) => on > lastMiss.on));
  if (goodDays.size >= INTERVALS.length) return null;
  const since = Math.max(...[lastMiss.on, ...goodDays].map(Date.parse));
  return new Date(since + INTERVALS[goodDays.size] * DAY).toJSON()?.slice(0, 10) ?? null;
}

/**
 * Never the way that it was last seen, nor as it first was.
 * @param {TrainingRecord[]} answers to one position, latest first
 */
export const nextTurn = ([last]) => ((last.turn ?? 0) % TURNS) + 1;
