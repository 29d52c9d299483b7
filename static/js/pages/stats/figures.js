/** Everything on the stats page, from a guest's results or a member's alike. */

import { DAY } from "../../lib/time.js";
import { levelOf, ORIGINALS, solvesAmong, streakDayOf, streakOf } from "../../saves/solves.js";

/** @typedef {import("../../saves/documents.js").Result} Result */
/** @typedef {{slug: string, name: string, presets: [slug: string, label: string][]}} Kind */

export const WEEKS = 26;
const CHARTED = 30;
// The trend sets the latest solves against as many before them.
const FEWEST_COMPARED = 3;
const MOST_COMPARED = 10;

/**
 * @param {Result[]} results
 * @param {Kind[]} kinds
 * @param {string} today
 */
export function summarise(results, kinds, today) {
  const solves = solvesAmong(results);
  return {
    solves: solves.length,
    repeats: results.length - solves.length,
    assisted: solves.filter((solve) => solve.assisted).length,
    played: solves.reduce((sum, solve) => sum + solve.clock, 0),
    // A repeat can still earn its day.
    streak: streakOf(
      results.flatMap((result) => streakDayOf(result) ?? []),
      today,
    ),
    year: lastYear(solves, today),
    kinds: kinds.flatMap((kind) => {
      const own = solves.filter((solve) => solve.kind === kind.slug);
      return own.length ? [kindFigures(kind, own)] : [];
    }),
  };
}

/**
 * @param {Kind} kind
 * @param {Result[]} solves oldest first
 */
function kindFigures(kind, solves) {
  const labels = new Map([[ORIGINALS, "Daily 4×4 and practice"], ...kind.presets]);
  /** @type {Map<string, Result[]>} */
  const byLevel = new Map([...labels.values()].map((label) => [label, []]));
  for (const solve of solves) byLevel.get(labels.get(levelOf(solve)) ?? "")?.push(solve);
  const levels = [...byLevel].flatMap(([label, own]) => (own.length ? [levelFigures(label, own)] : []));
  // Puzzles from elsewhere are of sizes and levels too mixed to time.
  return { kind, levels, others: levels.reduce((left, level) => left - level.count, solves.length) };
}

/**
 * @param {string} label
 * @param {Result[]} solves oldest first
 */
function levelFigures(label, solves) {
  const unassisted = solves.filter((solve) => !solve.assisted);
  const clocks = unassisted.map((solve) => solve.clock);
  const assisted = solves.filter((solve) => solve.assisted).map((solve) => solve.clock);
  return {
    label,
    count: solves.length,
    best: clocks.reduce((least, clock) => Math.min(least, clock), Infinity),
    median: median(clocks),
    trend: trendOf(clocks),
    charted: unassisted.slice(-CHARTED),
    assisted: assisted.length,
    assistedMedian: median(assisted),
  };
}

/** @param {number[]} values */
function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/**
 * @param {number[]} clocks
 * @returns {{compared: number, percent: number} | null} how much less time the latest took; below zero if more
 */
function trendOf(clocks) {
  const compared = Math.min(Math.floor(clocks.length / 2), MOST_COMPARED);
  if (compared < FEWEST_COMPARED) return null;
  const [before, lately] = [median(clocks.slice(-2 * compared, -compared)), median(clocks.slice(-compared))];
  return { compared, percent: before ? Math.round((100 * (before - lately)) / before) : 0 };
}

/**
 * Each day from a Monday, in two halves that stand side by side or, on a phone, stacked.
 * @param {Result[]} solves
 * @param {string} today
 */
function lastYear(solves, today) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { finishedOn } of solves) counts.set(finishedOn, (counts.get(finishedOn) ?? 0) + 1);
  const nextMonday = Date.parse(today) + (7 - ((new Date(today).getUTCDay() + 6) % 7)) * DAY;
  return [2 * WEEKS, WEEKS].map((weeksBack) =>
    Array.from({ length: 7 * WEEKS }, (_, index) => {
      const day = new Date(nextMonday + (index - 7 * weeksBack) * DAY).toJSON().slice(0, 10);
      return { day, solves: counts.get(day) ?? 0, week: Math.floor(index / 7), weekday: index % 7 };
    }).filter(({ day, solves }) => day <= today || solves),
  );
}
