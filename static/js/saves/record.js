/** The saved form of one game. docs/saves.md describes it. */

import { DEEDS, replay } from "./history.js";
import { dateOfDaily } from "./solves.js";

export const FORMAT = 1;

// A line with its changes takes under 24 characters for each unit counted here, so a record stays under 1 MB.
const LONGEST_LOG = 30_000;

/**
 * What the server says of a board, and a record repeats so that lists need no server.
 * @typedef {object} Label
 * @property {string} code
 * @property {string} context
 * @property {string} kind
 * @property {string} preset "" for a puzzle of no bank
 * @property {string} fingerprint
 * @property {number} [rows] absent from records that have a title
 * @property {number} [columns]
 */

/**
 * @typedef {object} Help
 * @property {string} id
 * @property {string} name
 * @property {number} line how many lines the log had
 * @property {number} [at] the clock
 * @property {boolean} [elsewhere] whether it was taken on another board of this puzzle, to which `line` and `at` refer
 * @property {boolean} [spent] whether it counts against the hint allowance
 * @property {import("./history.js").Move} [wrong] entries that it showed to be wrong
 * @property {string} [technique] what it explained
 */

/**
 * @typedef {object} Progress
 * @property {number} format
 * @property {string} title "" in a new record; older pages call a record without one damaged
 * @property {string} attempt
 * @property {number} [round] how many times the game had been solved when this attempt began
 * @property {number[]} base the entries where `log` starts, without the optional slots until a move uses one
 * @property {number} folded how many lines have been folded into `base`
 * @property {import("./history.js").LogLine[]} log
 * @property {number} clock
 * @property {number} [sinceMove] how much of the clock has run, on this device, since the last move
 * @property {number[]} [joins] the line counts at which the clock took in the time of a board that was dropped
 * @property {Help[]} help
 * @property {string | null} startedOn the player's day at the first move, or a daily's own date if its clock ran then
 * @property {{at: number, on: string} | null} finished
 * @property {number} [removedAt] the count of its lines and help when the player took it off the unfinished list
 * @property {number} createdAt
 * @property {number} updatedAt
 */

/** @typedef {Label & Progress} GameRecord */

export function randomId() {
  // randomUUID is missing on plain http, which is how a phone reaches a laptop.
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {Label} label
 * @param {number} slots
 * @param {number} [round]
 * @returns {GameRecord}
 */
export function newRecord({ code, context, kind, preset, fingerprint, rows, columns }, slots, round = 0) {
  const label = { code, context, kind, preset, fingerprint, rows, columns, title: "" };
  const history = { base: Array(slots).fill(0), folded: 0, log: [], clock: 0, help: [] };
  const dates = { startedOn: null, finished: null, createdAt: Date.now(), updatedAt: Date.now() };
  return { format: FORMAT, attempt: randomId(), round, ...label, ...history, ...dates };
}

/** @param {GameRecord} record */
export const lineCount = (record) => record.folded + record.log.length;

/** @param {GameRecord} record */
export const roundOf = (record) => record.round ?? 0;

/** @param {GameRecord} record */
export const isBegun = (record) => lineCount(record) > 0 || record.help.length > 0;

/** @param {GameRecord} record */
export const isUnfinished = (record) => isBegun(record) && !record.finished;

/** @param {GameRecord} record */
const deedCount = (record) => lineCount(record) + record.help.length;

/**
 * A removed game stays stored, so that its help is not forgotten. Playing on puts it back on the list.
 * @param {GameRecord} record
 */
export const isListed = (record) => isUnfinished(record) && record.removedAt !== deedCount(record);

/** @type {(record: GameRecord) => GameRecord} */
export const removed = (record) => ({ ...record, removedAt: deedCount(record) });

/** @param {GameRecord} record */
export const clockAtLastMove = (record) => Math.max(0, record.clock - (record.sinceMove ?? 0));

/**
 * The time since the last move stays with the device on which it ran.
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
export function forAnotherDevice(record) {
  const { sinceMove: _stays, ...rest } = record;
  return { ...rest, clock: clockAtLastMove(record) };
}

/**
 * Slots that are left out hold 0.
 * @type {(entries: readonly number[], slots: number) => number[]}
 */
export const padded = (entries, slots) => Array.from({ length: slots }, (_, slot) => entries[slot] ?? 0);

/**
 * Whether two records can be of one puzzle. Where a kind has optional slots, they are the second half.
 * @type {(one: GameRecord, other: GameRecord) => boolean}
 */
export const haveSameSlots = ({ base: one }, { base: other }) =>
  [one.length, one.length * 2, one.length / 2].includes(other.length);

/**
 * @param {GameRecord} record
 * @param {number} [lines] after this many lines, if not all
 */
export function entriesOf(record, lines = lineCount(record)) {
  return replay(record.base, record.log.slice(0, lines - record.folded)).entries;
}

/**
 * Applies the oldest lines to `base` and drops them, so they can no longer be undone.
 * @param {GameRecord} record
 * @param {number} lines
 * @returns {GameRecord}
 */
export function fold(record, lines) {
  const folded = record.folded + lines;
  return { ...record, base: entriesOf(record, folded), folded, log: record.log.slice(lines) };
}

/** @param {GameRecord} record */
export function isTooLong(record) {
  return record.log.reduce((size, line) => size + 2 + line.changes.length, 0) > LONGEST_LOG;
}

/**
 * Whether `later` holds all that was done in `earlier`.
 * @param {GameRecord} later
 * @param {GameRecord} earlier
 */
export function continues(later, earlier) {
  if (lineCount(earlier) === 0) return true;
  const from = Math.max(later.folded, earlier.folded);
  const to = lineCount(earlier);
  if (from > to || to > lineCount(later)) return false;
  const slots = Math.max(later.base.length, earlier.base.length);
  const shared = (/** @type {GameRecord} */ record) =>
    JSON.stringify([
      padded(entriesOf(record, from), slots),
      record.log.slice(from - record.folded, to - record.folded).map((line) => [line.at, line.deed, line.changes]),
    ]);
  return shared(later) === shared(earlier);
}

/**
 * `winner`, with the time, help and first day of both: none can be taken back, and a finished game's time is final.
 * Time that the other spent after its last move counts only if that is the last move of both.
 * What comes from a board whose moves are dropped is marked, so that a review does not take it for this board's.
 * @param {GameRecord} winner
 * @param {GameRecord} other
 * @returns {GameRecord}
 */
export function withTimeAndHelp(winner, other) {
  const known = new Set(winner.help.map((help) => help.id));
  const added = other.help.filter((item) => !known.has(item.id));
  const isDropped = added.length > 0 && !continues(winner, other);
  const help = [...winner.help, ...added.map((item) => (isDropped ? { ...item, elsewhere: true } : item))];
  if (winner.finished) return { ...winner, help };
  const days = [winner.startedOn, other.startedOn].filter(isDay).sort();
  const startedOn = days.find((day) => day === dateOfDaily(winner.context)) ?? days[0] ?? null;
  const isSameMove = lineCount(winner) === lineCount(other) && winner.log.at(-1)?.at === other.log.at(-1)?.at;
  const clock = Math.max(winner.clock, isSameMove ? other.clock : clockAtLastMove(other));
  const sinceMove = clock - Math.max(clockAtLastMove(winner), clockAtLastMove(other));
  const removedAt = Math.max(winner.removedAt ?? 0, isSameMove ? (other.removedAt ?? 0) : 0);
  const merged = { ...winner, help, startedOn, clock, sinceMove: sinceMove || undefined };
  if (removedAt) merged.removedAt = removedAt;
  if (clockAtLastMove(other) > clockAtLastMove(winner))
    merged.joins = [...new Set(winner.joins).add(lineCount(winner))];
  return merged;
}

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @param {any} value */
export const isDay = (value) => typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value);

