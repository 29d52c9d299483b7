/** What the server is known to hold. Whatever differs from its receipt is unsent, so no write can forget to say so. */

import { isCount, isRecord, lineCount } from "../saves/record.js";
import { isResult } from "../saves/results.js";
import { isSettings } from "../saves/settings.js";
import { store } from "../saves/store.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */

const FORMAT = 1;

/**
 * @typedef {object} GameReceipt
 * @property {string} gist of the server's record
 * @property {number} clock of the server's record
 * @property {number} revision
 * @property {string} attempt of this browser's record, once it had taken that revision in
 * @property {number} lines likewise
 */

/**
 * The server would refuse every request that named anything else.
 * @param {any} value
 */
export const isRevision = (value) => isCount(value) && value < 1e14;

/**
 * FNV-1a, since `crypto.subtle` is missing on plain http.
 * @param {unknown} value
 */
function hash(value) {
  let sum = 0x811c9dc5;
  for (const character of JSON.stringify(value)) sum = Math.imul(sum ^ character.charCodeAt(0), 0x01000193);
  return (sum >>> 0).toString(36);
}

/**
 * Changes with anything that the player does in a game, but not with its running clock.
 * @param {GameRecord} record
 */
export function gistOf(record) {
  const { attempt, base, log, help, startedOn, finished } = record;
  const lines = log.map((line) => [line.at, line.deed, line.changes]);
  const helps = help.map(({ id }) => id).sort();
  return `${lineCount(record)}.${help.length}.${hash([attempt, base, lines, helps, startedOn, finished?.at])}`;
}

/**
 * @param {string} name of a game, a result or the settings
 * @param {any} value
 * @returns {string | null} null if the value cannot be read
 */
export function gistFor(name, value) {
  if (name.startsWith("game:")) return isRecord(value) ? gistOf(value) : null;
  if (name.startsWith("result:")) return isResult(value) ? `${value.assisted}` : null;
  return isSettings(value) ? hash([value.updatedAt, Object.entries(value.values).sort()]) : null;
}

/**
 * @param {string} name
 * @returns {GameReceipt | null} for a result or the settings, only the gist
 */
export function receiptFor(name) {
  const receipt = store.read(`receipt:${name}`);
  return receipt?.format === FORMAT && (!name.startsWith("game:") || isRevision(receipt.revision)) ? receipt : null;
}

/**
 * @param {string} name
 * @param {any} held by the server
 * @param {Partial<GameReceipt>} [more]
 */
export function keepReceipt(name, held, more) {
  const receipt = { format: FORMAT, gist: gistFor(name, held), ...more };
  if (JSON.stringify(receipt) !== store.text(`receipt:${name}`)) store.write(`receipt:${name}`, receipt);
}

/**
 * @param {string} name
 * @param {number} revision
 * @param {GameRecord} held by the server at that revision
 * @param {GameRecord} own this browser's record, which takes it in
 */
export function keepGameReceipt(name, revision, held, own) {
  keepReceipt(name, held, { revision, clock: held.clock, attempt: own.attempt, lines: lineCount(own) });
}

/**
 * A board that the player put in another's place may replace whatever that one could, with no second question.
 * @param {string} name
 * @param {GameRecord} from
 * @param {GameRecord} to
 */
export function passReceiptOn(name, from, to) {
  if (!baseOf(name, from)) return;
  store.write(`receipt:${name}`, { ...receiptFor(name), attempt: to.attempt, lines: lineCount(to) });
}

/**
 * The revision that a record may replace. It is 0, which makes the server show its own first, unless the record has
 * grown from the one on the receipt: a blank board in place of a damaged save has not.
 * @param {string} name
 * @param {GameRecord} record
 */
export function baseOf(name, record) {
  const receipt = receiptFor(name);
  return receipt?.attempt === record.attempt && receipt.lines <= lineCount(record) ? receipt.revision : 0;
}
