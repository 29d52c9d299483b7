/** Decides when to cache things for offline play. A first visit caches only the page that it has loaded. */

import { STATIC_PATH } from "../lib/page.js";
import { Alarm } from "../lib/time.js";
import { gamePath, latestGames } from "../saves/games.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { isBegun } from "../saves/record.js";
import { store } from "../saves/store.js";
import { fetchPage, OfflineCache, registerWorker } from "./cache.js";
import { deleteCaches, ownerOfCache } from "./cached-boards.js";
import { whenIdle } from "./idle.js";

const RECENT = 20;
const SOON = 300;
const LATER = 30_000;
const LATEST = 16 * LATER;

/** Whether the player has moved, returned or installed the app. Only then is the rest of the site cached. */
let playing = Boolean(navigator.serviceWorker.controller);
// Tabs of every version share this lock, so its name must not change.
const takeTurn = () => navigator.locks.request("orderfern:keeping", round);
const nextRound = new Alarm(takeTurn);
let retryAfter = LATER;
/** The files that this page has loaded. */
const loaded = new Set();
/** Only the first save of a game can change what is wanted, so later moves cost nothing. */
const seen = new Set();

export async function start() {
  await deleteCaches((name) => ![GUEST, OWNER].includes(ownerOfCache(name)));
  await registerWorker();

  new PerformanceObserver((entries) => {
    const before = loaded.size;
    for (const { name } of entries.getEntries()) loaded.add(new URL(name).pathname.split(STATIC_PATH)[1]);
    if (!playing && loaded.size > before) nextRound.within(SOON);
  }).observe({ type: "resource", buffered: true });
  store.watch((_, { names }) => {
    const games = names?.filter((name) => name.startsWith("game:") && !(playing && seen.has(name))) ?? [];
    for (const name of games) seen.add(name);
    if (games.length) nextRound.within(SOON);
  });
  addEventListener("online", () => nextRound.within(SOON));
  addEventListener("visibilitychange", () => document.hidden || nextRound.within(SOON));
  addEventListener("appinstalled", () => {
    playing = true;
    nextRound.within(SOON);
  });
  nextRound.within(SOON);
}

/**
 * For a player who is waiting: one round after another, with no rest between them.
 * @returns {Promise<boolean>} whether all that is wanted is now cached
 */
export async function cacheNow() {
  playing = true;
  let outcome = await takeTurn();
  while (outcome === "more") outcome = await takeTurn();
  return outcome === "done";
}

/** @returns {Promise<"done" | "more" | "failed">} */
async function round() {
  await whenIdle();
  nextRound.clear();
  playing ||= (await latestGames(RECENT)).some(isBegun);
  try {
    const cache = await OfflineCache.open();
    await cache.addFiles(cache.plan.files.filter((file) => playing || loaded.has(file)));
    await cacheThisPage(cache);
    const isDone = !playing || (await (await import("./prefetch.js")).prefetch(cache));
    if (!isDone) nextRound.within(LATER);
    retryAfter = LATER;
    return isDone ? "done" : "more";
  } catch {
    // No connection, no room, or a deploy. All that was cached stays.
    nextRound.within(retryAfter);
    retryAfter = Math.min(2 * retryAfter, LATEST);
    return "failed";
  }
}

/**
 * It comes out of the browser's own cache, so the server is not asked twice.
 * @param {OfflineCache} cache
 */
async function cacheThisPage(cache) {
  const path = location.pathname;
  const board = JSON.parse(document.querySelector("#board-data")?.textContent ?? "null");
  const listed = [...cache.plan.pages, ...cache.plan.lessons].includes(path) || path in cache.plan.dated;
  if (!(listed || (board?.context && path === gamePath(board))) || !cache.want(path)) return;
  const page = await fetchPage(path, "force-cache");
  if (page) await cache.put(path, page);
}
