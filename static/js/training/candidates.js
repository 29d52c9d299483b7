/** Reads what a round can be dealt from. */

import { positionKey } from "../saves/tags.js";
import { answersTo, missedDrills, summariesWithPositions } from "./records.js";
import { ANSWERS_READ, dueDay, nextTurn } from "./schedule.js";

/** @typedef {import("./dealing.js").Item} Item */

// Older misses and turning points drop out, so that a break leaves no backlog.
const MISSES_READ = 40;
const SUMMARIES_READ = 10;

/**
 * @param {string} today
 * @returns {Promise<Item[]>} the missed positions that are due, longest waiting first
 */
export async function duePositions(today) {
  const missed = await withAnswers(await missedDrills(MISSES_READ), ANSWERS_READ);
  return missed
    .flatMap(({ item, answers }) => {
      const due = dueDay(answers);
      return due && due <= today ? [{ due, item: { ...item, turn: nextTurn(answers) } }] : [];
    })
    .sort((one, other) => one.due.localeCompare(other.due))
    .map(({ item }) => ({ ...item, origin: "missed" }));
}

/** @returns {Promise<Item[]>} the player's turning points that they have not tried again, latest solve first */
export async function ownPositions() {
  const own = await withAnswers(await summariesWithPositions(SUMMARIES_READ), 1);
  return own.filter(({ answers }) => !answers.length).map(({ item }) => ({ ...item, origin: "own" }));
}

/**
 * Each of the records' positions once.
 * @param {import("../saves/documents.js").TrainingRecord[]} records
 * @param {number} limit
 */
function withAnswers(records, limit) {
  const items = records.flatMap(({ kind, positions }) =>
    positions.map((position) => ({ kind, technique: position.technique, position })),
  );
  const distinct = new Map(items.map((item) => [positionKey(item.position), item]));
  return Promise.all(
    [...distinct.values()].map(async (item) => ({ item, answers: await answersTo(item.position, limit) })),
  );
}
