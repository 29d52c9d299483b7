/** What the server is known to hold. */

import { FORMAT, gistFor, isReceipt } from "../saves/documents.js";
import { lineCount } from "../saves/record.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/draft.js").Draft} Draft */

/**
 * @typedef {object} GameReceipt
 * @property {string} gist of the server's record
 * @property {number} clock of the server's record
 * @property {number} revision
 * @property {string} attempt of this browser's record, once it had taken that revision in
 * @property {number} lines likewise
 * @property {number} [lastAt] the time of the last of those lines
 */

/**
 * @param {Draft} draft
 * @param {string} name
 * @returns {GameReceipt | null} for anything but a game, only the gist
 */
export function receiptFor(draft, name) {
  const receipt = draft.read(`receipt:${name}`);
  return isReceipt(name, receipt) ? receipt : null;
}

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {any} held by the server
 * @param {Partial<GameReceipt>} [more]
 */
export function keepReceipt(draft, name, held, more) {
  const receipt = { format: FORMAT, gist: gistFor(name, held), ...more };
  if (JSON.stringify(receipt) !== draft.text(`receipt:${name}`)) draft.write(`receipt:${name}`, receipt);
}

/** @param {GameRecord} record */
const placeOf = (record) => ({ attempt: record.attempt, lines: lineCount(record), lastAt: record.log.at(-1)?.at });

/**
 * @param {Draft} draft
 * @param {string} name
 * @param {number} revision
 * @param {GameRecord} held by the server at that revision
 * @param {GameRecord} own this browser's record, which takes it in
 */
export function keepGameReceipt(draft, name, revision, held, own) {
  keepReceipt(draft, name, held, { revision, clock: held.clock, ...placeOf(own) });
}

/**
 * A board that the player put in another's place may replace whatever that one could, with no second question.
 * @param {Draft} draft
 * @param {string} name
 * @param {GameRecord} from
 * @param {GameRecord} to
 */
export function passReceiptOn(draft, name, from, to) {
  const receipt = receiptFor(draft, name);
  if (baseOf(receipt, from)) draft.write(`receipt:${name}`, { ...receipt, ...placeOf(to) });
}

/**
 * The revision that a record may replace. It is 0, which makes the server show its own first, unless the record has
 * grown from the one on the receipt. A blank board in place of a damaged save has not, nor has one that lost its last
 * moves to a failed write and then got others.
 * @param {GameReceipt | null} receipt
 * @param {GameRecord} record
 */
export function baseOf(receipt, record) {
  if (receipt?.attempt !== record.attempt || !(receipt.lines <= lineCount(record))) return 0;
  const line = record.log[receipt.lines - 1 - record.folded];
  return line && receipt.lastAt !== undefined && line.at !== receipt.lastAt ? 0 : receipt.revision;
}
