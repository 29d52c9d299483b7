/** What the server is known to hold. */

import { FORMAT, gistFor, isReceipt } from "../saves/documents.js";
import { lineCount } from "../saves/record.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/transaction.js").Transaction} Transaction */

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
 * @param {Transaction} tx
 * @param {string} name
 * @returns {GameReceipt | null} for anything but a game, only the gist
 */
export function receiptFor(tx, name) {
  const receipt = tx.read(`receipt:${name}`);
  return isReceipt(name, receipt) ? receipt : null;
}

/**
 * @param {Transaction} tx
 * @param {string} name
 * @param {any} accepted by the server
 * @param {Partial<GameReceipt>} [more]
 */
export function saveReceipt(tx, name, accepted, more) {
  const receipt = { format: FORMAT, gist: gistFor(name, accepted), ...more };
  if (JSON.stringify(receipt) !== tx.text(`receipt:${name}`)) tx.write(`receipt:${name}`, receipt);
}

/** @param {GameRecord} record */
const placeOf = (record) => ({ attempt: record.attempt, lines: lineCount(record), lastAt: record.log.at(-1)?.at });

/**
 * @param {Transaction} tx
 * @param {string} name
 * @param {number} revision
 * @param {GameRecord} accepted by the server at that revision
 * @param {GameRecord} own this browser's record, which takes it in
 */
export function saveGameReceipt(tx, name, revision, accepted, own) {
  saveReceipt(tx, name, accepted, { revision, clock: accepted.clock, ...placeOf(own) });
}

/**
 * A board that the player chose inherits the old one's receipt, so that the server does not make them choose again.
 * @param {Transaction} tx
 * @param {string} name
 * @param {GameRecord} from
 * @param {GameRecord} to
 */
export function transferReceipt(tx, name, from, to) {
  const receipt = receiptFor(tx, name);
  if (baseRevision(receipt, from)) tx.write(`receipt:${name}`, { ...receipt, ...placeOf(to) });
}

/**
 * The revision that a record may replace. It is 0, which makes the server answer with its own, unless the record has
 * grown from the one on the receipt. A blank board in place of a damaged save has not, nor has one that lost its last
 * moves to a failed write and then got others.
 * @param {GameReceipt | null} receipt
 * @param {GameRecord} record
 */
export function baseRevision(receipt, record) {
  if (receipt?.attempt !== record.attempt || !(receipt.lines <= lineCount(record))) return 0;
  const line = record.log[receipt.lines - 1 - record.folded];
  return line && receipt.lastAt !== undefined && line.at !== receipt.lastAt ? 0 : receipt.revision;
}
