/** Chooses a round. Nothing here is random, so the same records always give the same one. */

import { standingOf } from "./standings.js";

/**
 * @typedef {object} Technique
 * @property {string} kind
 * @property {string} slug
 * @property {number} level its place among its kind's levels, from 0
 * @property {number} order its place among its kind's lessons
 * @property {boolean[]} tries the player's latest
 */

/**
 * One position of a round.
 * @typedef {object} Item
 * @property {string} kind
 * @property {string} technique
 * @property {"missed" | "own" | "new" | "practice"} origin
 * @property {import("../saves/documents.js").DrillPosition} [position] unless any drill of the technique will do
 * @property {number} [turn] the version to show it in
 * @property {string} [address] of its drill, once the server has given one
 * @property {"right" | "missed" | "skipped"} [outcome]
 */

export const ROUND_LENGTH = 5;
/** Each leaves room for what follows it, so a round always ends with a drill. */
const MOST_MISSED = 3;
const MOST_POSITIONS = 4;
const MOST_TECHNIQUES = 3;
const MOST_OF_A_GAME = 2;

/**
 * @param {Technique[]} techniques of every kind
 * @param {{due: Item[], own: Item[]}} candidates
 * @param {string} [firstKind] for a player with no history
 * @returns {Item[]}
 */
export function deal(techniques, { due, own }, firstKind) {
  const played = new Set([...techniques.filter(({ tries }) => tries.length), ...due, ...own].map(({ kind }) => kind));
  if (!played.size) played.add((techniques.find(({ kind }) => kind === firstKind) ?? techniques[0]).kind);
  /** @type {(levelsAhead: number) => Technique[]} */
  const within = (levelsAhead) =>
    techniques.filter(({ kind, level }) => played.has(kind) && level <= levelReached(techniques, kind) + levelsAhead);

  // A position that the player has already faced may be a level above their drills.
  const fair = within(1);
  const isFair = (/** @type {Item} */ item) => fair.some((each) => isOf(item, each));
  const isSettled = (/** @type {Item} */ item) => Number(fair.some((each) => isOf(item, each) && isKnown(each)));
  const weakestFirst = own.filter(isFair).sort((one, other) => isSettled(one) - isSettled(other));
  const positions = [...due.filter(isFair).slice(0, MOST_MISSED), ...fewOfEachGame(weakestFirst)].slice(
    0,
    MOST_POSITIONS,
  );
  return [...positions, ...drills(within(0), ROUND_LENGTH - positions.length)];
}

/**
 * One game's boards are much alike, and a later one shows an earlier one's answer.
 * @param {Item[]} items
 */
function fewOfEachGame(items) {
  const codes = items.map(({ position }) => position?.code);
  return items.filter(
    (_, index) => codes.slice(0, index).filter((code) => code === codes[index]).length < MOST_OF_A_GAME,
  );
}

/** @type {(item: Item, technique: Technique) => boolean} */
export const isOf = (item, { kind, slug }) => item.kind === kind && item.technique === slug;

/** @param {Technique} technique */
const isKnown = ({ tries }) => ["steady", "fluent"].includes(standingOf(tries));

/**
 * A level is reached by a good try at one of its techniques, or by being steady in all of the level before.
 * @param {Technique[]} techniques
 * @param {string} kind
 */
function levelReached(techniques, kind) {
  const course = techniques.filter((each) => each.kind === kind);
  const shown = Math.max(0, ...course.filter(({ tries }) => tries.includes(true)).map(({ level }) => level));
  return shown + Number(course.filter(({ level }) => level === shown).every(isKnown));
}

/**
 * @param {Technique[]} techniques
 * @param {number} count
 * @returns {Item[]}
 */
function drills(techniques, count) {
  const weakest = [...techniques].sort(weakerFirst).slice(0, Math.min(count, MOST_TECHNIQUES));
  return Array.from({ length: count }, (_, index) => {
    const { kind, slug, tries } = weakest[Math.floor((index * weakest.length) / count)];
    return { kind, technique: slug, origin: tries.length ? "practice" : "new" };
  });
}

/**
 * What is not yet steady comes first: the most missed, and then in the lessons' order. Of the rest, the hardest does.
 * @type {(one: Technique, other: Technique) => number}
 */
function weakerFirst(one, other) {
  const misses = (/** @type {Technique} */ { tries }) => tries.filter((isGood) => !isGood).length;
  const byKnown = Number(isKnown(one)) - Number(isKnown(other));
  if (byKnown || !isKnown(one)) return byKnown || misses(other) - misses(one) || one.order - other.order;
  const good = (/** @type {Technique} */ each) => each.tries.length - misses(each);
  return good(one) - good(other) || other.order - one.order;
}
