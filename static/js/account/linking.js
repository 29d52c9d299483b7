/** Moves what was played here as a guest into the account. Once begun, it goes on with each sync until it is done. */

import { FORMAT, gameName, gistFor, isSettings, isUnsent, parse, rivalName } from "../saves/documents.js";
import * as local from "../saves/local.js";
import { GUEST } from "../saves/owner.js";
import { allResults } from "../saves/results.js";
import { oneAtATime, Store, store } from "../saves/store.js";
import { mergeProgress, rivals } from "./merge.js";

const NAME = "linking";
export const GONE_MARK = "gone";

export const guest = new Store(GUEST);

/** @returns {Promise<{at: number, isTaken: boolean} | null>} when the player asked, and whether it has been merged */
export async function linking() {
  const mark = await store.load(NAME);
  return mark?.format === FORMAT ? mark : null;
}

export const beginLinking = () => store.write(NAME, { format: FORMAT, at: Date.now(), isTaken: false });

/** Whether this page has merged it, even if only in memory. */
let isMergedHere = false;

const isAnyPending = () =>
  local.keys().some((key) => local.isForArchive(key) || (local.isPending(key) && key.includes(":rival:")));

/**
 * @param {Store} from
 * @param {Store} into
 * @param {"guest" | "file"} source
 */
async function copyProgress(from, into, source) {
  await mergeProgress({ results: await allResults(from), settings: from.read("settings") }, source, into);
  for (const [part, start] of Object.entries({ logs: "log:", training: "training:", games: "game:" })) {
    for await (const page of from.pages(start)) {
      const readable = page.filter(({ name, value }) => gistFor(name, value) !== null);
      await mergeProgress({ [part]: readable.map(({ value }) => value) }, source, into);
    }
  }
  await mergeProgress({ games: rivals(from).map(({ record }) => record) }, source, into);
}

/** The member of an account that is gone can never return for their store, so it becomes the guest's, to be linked. */
export async function takeOverLostAccounts() {
  const owners = local.keys().flatMap((key) => key.match(`^orderfern:([0-9a-f]{32}):${GONE_MARK}$`)?.[1] ?? []);
  for (const lost of owners.filter((owner) => owner !== store.owner).map((owner) => new Store(owner))) {
    await copyProgress(lost, guest, "file");
    if (!isAnyPending()) await lost.erase();
  }
}

/**
 * Only after a sync that reached its end: the guest's games must be merged with the account's latest ones.
 * It resolves to whether there is something new to send.
 */
export const mergeGuestProgress = oneAtATime(async () => {
  const begun = await linking();
  if (!begun || begun.isTaken || isMergedHere) return false;
  await copyProgress(guest, store, "guest");
  const marks = [...(await guest.names("unreported:")), ...(await guest.names("shown:"))];
  // The mark on an unreported finish may name its set.
  const notes = await Promise.all(marks.map((name) => guest.load(name)));
  await store.change(marks, (tx) => {
    for (const [index, name] of marks.entries()) tx.write(name, { format: FORMAT, set: notes[index]?.set });
  });
  await remove(marks);
  isMergedHere = true;
  // A later page must take it all again if some of this one's writes are still pending.
  if (!isAnyPending()) store.write(NAME, { format: FORMAT, ...begun, isTaken: true });
  return true;
});

/** Removes each part of the guest's copy that the account has confirmed, and no other. */
export const clearConfirmed = oneAtATime(async () => {
  const begun = await linking();
  if (!begun || !(begun.isTaken || isMergedHere)) return;
  const settings = guest.read("settings");
  const others = [
    ...rivals(guest).map((rival) => ({ name: rivalName(rival), value: rival.record, subject: gameName(rival.record) })),
    ...(isSettings(settings) ? [{ name: "settings", value: settings }] : []),
  ];
  let waiting = await removeConfirmed(others, begun.at);
  // Games before results, since a finished game would rebuild its result.
  for (const start of ["game:", "log:", "training:", "result:"]) {
    for await (const page of guest.pages(start)) waiting += await removeConfirmed(page, begun.at);
  }
  if (waiting) return;
  isMergedHere = false;
  await store.change([NAME], (tx) => tx.remove(NAME));
});

/**
 * @param {{name: string, value: any, subject?: string}[]} documents the guest's, each with its name in the account
 * @param {number} askedAt
 * @returns {Promise<number>} how many wait for the account
 */
async function removeConfirmed(documents, askedAt) {
  // What the guest has played since the linking began is no part of it.
  const linked = documents
    .map(({ name, value, subject = name }) => ({ name, value, subject }))
    .filter(({ subject, value }) => gistFor(subject, value) !== null && !isLater(value, askedAt));
  const texts = await store.loadTexts(linked.flatMap(({ subject }) => [subject, `receipt:${subject}`]));
  const undecided = new Set(rivals().map(({ record }) => gameName(record)));
  const confirmed = linked.filter(({ subject }, index) => {
    const [own, receipt] = [texts[2 * index], texts[2 * index + 1]];
    return own !== null && !undecided.has(subject) && !isUnsent(subject, parse(own), parse(receipt));
  });
  await remove(confirmed.map(({ name }) => name));
  return linked.length - confirmed.length;
}

/** @type {(value: any, time: number) => boolean} */
const isLater = (value, time) => value.updatedAt > time && value.updatedAt <= Date.now();

/** @param {string[]} names */
async function remove(names) {
  if (!names.length) return;
  await guest.change(names, (tx) => {
    for (const name of names) tx.remove(name);
  });
}
