/** What is saved beside a game's record, and how to tell that a document has changed. docs/saves.md describes them. */

import { DEEDS } from "./history.js";
import { clockAtLastMove, isCount, isDay, isListOf, isRecord, lineCount } from "./record.js";

/** @typedef {import("./record.js").GameRecord} GameRecord */
/** @typedef {{code: string, context: string}} GameKey */

export const FORMAT = 1;

/**
 * A finish. It outlives its game, which "Play again" replaces.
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
 * @typedef {object} SolveLog
 * @property {number} format
 * @property {string} attempt
 * @property {string} code
 * @property {number[]} base
 * @property {number} folded
 * @property {number[][]} lines each is the clock, the deed's number, and a slot, before and after for each change
 * @property {number[]} [joins] as in the record
 * @property {GameRecord["help"]} help
 */

/**
 * A board to drill. `entries` and `aim` are written as in a drill's address.
 * @typedef {{code: string, entries: string, aim: string, technique: string}} DrillPosition
 */

/**
 * A review's summary, or a drill's answer. It never changes.
 * @typedef {object} TrainingRecord
 * @property {number} format
 * @property {string} id a summary has its solve's attempt
 * @property {"review" | "drill"} source
 * @property {string} kind
 * @property {number} at
 * @property {string} on
 * @property {Record<string, boolean>} tries whether each technique went well
 * @property {DrillPosition[]} positions
 * @property {number} [turn] the version in which a drill showed its position
 */

/**
 * @typedef {object} SavedSettings
 * @property {number} format
 * @property {Record<string, boolean | number | string>} values
 * @property {number} updatedAt
 * @property {Record<string, number>} [chosenAt] for each setting that was chosen at another time than `updatedAt`
 */

/**
 * Another record of a game. It is stored beside the game until the two can be merged or the player chooses.
 * @typedef {object} Rival
 * @property {GameRecord} record
 * @property {number} [revision] if it is the account's
 * @property {"guest" | "file" | "tab"} [source] if it is not
 * @property {string} [faulty] the gist of this browser's record, if the server found that one faulty
 */

/**
 * The documents that pile up as someone plays. Each one's name starts with one of these and a colon. They are in the
 * order of sending: no device should meet a replay before it knows that the old attempt was solved.
 */
export const COLLECTIONS = ["result", "game", "training", "log"];

/** @param {string} name */
export const collectionOf = (name) => COLLECTIONS.find((collection) => name.startsWith(`${collection}:`));

/**
 * Unlike a game, such a document is complete when it is first written.
 * @param {string} name
 */
export const isHistory = (name) => (collectionOf(name) ?? "game") !== "game";

/**
 * Whether a member's document of this name goes to the account.
 * @param {string} name
 */
export const isSynced = (name) => name === "settings" || collectionOf(name) !== undefined;

/** @param {GameKey} game */
export const gameName = ({ code, context }) => `game:${code}:${context}`;

/**
 * @param {string} name
 * @returns {GameKey}
 */
export function gameKey(name) {
  const [, code, ...context] = name.split(":");
  return { code, context: context.join(":") };
}

/** @param {string} game */
export const accountRivalName = (game) => `rival:account:${game}`;

/** @param {Rival} rival */
export const rivalName = ({ record, revision }) =>
  revision ? accountRivalName(gameName(record)) : `rival:${gistOf(record)}:${gameName(record)}`;

/**
 * @param {string | null | undefined} text
 * @returns {any} null if there is nothing, or nothing that parses
 */
export function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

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

/**
 * @param {any} value
 * @returns {value is SolveLog}
 */
export const isLog = (value) =>
  value?.format === FORMAT &&
  typeof value.attempt === "string" &&
  Array.isArray(value.lines) &&
  isListOf(value.help, (help) => typeof help?.name === "string");

/**
 * @param {any} value
 * @returns {value is TrainingRecord}
 */
