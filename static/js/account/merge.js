/** Takes progress from the account, the guest or a file into the store. Safe to repeat, and drops nothing unasked. */

import { gameName } from "../saves/games.js";
import { isRecord } from "../saves/record.js";
import { isResult, keepResult, markAssisted } from "../saves/results.js";
import { isSettings } from "../saves/settings.js";
import { store } from "../saves/store.js";
import { baseOf, gistFor, gistOf, keepGameReceipt, passReceiptOn, receiptFor } from "./receipts.js";
import { prefer, reconcile } from "./reconcile.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/results.js").Result} Result */
/** @typedef {{games: GameRecord[], results: Result[], settings: unknown}} Progress */

/**
 * Another record of a game. It is kept beside the game for as long as the two cannot be made one.
 * @typedef {object} Rival
 * @property {GameRecord} record
 * @property {number} [revision] if it is the account's
 * @property {string} [faulty] the gist of this browser's record, if the server found that one faulty
 */

const FORMAT = 1;

/** @param {string} game */
export const accountRivalName = (game) => `rival:account:${game}`;

/** @param {Rival} rival */
const rivalName = ({ record, revision }) =>
  revision ? accountRivalName(gameName(record)) : `rival:${gistOf(record)}:${gameName(record)}`;

/**
 * A rival's game; for any other name, itself.
 * @param {string} name
 */
export const subjectOf = (name) => name.replace(/^rival:[^:]*:/, "");

/** @param {string} attempt */
const hasResult = (attempt) => isResult(store.read(`result:${attempt}`));

/** @param {Progress} progress */
export function takeProgress({ games, results, settings }) {
  for (const result of results) takeResult(result);
  for (const record of games) takeGame({ record });
  takeSettings(settings);
}

/** @param {Result} result */
export function takeResult(result) {
  const name = `result:${result.attempt}`;
  if (store.text(name) === null) store.write(name, result);
  else if (result.assisted) markAssisted(result.attempt);
}

/**
 * Keeps every choice of both; where they differ, the later one.
 * @param {unknown} theirs
 */
export function takeSettings(theirs) {
  const mine = store.text("settings") === null ? theirs : store.read("settings");
  if (!isSettings(mine) || !isSettings(theirs)) return;
  const [earlier, later] = mine.updatedAt > theirs.updatedAt ? [theirs, mine] : [mine, theirs];
  const merged = { ...later, values: { ...earlier.values, ...later.values } };
  if (gistFor("settings", merged) !== gistFor("settings", store.read("settings"))) store.write("settings", merged);
}

/**
 * @param {Rival} rival
 * @param {boolean} [refused] whether the server has just found this browser's record faulty
 */
export function takeGame(rival, refused = false) {
  const name = gameName(rival.record);
  const mine = store.text(name) === null ? rival.record : store.read(name);
  const readable = isRecord(mine) && isRecord(rival.record) && mine.base.length === rival.record.base.length;
  // Only the server knows every puzzle's limits, so its word has to outlast this page.
  const isFaulty = readable && (refused || store.read(rivalName(rival))?.faulty === gistOf(mine));
  const merged = readable && !isFaulty ? merge(name, mine, rival) : null;
  if (merged) return settle(rival, merged);
  const waiting = { format: FORMAT, ...rival, faulty: isFaulty ? gistOf(mine) : undefined };
  if (JSON.stringify(waiting) !== store.text(rivalName(rival))) store.write(rivalName(rival), waiting);
}

/**
 * @param {string} name
 * @param {GameRecord} mine
 * @param {Rival} rival
 */
function merge(name, mine, { record: theirs, revision }) {
  const receipt = receiptFor(name);
  if (revision && receipt && revision >= receipt.revision) {
    // Where only one side has changed since they last agreed, it holds the player's last word.
    if (receipt.gist === gistOf(mine)) return theirs.attempt === mine.attempt ? prefer(theirs, mine) : theirs;
    if (receipt.gist === gistOf(theirs) && baseOf(name, mine)) return prefer(mine, theirs);
  }
  return reconcile(mine, theirs, hasResult);
}

/**
 * @param {Rival} rival
 * @param {GameRecord} merged what the game becomes
 */
export function settle(rival, merged) {
  const name = gameName(merged);
  const mine = store.read(name);
  for (const record of [mine, rival.record]) if (record?.help.length) markAssisted(record.attempt);
  if (!mine || gistOf(mine) !== gistOf(merged) || mine.clock !== merged.clock) store.write(name, merged);
  keepResult(merged);
  if (rival.revision) keepGameReceipt(name, rival.revision, rival.record, merged);
  else if (isRecord(mine)) passReceiptOn(name, mine, merged);
  if (store.text(rivalName(rival)) !== null) store.remove(rivalName(rival));
}

/** @returns {Rival[]} */
export function rivals() {
  const kept = store.names("rival:").map((name) => store.read(name));
  return kept.filter((rival) => rival?.format === FORMAT && isRecord(rival.record));
}
