/** Everything on the stats page, from a guest's results or a member's alike. */

import { levelOf, ORIGINALS, solvesAmong, streakDayOf, streakOf } from "../../saves/solves.js";
import { activityOf } from "./activity.js";

/** @typedef {import("../../saves/documents.js").Result} Result */
/** @typedef {{slug: string, name: string, presets: [slug: string, label: string][]}} Kind */

const ORIGINALS_LABEL = "Daily 4×4 and practice";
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
    daysPlayed: new Set(solves.map((solve) => solve.finishedOn)).size,
    activity: activityOf(solves, today),
    untried: kinds.filter(({ slug }) => !solves.some((solve) => solve.kind === slug)),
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
  const labels = new Map([[ORIGINALS, ORIGINALS_LABEL], ...kind.presets]);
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
    isOriginals: label === ORIGINALS_LABEL,
    count: solves.length,
    best: clocks.reduce((least, clock) => Math.min(least, clock), Infinity),
    median: median(clocks),
    trend: trendOf(clocks),
    untilTrend: Math.max(0, 2 * FEWEST_COMPARED - clocks.length),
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
