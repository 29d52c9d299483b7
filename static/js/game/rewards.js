/** What a finish has earned, and what to play next. All of it is read from the results, by their tags. */

import { isTakenAlong } from "../offline/journey.js";
import { earnedDays, fastestSolves, finishesOf, solvedDailies, solvedLevels } from "../saves/results.js";
import { settings } from "../saves/settings.js";
import { dateOfDaily, levelOf, solveOf, streakDayOf, streakOf } from "../saves/solves.js";
import { store } from "../saves/store.js";
import { today } from "../saves/today.js";

/** @typedef {import("../saves/documents.js").Result} Result */
/** @typedef {Pick<import("./kind.js").BoardData, "ladder" | "hasLevels" | "afterLadder">} Ladder */
/** @typedef {{isNew: boolean, earlier: number | null}} Best */
/** @typedef {{series?: string, preset?: string}} Suggestion with neither, another like the one just solved */

// A player is a beginner until this many finishes.
const BEGINNER = 12;
const LITTLE_HELP = 4;
const SOLVES_TO_CLIMB = 2;

/**
 * @param {Result} result
 * @param {Ladder} kind
 * @param {string[]} series every daily series
 * @param {number} helpCount
 */
export async function rewardsOf(result, kind, series, helpCount) {
  const [best, streak, unlocked, next] = await Promise.all([
    bestOf(result),
    streakEarnedBy(result),
    unlockedBy(result, kind),
    suggest(result, kind, series, helpCount),
  ]);
  return { best, streak, unlocked, next };
}

/**
 * @param {Result} result
 * @returns {Promise<Best | null>} null for a finish that sets no time
 */
async function bestOf(result) {
  const level = levelOf(result);
  if (!level || result.assisted || solveOf(result, await finishesOf(result.code))?.attempt !== result.attempt)
    return null;
  const other = (await fastestSolves(result.kind, level, 2)).find(({ attempt }) => attempt !== result.attempt);
  return { isNew: !other || result.clock < other.clock, earlier: other?.clock ?? null };
}

/**
 * @param {Result} result
 * @returns {Promise<number>} 0 unless this finish alone has earned its day
 */
async function streakEarnedBy(result) {
  const day = streakDayOf(result);
  const days = day ? await earnedDays() : [];
  return days.filter((each) => each === day).length === 1 ? streakOf(days, today()).current : 0;
}

/** @type {(result: Result, kind: Ladder) => string | undefined} */
const levelAfter = ({ context, preset }, { ladder }) =>
  context.startsWith("level:") ? ladder[ladder.indexOf(preset) + 1] : undefined;

/**
 * @param {Result} result
 * @param {Ladder} kind
 */
async function unlockedBy(result, kind) {
  if (settings().openAllLevels || !levelAfter(result, kind)) return undefined;
  const finishes = await store.namesTagged(`solved:${result.kind}:${result.context}`, 2);
  return finishes.length === 1 ? levelAfter(result, kind) : undefined;
}

/**
 * @param {Result} result
 * @param {Ladder} kind
 * @param {string[]} series
 * @param {number} helpCount
 * @returns {Promise<Suggestion>}
 */
async function suggest(result, kind, series, helpCount) {
  const { context, preset } = result;
  if (context.startsWith("level:")) return { preset: levelAfter(result, kind) ?? kind.afterLadder ?? preset };
  // A level that was met as a daily or a link may still be locked.
  const isLevel = kind.hasLevels && kind.ladder.includes(preset);
  // It may be the only level that there is to play.
  if (isTakenAlong(result) && context === "free" && !isLevel) return { preset };
  const isBeginner = (await store.namesTagged("finish:", BEGINNER)).length < BEGINNER;
  // Someone who solves a harder puzzle with little help is no beginner, however new they are here.
  const isAhead =
    helpCount <= LITTLE_HELP && levelOf(result) === preset && preset !== "" && !kind.ladder.includes(preset);
  if (isBeginner && !isAhead) return { preset: await nextRung(result.kind, kind) };
  if (context === "practice") return {};
  if (dateOfDaily(context)) {
    for (const each of series) if (!(await solvedDailies(`daily:${each}:${today()}`)).size) return { series: each };
  }
  return { preset: preset && !isLevel ? preset : await nextRung(result.kind, kind) };
}

/**
 * The first level that is still to be solved. Without levels, the highest size solved unaided, and then the next.
 * @param {string} slug
 * @param {Ladder} kind
 */
async function nextRung(slug, { ladder, hasLevels }) {
  if (hasLevels) {
    const solved = await solvedLevels(slug);
    return ladder.find((level) => !solved.has(level)) ?? ladder.at(-1);
  }
  const solves = await Promise.all(ladder.map((preset) => fastestSolves(slug, preset, SOLVES_TO_CLIMB)));
  const highest = solves.findLastIndex((each) => each.length);
  const climbs = highest < 0 || solves[highest].length === SOLVES_TO_CLIMB;
  return ladder[highest + Number(climbs)] ?? ladder.at(-1);
}
