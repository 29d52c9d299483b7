/** The days that the calendar of activity shows. It starts at the first solve, and grows to a year. */

import { DAY } from "../../lib/time.js";

/** @typedef {{day: string, solves: number, isToday: boolean, isToCome: boolean}} Day */

export const HALF_YEAR = 26;
// As many rows as a month's calendar can have.
const MOST_DATED_WEEKS = 6;
const WEEK = 7 * DAY;

/** @param {number} time */
const mondayOf = (time) => time - ((new Date(time).getUTCDay() + 6) % 7) * DAY;

/**
 * @param {{finishedOn: string}[]} solves
 * @param {string} today
 * @returns {{span: "week" | "weeks" | "months" | "year", days: Day[]}} all but a first week begin on a Monday
 */
export function activityOf(solves, today) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { finishedOn } of solves) counts.set(finishedOn, (counts.get(finishedOn) ?? 0) + 1);
  /** @type {(from: number, length: number) => Day[]} */
  const daysFrom = (from, length) =>
    Array.from({ length }, (_, index) => {
      const day = new Date(from + index * DAY).toJSON().slice(0, 10);
      return { day, solves: counts.get(day) ?? 0, isToday: day === today, isToCome: day > today };
    });

  const now = Date.parse(today);
  const first = Math.min(now, ...[...counts.keys()].map((day) => Date.parse(day) || now));
  // After a flight west, the latest solve can be tomorrow's.
  const last = daysFrom(now + DAY, 1)[0].solves ? now + DAY : now;
  if (last - first < WEEK) return { span: "week", days: daysFrom(first, 7) };
  const start = Math.max(mondayOf(first), mondayOf(last) - (2 * HALF_YEAR - 1) * WEEK);
  const weeks = (mondayOf(last) - start) / WEEK + 1;
  if (weeks <= MOST_DATED_WEEKS) return { span: "weeks", days: daysFrom(start, 7 * weeks) };
  if (weeks <= HALF_YEAR) return { span: "months", days: daysFrom(start, 7 * HALF_YEAR) };
  return { span: "year", days: daysFrom(start, (last - start) / DAY + 1) };
}
