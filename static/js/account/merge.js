/** Takes progress from the account, the guest or a file into the store. Safe to repeat, and drops nothing unasked. */

import { FORMAT, gameName, gistFor, gistOf, isResult, isSettings, rivalName } from "../saves/documents.js";
import { isRecord } from "../saves/record.js";
import { keepResult, markAssisted, takeResult } from "../saves/results.js";
import { mergeSettings } from "../saves/settings.js";
import { store } from "../saves/store.js";
import { baseOf, keepGameReceipt, passReceiptOn, receiptFor } from "./receipts.js";
import { prefer, reconcile } from "./reconcile.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/documents.js").Rival} Rival */
/** @typedef {import("../saves/draft.js").Draft} Draft */
/**
 * @typedef {object} Progress
 * @property {GameRecord[]} games
 * @property {import("../saves/documents.js").Result[]} results
 * @property {import("../saves/documents.js").SolveLog[]} logs
 * @property {unknown} settings
 */

const TAKEN_AT_ONCE = 250;

/**
 * Whether it is the guest's or a file's, and so no part of a solve made here.
 * @param {Rival} rival
 */
const isBroughtIn = ({ revision, source }) => !revision && source !== "tab";

/**
 * All that taking this record in may read or write.
 * @param {Draft} draft
 * @param {GameRecord} record
 */
export function namesFor(draft, record) {
  const name = gameName(record);
  return [name, `result:${record.attempt}`, `result:${draft.read(name)?.attempt}`];
}

/**
 * @param {Partial<Progress>} progress
 * @param {"guest" | "file"} source
 * @returns {Promise<{games: GameRecord[], others: number}>} the games that were new, and how many other things were
 */
export async function takeProgress({ games = [], results = [], logs = [], settings }, source, into = store) {
  const added = { games: /** @type {GameRecord[]} */ ([]), others: 0 };
  await inBatches(into, results, (_, { attempt }) => [`result:${attempt}`], takeResult);
  await inBatches(
    into,
    logs,
    (_, { attempt }) => [`log:${attempt}`],
    (draft, log) => {
      if (draft.text(`log:${log.attempt}`) !== null) return;
      draft.write(`log:${log.attempt}`, log);
      added.others++;
    },
  );
  await inBatches(into, games, namesFor, (draft, record) => {
    const state = () =>
      `${gistFor(gameName(record), draft.read(gameName(record)))} ${draft.text(rivalName({ record }))}`;
    const before = state();
    takeGame(draft, { record, source });
    if (state() !== before) added.games.push(record);
  });
  if (isSettings(settings)) added.others += Number(await into.change([], (draft) => takeSettings(draft, settings)));
  return added;
}

/**
 * @template T
 * @param {import("../saves/store.js").Store} into
 * @param {T[]} items
 * @param {(draft: Draft, item: T) => string[]} needs
 * @param {(draft: Draft, item: T) => void} take
 */
async function inBatches(into, items, needs, take) {
  for (let start = 0; start < items.length; start += TAKEN_AT_ONCE) {
    const batch = items.slice(start, start + TAKEN_AT_ONCE);
    await into.change(
      (draft) => batch.flatMap((item) => needs(draft, item)),
      (draft) => {
        for (const item of batch) take(draft, item);
      },
    );
  }
}

/**
 * @param {Draft} draft
 * @param {unknown} theirs
 * @returns {boolean} whether that changed anything
 */
export function takeSettings(draft, theirs) {
  const mine = draft.text("settings") === null ? theirs : draft.read("settings");
  if (!isSettings(mine) || !isSettings(theirs)) return false;
  const merged = mergeSettings(mine, theirs);
  const isNew = gistFor("settings", merged) !== gistFor("settings", draft.read("settings"));
  if (isNew) draft.write("settings", merged);
  return isNew;
}

/**
 * @param {Draft} draft
 * @param {Rival} rival
 * @param {boolean} [refused] whether the server has just found this browser's record faulty
 */
export function takeGame(draft, rival, refused = false) {
  const name = gameName(rival.record);
  const mine = draft.text(name) === null ? rival.record : draft.read(name);
  const readable = isRecord(mine) && isRecord(rival.record) && mine.base.length === rival.record.base.length;
  // Only the server knows every puzzle's limits, so its word has to outlast this page.
  const isFaulty = readable && (refused || draft.read(rivalName(rival))?.faulty === gistOf(mine));
  const merged = readable && !isFaulty ? merge(draft, mine, rival) : null;
  if (merged) return settle(draft, rival, merged);
  const waiting = { format: FORMAT, ...rival, faulty: isFaulty ? gistOf(mine) : undefined };
  if (JSON.stringify(waiting) !== draft.text(rivalName(rival))) draft.write(rivalName(rival), waiting);
}

/**
 * @param {Draft} draft
 * @param {GameRecord} mine
 * @param {Rival} rival
 */
function merge(draft, mine, rival) {
  const { record: theirs, revision } = rival;
  const receipt = receiptFor(draft, gameName(theirs));
  if (revision && receipt && revision >= receipt.revision) {
    // Where only one side has changed since they last agreed, it holds the player's last word.
    if (receipt.gist === gistOf(mine)) return theirs.attempt === mine.attempt ? prefer(theirs, mine) : theirs;
    if (receipt.gist === gistOf(theirs) && baseOf(receipt, mine)) return prefer(mine, theirs);
  }
  return reconcile(mine, theirs, (attempt) => isResult(draft.read(`result:${attempt}`)), isBroughtIn(rival));
}

/**
 * @param {Draft} draft
 * @param {Rival} rival
 * @param {GameRecord} merged what the game becomes
 */
export function settle(draft, rival, merged) {
  const name = gameName(merged);
  const mine = draft.read(name);
  for (const record of [mine, rival.record]) {
    if (!isRecord(record)) continue;
    // A finished game that gives way may be all that is left of its result.
    keepResult(draft, record);
    if (record.help.length) markAssisted(draft, record.attempt);
  }
  if (!mine || gistOf(mine) !== gistOf(merged) || mine.clock !== merged.clock) draft.write(name, merged);
  keepResult(draft, merged);
  if (rival.revision) keepGameReceipt(draft, name, rival.revision, rival.record, merged);
  else if (isRecord(mine)) passReceiptOn(draft, name, mine, merged);
  if (draft.text(rivalName(rival)) !== null) draft.remove(rivalName(rival));
}

/** @returns {Rival[]} */
export function rivals(from = store) {
  const kept = from.localNames("rival:").map((name) => from.read(name));
  return kept.filter((rival) => rival?.format === FORMAT && isRecord(rival.record));
}

/**
 * A finish, or a damaged save that was replaced, leaves nothing to choose.
 * @param {(name: string, draft: Draft) => boolean} [isFaulty]
 */
export async function retryRivals(isFaulty = () => false) {
  if (!rivals().length) return;
  await store.change(
    (draft) => rivals().flatMap(({ record }) => namesFor(draft, record)),
    (draft) => {
      for (const rival of rivals()) takeGame(draft, rival, isFaulty(gameName(rival.record), draft));
    },
  );
}
