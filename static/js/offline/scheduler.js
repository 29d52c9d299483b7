/** Decides when to keep things for offline play. A first visit keeps only the page that it has loaded. */

import { STATIC_PATH } from "../lib/page.js";
import { Alarm } from "../lib/time.js";
import { gamePath, latestGames } from "../saves/games.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { isBegun } from "../saves/record.js";
import { store } from "../saves/store.js";
import { fetchPage, Shelf } from "./cache.js";
import { forgetKept } from "./cached-boards.js";
import { lull } from "./idle.js";

const RECENT = 20;
const SOON = 300;
const LATER = 30_000;
const LATEST = 16 * LATER;

/** Whether this is more than a first glance. */
let playing = Boolean(navigator.serviceWorker.controller);
const nextRound = new Alarm(() => navigator.locks.request("orderfern:keeping", round));
let retryAfter = LATER;
/** The files that this page has loaded. */
const loaded = new Set();
/** Only the first save of a game can change what is wanted, so later moves cost nothing. */
const seen = new Set();

export async function start() {
  await forgetKept((name) => ![GUEST, OWNER].includes(name.split(":")[1]));
  await navigator.serviceWorker.register("/service-worker.js", { updateViaCache: "all" });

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

async function round() {
  await lull();
  nextRound.clear();
  playing ||= (await latestGames(RECENT)).some(isBegun);
  try {
    const shelf = await Shelf.open();
    await shelf.keepFiles(shelf.plan.files.filter((file) => playing || loaded.has(file)));
    await keepThisPage(shelf);
    if (playing && !(await (await import("./prefetch.js")).fetchAhead(shelf))) nextRound.within(LATER);
    retryAfter = LATER;
  } catch {
    // No connection, no room, or a deploy. All that was kept stays.
    nextRound.within(retryAfter);
    retryAfter = Math.min(2 * retryAfter, LATEST);
  }
}

/**
 * It comes out of the browser's own cache, so the server is not asked twice.
 * @param {Shelf} shelf
 */
async function keepThisPage(shelf) {
  const path = location.pathname;
  const board = JSON.parse(document.querySelector("#board-data")?.textContent ?? "null");
  const listed = shelf.plan.pages.includes(path) || path in shelf.plan.dated;
  if (!(listed || (board?.context && path === gamePath(board))) || !shelf.want(path)) return;
  const page = await fetchPage(path, "force-cache");
  if (page) await shelf.put(path, page);
}
