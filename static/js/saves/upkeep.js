/** Keeps localStorage small, by moving all but the games in play to the archive, and tries failed writes again. */

import { announce, listen } from "./changes.js";
import { collectionOf, gistFor, isHistory } from "./documents.js";
import * as local from "./local.js";
import { isArchived } from "./locations.js";
import { APART, forgetOwner, GUEST, OWNER, rememberOwner } from "./owner.js";
import { continues, isRecord, isUnfinished, roundOf } from "./record.js";
import { saveResultOf } from "./results.js";
import { oneAtATime, Store, store } from "./store.js";

const GAMES_IN_PLAY = 20;
const BATCH_SIZE = 200;
const RETRY_AFTER = 2000;
// Longer than a write takes to reach the other tabs.
const RETRY_LOCK_TIME = 200;
// These wait for the next page or sync. Anything else that belongs in the archive is moved as soon as it is written.
const WRITTEN_OFTEN = /^(game:|receipt:|cursor$)/;
const ERASING_KEY = "orderfern:erasing";

let willRetry = false;

export function startUpkeep() {
  rememberOwner();
  const erasing = local.text(ERASING_KEY);
  if (erasing === OWNER) local.remove(ERASING_KEY);
  else if (erasing && !APART) erase(erasing);
  moveToArchive();
  store.watch((_, { names, inArchive }) => {
    const isWaiting = (/** @type {string} */ name) =>
      isArchived(name) &&
      !WRITTEN_OFTEN.test(name) &&
      !local.isForArchive(local.keyOf(OWNER, name)) &&
      store.text(name) !== null;
    if (!inArchive && names?.some(isWaiting)) moveToArchive();
  });
  listen(() => {
    if (local.isAllSaved() || willRetry) return;
    willRetry = true;
    setTimeout(tryAgain, RETRY_AFTER);
  });
}

async function tryAgain() {
  await moveToArchive();
  // Two tabs that wrote one game at the same instant would not notice each other.
  await navigator.locks
    ?.request("orderfern:retrying", () => {
      local.retryPending();
      return new Promise((resolve) => setTimeout(resolve, RETRY_LOCK_TIME));
    })
    .catch(() => {});
  local.retryPending();
  willRetry = false;
  announce([]);
}

/** For every owner, since they share one quota. A page that keeps its saves apart reads nobody else's. */
export const moveToArchive = oneAtATime(async () => {
  const owners = new Set(local.keys().flatMap((key) => key.match(/^orderfern:([^:]+):/)?.[1] ?? []));
  for (const owner of APART ? [APART] : owners) {
    const from = new Store(owner);
    // The server's last answers, from when it worked these out.
    for (const name of ["stats", "streak"]) if (from.text(name) !== null) from.remove(name);
    const names = toMove(from);
    for (let start = 0; start < names.length; start += BATCH_SIZE) {
      const batch = names.slice(start, start + BATCH_SIZE);
      await move(from, batch);
      // An archive that took none of these is blocked or full.
      if (batch.every((name) => from.text(name) !== null)) break;
    }
  }
  rememberOwner();
});

/**
 * What cannot be read stays where it is. The cursor goes last, since it says that all the rest is stored.
 * @param {Store} from
 */
function toMove(from) {
  const names = from.localNames().filter(isArchived);
  const all = (/** @type {RegExp} */ pattern) => names.filter((name) => pattern.test(name));
  const games = all(/^game:/)
    .map((name) => ({ name, record: from.read(name) }))
    .filter(({ record }) => isRecord(record))
    .sort((one, other) => other.record.updatedAt - one.record.updatedAt);
  const open = games.filter(
    ({ name, record }) => !record.finished && !local.isForArchive(local.keyOf(from.owner, name)),
  );
  // When there is no room, only the latest game stays.
  const room = local.isAllSaved() ? GAMES_IN_PLAY : 1;
  const staying = new Set(
    open.filter(({ name }, index) => index < room || local.isPending(local.keyOf(from.owner, name))),
  );
  return [
    ...names.filter((name) => isHistory(name) && gistFor(name, from.read(name)) !== null),
    ...games.filter((game) => !staying.has(game)).map(({ name }) => name),
    ...names.filter((name) => !collectionOf(name) && name !== "cursor"),
    ...all(/^cursor$/),
  ];
}

/**
 * @param {Store} from
 * @param {string[]} names
 */
function move(from, names) {
  const games = names.filter((name) => name.startsWith("game:"));
  return from.change(
    (tx) => [...names, ...games.map((name) => `result:${tx.read(name)?.attempt}`)],
    (tx) => {
      for (const name of names) if (from.text(name) !== null) tx.archive(name);
      for (const name of games) {
        const [record, archived] = [tx.read(name), tx.archived(name)];
        if (!isRecord(record)) continue;
        saveResultOf(tx, record);
        // The game was played on while the archive could not be read.
        const isRival = isRecord(archived) && isUnfinished(archived) && roundOf(archived) === roundOf(record);
        if (isRival && !record.finished && !continues(record, archived)) local.saveAsRival(from.owner, archived);
      }
    },
  );
}

/** Signs out, as far as the browser can. From the first line on, no tab and no late reply can write anything back. */
export async function forgetMember() {
  forgetOwner();
  if (OWNER !== GUEST) await erase(OWNER);
}

/**
 * A tab that closes or fails halfway leaves its note, and the next page finishes the work.
 * @param {string} owner
 */
async function erase(owner) {
  const erased = new Store(owner).erase();
  local.write(ERASING_KEY, owner);
  await erased.then(
    () => local.remove(ERASING_KEY),
    () => {},
  );
}
