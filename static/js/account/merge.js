/** Merges progress from the account, the guest or a file into the store. Safe to repeat, and loses no move. */

import { FORMAT, gameName, gistFor, gistOf, isResult, isSettings, rivalName } from "../saves/documents.js";
import { haveSameSlots, isRecord } from "../saves/record.js";
import { addResult, markAssisted, saveResultOf } from "../saves/results.js";
import { mergeSettings } from "../saves/settings.js";
import { store } from "../saves/store.js";
import { baseRevision, receiptFor, saveGameReceipt, transferReceipt } from "./receipts.js";
import { prefer, reconcile } from "./reconcile.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/documents.js").Rival} Rival */
/** @typedef {import("../saves/transaction.js").Transaction} Transaction */
/**
 * @typedef {object} Progress
 * @property {GameRecord[]} games
 * @property {import("../saves/documents.js").Result[]} results
 * @property {import("../saves/documents.js").SolveLog[]} logs
 * @property {import("../saves/documents.js").TrainingRecord[]} training
 * @property {unknown} settings
 */

const BATCH_SIZE = 250;

/**
 * Whether it is the guest's or a file's, and so no part of a solve made here.
 * @param {Rival} rival
 */
const isBroughtIn = ({ revision, source }) => !revision && source !== "tab";

/**
 * The names of all that merging this record may read or write.
 * @param {Transaction} tx
 * @param {GameRecord} record
 */
export function namesFor(tx, record) {
  const name = gameName(record);
  return [name, `result:${record.attempt}`, `result:${tx.read(name)?.attempt}`];
}

/**
 * @param {Partial<Progress>} progress
 * @param {"guest" | "file"} source
 * @returns {Promise<{games: GameRecord[], others: number}>} the games that were new, and how many other things were
 */
export async function mergeProgress(
  { games = [], results = [], logs = [], training = [], settings },
  source,
  into = store,
) {
  const added = { games: /** @type {GameRecord[]} */ ([]), others: 0 };
  await inBatches(into, results, (_, { attempt }) => [`result:${attempt}`], addResult);
  const unchanging = [
    ...logs.map((log) => ({ name: `log:${log.attempt}`, value: log })),
    ...training.map((record) => ({ name: `training:${record.id}`, value: record })),
  ];
  await inBatches(
    into,
    unchanging,
    (_, { name }) => [name],
    (tx, { name, value }) => {
      if (tx.text(name) !== null) return;
      tx.write(name, value);
      added.others++;
    },
  );
  await inBatches(into, games, namesFor, (tx, record) => {
    const state = () => `${gistFor(gameName(record), tx.read(gameName(record)))} ${tx.text(rivalName({ record }))}`;
    const before = state();
    mergeGame(tx, { record, source });
    if (state() !== before) added.games.push(record);
  });
  if (isSettings(settings)) added.others += Number(await into.change([], (tx) => mergeSavedSettings(tx, settings)));
  return added;
}

/**
 * @template T
 * @param {import("../saves/store.js").Store} into
 * @param {T[]} items
 * @param {(tx: Transaction, item: T) => string[]} needs
 * @param {(tx: Transaction, item: T) => void} take
 */
async function inBatches(into, items, needs, take) {
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    const batch = items.slice(start, start + BATCH_SIZE);
    await into.change(
      (tx) => batch.flatMap((item) => needs(tx, item)),
      (tx) => {
        for (const item of batch) take(tx, item);
      },
    );
  }
}

/**
 * @param {Transaction} tx
 * @param {unknown} theirs
 * @returns {boolean} whether that changed anything
 */
export function mergeSavedSettings(tx, theirs) {
  const mine = tx.text("settings") === null ? theirs : tx.read("settings");
  if (!isSettings(mine) || !isSettings(theirs)) return false;
  const merged = mergeSettings(mine, theirs);
  const isNew = gistFor("settings", merged) !== gistFor("settings", tx.read("settings"));
  if (isNew) tx.write("settings", merged);
  return isNew;
}

/**
 * @param {Transaction} tx
 * @param {Rival} rival
 * @param {boolean} [refused] whether the server has just found this browser's record faulty
 */
export function mergeGame(tx, rival, refused = false) {
  const name = gameName(rival.record);
  const mine = tx.text(name) === null ? rival.record : tx.read(name);
  const readable = isRecord(mine) && isRecord(rival.record) && haveSameSlots(mine, rival.record);
  // Only the server knows every puzzle's limits, so its refusal is stored for later pages.
  const isFaulty = readable && (refused || tx.read(rivalName(rival))?.faulty === gistOf(mine));
  const merged = readable && !isFaulty ? merge(tx, mine, rival) : null;
  if (merged) return settle(tx, rival, merged);
  const waiting = { format: FORMAT, ...rival, faulty: isFaulty ? gistOf(mine) : undefined };
  if (JSON.stringify(waiting) !== tx.text(rivalName(rival))) tx.write(rivalName(rival), waiting);
}

/**
 * @param {Transaction} tx
 * @param {GameRecord} mine
 * @param {Rival} rival
 */
function merge(tx, mine, rival) {
  const { record: theirs, revision } = rival;
  const receipt = receiptFor(tx, gameName(theirs));
  if (revision && receipt && revision >= receipt.revision) {
    // Where only one side has changed since they last agreed, that side is the player's latest choice.
    if (receipt.gist === gistOf(mine)) return theirs.attempt === mine.attempt ? prefer(theirs, mine) : theirs;
    if (receipt.gist === gistOf(theirs) && baseRevision(receipt, mine)) return prefer(mine, theirs);
  }
  return reconcile(mine, theirs, (attempt) => isResult(tx.read(`result:${attempt}`)), isBroughtIn(rival));
}

/**
 * @param {Transaction} tx
 * @param {Rival} rival
 * @param {GameRecord} merged what the game becomes
 */
export function settle(tx, rival, merged) {
  const name = gameName(merged);
  const mine = tx.read(name);
  for (const record of [mine, rival.record]) {
    if (!isRecord(record)) continue;
    // A finished game that is replaced may be the only source of its result.
    saveResultOf(tx, record);
    if (record.help.length) markAssisted(tx, record.attempt);
  }
  if (!mine || gistOf(mine) !== gistOf(merged) || mine.clock !== merged.clock) tx.write(name, merged);
  saveResultOf(tx, merged);
  if (rival.revision) saveGameReceipt(tx, name, rival.revision, rival.record, merged);
  else if (isRecord(mine)) transferReceipt(tx, name, mine, merged);
  if (tx.text(rivalName(rival)) !== null) tx.remove(rivalName(rival));
}

/** @returns {Rival[]} */
export function rivals(from = store) {
  const stored = from.localNames("rival:").map((name) => from.read(name));
  return stored.filter((rival) => rival?.format === FORMAT && isRecord(rival.record));
}

/**
 * Tries each rival again. After a finish, or once a damaged save is replaced, it may merge without a choice.
 * @param {(name: string, tx: Transaction) => boolean} [isFaulty]
 */
export async function retryRivals(isFaulty = () => false) {
  if (!rivals().length) return;
  await store.change(
    (tx) => rivals().flatMap(({ record }) => namesFor(tx, record)),
    (tx) => {
      for (const rival of rivals()) mergeGame(tx, rival, isFaulty(gameName(rival.record), tx));
    },
  );
}