/**
 * @param {any} value
 * @param {(item: any, index: number) => boolean} isItem
 */
export const isListOf = (value, isItem) => Array.isArray(value) && value.every(isItem);

/**
 * A value that passes is safe to replay and to paint.
 * @param {any} value
 * @param {readonly number[]} [limits] the largest value of each slot, where the puzzle is at hand
 * @param {number} [requiredSlots] how many slots there are without the optional ones
 * @returns {value is GameRecord}
 */
export function isRecord(value, limits, requiredSlots) {
  if (value?.format !== FORMAT || !Array.isArray(value.base)) return false;
  if (limits && ![limits.length, requiredSlots].includes(value.base.length)) return false;
  /** @type {(entry: any, slot: any) => boolean} */
  const fits = (entry, slot) =>
    isCount(slot) && slot < value.base.length && isCount(entry) && entry <= (limits?.[slot] ?? entry);
  /** @type {(length: number) => (list: any) => boolean} */
  const isSlotAndValues = (length) => (list) =>
    list?.length === length && isListOf(list, (entry, index) => index === 0 || fits(entry, list[0]));
  /** @param {any} line */
  const isLine = (line) => isCount(line?.at) && DEEDS.includes(line.deed) && isListOf(line.changes, isSlotAndValues(3));
  /** @param {any} help */
  const isHelp = (help) =>
    typeof help?.id === "string" &&
    typeof help.name === "string" &&
    [help.line, help.at ?? 0].every(isCount) &&
    isListOf(help.wrong ?? [], isSlotAndValues(2));
  const { attempt, code, context, kind, preset, fingerprint, title } = value;
  return (
    [attempt, code, context, kind, preset, fingerprint, title].every((text) => typeof text === "string") &&
    [value.folded, value.clock, value.createdAt, value.updatedAt].every(isCount) &&
    [value.round, value.sinceMove, value.removedAt, value.rows, value.columns].every((count) => isCount(count ?? 0)) &&
    value.base.every(fits) &&
    isListOf(value.log, isLine) &&
    isListOf(value.joins ?? [], isCount) &&
    isListOf(value.help, isHelp) &&
    (value.startedOn === null || isDay(value.startedOn)) &&
    (value.finished === null || (isCount(value.finished?.at) && isDay(value.finished.on)))
  );
}
