/** Saves and finds training records. Every search has a limit, so a long history costs no more than a short one. */

import { FORMAT, isTraining } from "../saves/documents.js";
import { randomId } from "../saves/record.js";
import { store } from "../saves/store.js";
import { positionKey } from "../saves/tags.js";
import { today } from "../saves/today.js";

/** @typedef {import("../saves/documents.js").DrillPosition} DrillPosition */
/** @typedef {import("../saves/documents.js").TrainingRecord} TrainingRecord */

const MOST_POSITIONS = 5;

/**
 * Safe to repeat: a solve's first summary stands.
 * @param {import("../saves/documents.js").Result} result
 * @param {Pick<TrainingRecord, "tries" | "positions">} summary
 */
export async function saveSummary({ attempt: id, kind, finishedAt: at, finishedOn: on }, { tries, positions }) {
  if (await hasSummary(id)) return;
  const record = { format: FORMAT, id, source: "review", kind, at, on, tries };
  // To localStorage first, like a finish, so that a blocked archive does not leave it unsaved.
  store.write(`training:${id}`, { ...record, positions: positions.slice(0, MOST_POSITIONS) });
}

/** @param {string} attempt */
export const hasSummary = async (attempt) => isTraining(await store.load(`training:${attempt}`));

/**
 * Only a day's first answer to a position is saved, so a reload or a second tab adds nothing.
 * @param {{kind: string, technique: string, position: DrillPosition, turn?: number}} drill
 * @param {boolean} isRight
 */
export async function saveAnswer({ kind, technique, position, turn }, isRight) {
  const [last] = await answersTo(position, 1);
  if (last?.on === today()) return;
  const id = randomId();
  const answer = { tries: { [technique]: isRight }, positions: [position], turn };
  // To localStorage first, since the player may leave the page at once.
  store.write(`training:${id}`, { format: FORMAT, id, source: "drill", kind, at: Date.now(), on: today(), ...answer });
}

/** @type {(tag: string, limit: number) => Promise<TrainingRecord[]>} latest first */
const latest = async (tag, limit) => (await store.find(`${tag}:`, limit)).map(({ value }) => value).filter(isTraining);

/** @type {(kind: string, technique: string, limit: number) => Promise<TrainingRecord[]>} */
export const recordsOfTries = (kind, technique, limit) => latest(`try:${kind}:${technique}`, limit);

/** @type {(position: DrillPosition, limit: number) => Promise<TrainingRecord[]>} */
export const answersTo = (position, limit) => latest(`answer:${positionKey(position)}`, limit);

/** @param {number} limit */
export const missedDrills = (limit) => latest("missed", limit);

/** @param {number} limit */
export const summariesWithPositions = (limit) => latest("turning-points", limit);