export const isTraining = (value) =>
  value?.format === FORMAT &&
  typeof value.id === "string" &&
  isCount(value.at) &&
  isDay(value.on) &&
  value.tries instanceof Object &&
  isListOf(value.positions, (position) => typeof position?.entries === "string");

/**
 * @param {any} value
 * @returns {value is SavedSettings}
 */
export const isSettings = (value) =>
  value?.format === FORMAT && Number.isSafeInteger(value.updatedAt) && value.values instanceof Object;

/**
 * @param {GameRecord} record
 * @param {NonNullable<GameRecord["finished"]>} finished
 * @returns {Result}
 */
export function resultOf({ attempt, code, context, kind, preset, base, clock, help, startedOn }, finished) {
  const dates = { startedOn: startedOn ?? finished.on, finishedOn: finished.on, finishedAt: finished.at };
  const solve = { entries: base, clock, assisted: help.length > 0 };
  return { format: FORMAT, attempt, code, context, kind, preset, ...solve, ...dates };
}

/**
 * Flat lists take a third of the room of a record's lines, and logs are most of a long history.
 * @param {GameRecord} record before its finish folds it
 * @returns {SolveLog}
 */
export function logOf({ attempt, code, base, folded, log, joins, help }) {
  const lines = log.map(({ at, deed, changes }) => [at, DEEDS.indexOf(deed), ...changes.flat()]);
  return { format: FORMAT, attempt, code, base, folded, lines, help, ...(joins && { joins }) };
}

/**
 * FNV-1a, since `crypto.subtle` is missing on plain http.
 * @param {unknown} value
 */
export function hash(value) {
  let sum = 0x811c9dc5;
  for (const character of JSON.stringify(value)) sum = Math.imul(sum ^ character.charCodeAt(0), 0x01000193);
  return (sum >>> 0).toString(36);
}

/**
 * A short digest, which changes with anything that the player does in a game, but not with its running clock.
 * @param {GameRecord} record
 */
export function gistOf(record) {
  const { attempt, base, log, help, startedOn, finished, removedAt } = record;
  const lines = log.map((line) => [line.at, line.deed, line.changes]);
  const helps = help.map(({ id }) => id).sort();
  const parts = [attempt, base, lines, helps, startedOn, finished?.at, ...(removedAt ? [removedAt] : [])];
  return `${lineCount(record)}.${help.length}.${hash(parts)}`;
}

/**
 * @param {string} name of a game, a result, a log, a training record or the settings
 * @param {any} value
 * @returns {string | null} null if the value cannot be read
 */
export function gistFor(name, value) {
  if (name.startsWith("game:")) return isRecord(value) ? gistOf(value) : null;
  if (name.startsWith("result:")) return isResult(value) ? `${value.assisted}` : null;
  if (name.startsWith("log:")) return isLog(value) ? "log" : null;
  if (name.startsWith("training:")) return isTraining(value) ? "training" : null;
  if (!isSettings(value)) return null;
  return hash([value.updatedAt, Object.entries(value.values).sort(), ...Object.entries(value.chosenAt ?? {}).sort()]);
}

/**
 * The server refuses any request whose revision is outside this range.
 * @param {any} value
 */
export const isRevision = (value) => isCount(value) && value < 1e14;

/** @type {(name: string, value: any) => boolean} */
export const isReceipt = (name, value) =>
  value?.format === FORMAT && (!name.startsWith("game:") || isRevision(value.revision));

/**
 * A document is unsent if it differs from its receipt, so there is no flag that a write could forget to set.
 * @param {string} name
 * @param {any} value
 * @param {any} receipt
 */
export function isUnsent(name, value, receipt) {
  if (!isReceipt(name, receipt)) return true;
  const gist = gistFor(name, value);
  if (gist === null || gist !== receipt.gist) return true;
  return name.startsWith("game:") && clockAtLastMove(value) > receipt.clock;
}
