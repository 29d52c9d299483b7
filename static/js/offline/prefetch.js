/** Fetches what a player would want with no connection, the most wanted first. */

import { DAY } from "../lib/time.js";
import { dealPath, gamePath, hasMet, latestGames, metLately, unfinishedGames, unfinishedKeys } from "../saves/games.js";
import { today } from "../saves/today.js";
import { embeddedIn, fetchPage } from "./cache.js";
import { cachedBoards, unmetBoards } from "./cached-boards.js";
import { BOARDS_TAKEN_ALONG, isTakenAlong, levelsTakenAlong } from "./journey.js";
import { practiceQueue } from "./practice-queue.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("./cached-boards.js").CachedBoard} CachedBoard */
/** @typedef {import("./cache.js").OfflineCache} OfflineCache */
/** @typedef {{kind: string, preset: string}} Level */

const LATEST_GAMES = 5;
const GAMES_FOR_LEVELS = 50;
const MOST_UNFINISHED = 300;
const LEVELS = 4;
const BOARDS_PER_LEVEL = 3;
const FETCHES_IN_A_ROUND = 60;
// A day is served once it has begun anywhere.
const FIRST_ZONE = (14 / 24) * DAY;

/** Addresses and levels for which the server had no page. This page does not ask for them again. */
const unavailable = new Set();

/**
 * @param {OfflineCache} cache
 * @returns {Promise<boolean>} false if there is more for another round
 */
export async function prefetch(cache) {
  let fetches = 0;
  for await (const _ of fetchEach(cache)) if (++fetches === FETCHES_IN_A_ROUND) return false;
  await cache.removeUnwanted();
  return true;
}

/**
 * Yields after each request.
 * @param {OfflineCache} cache
 */
async function* fetchEach(cache) {
  const games = await latestGames(GAMES_FOR_LEVELS);
  yield* cachePages(
    cache,
    [...games.slice(0, LATEST_GAMES), ...(await unfinishedGames("", LATEST_GAMES))].map(gamePath),
  );
  yield* cacheDatedPages(cache);
  yield* cachePages(cache, cache.plan.pages);
  const unfinished = (await unfinishedKeys(MOST_UNFINISHED)).map(gamePath);
  // A game in play has been met, and asking the archive that about hundreds of them is slow.
  const inPlay = new Set(unfinished.map((path) => origin + path));
  const cached = (await cachedBoards(cache.listed)).filter(({ url }) => !inPlay.has(url));
  for (const level of distinct([...levelsTakenAlong(), ...levelsOf(games, cache.plan.after)])) {
    yield* cacheUnmetBoards(cache, level, cached, isTakenAlong(level) ? BOARDS_TAKEN_ALONG : BOARDS_PER_LEVEL);
  }
  yield* cachePractice(cache, cached);
  yield* cachePages(cache, cache.plan.lessons);
  yield* cachePages(cache, unfinished);
}

/**
 * @param {OfflineCache} cache
 * @param {string[]} paths
 */
async function* cachePages(cache, paths) {
  for (const path of paths) {
    if (!cache.want(path) || unavailable.has(path)) continue;
    const page = await fetchPage(path);
    if (page) await cache.put(path, page);
    else unavailable.add(path);
    yield;
  }
}

/**
 * Today's pages and, once they are served, tomorrow's. An address without a day gets a copy of today's.
 * @param {OfflineCache} cache
 */
async function* cacheDatedPages(cache) {
  const tomorrow = Date.parse(today()) + DAY;
  const days = [today(), ...(tomorrow <= Date.now() + FIRST_ZONE ? [new Date(tomorrow).toJSON().slice(0, 10)] : [])];
  for (const [undated, pattern] of Object.entries(cache.plan.dated)) {
    const paths = days.map((day) => pattern.replace("{day}", day));
    yield* cachePages(cache, paths);
    const copy = await cache.storage.match(paths[0]);
    if (copy) await cache.put(undated, { url: undated, text: await copy.text(), headers: copy.headers });
    else yield* cachePages(cache, [undated]);
  }
}

/**
 * The levels last played, and those that solving them unlocks.
 * @param {GameRecord[]} games
 * @param {import("./cache.js").Plan["after"]} after
 * @returns {Level[]}
 */
function levelsOf(games, after) {
  // A locked level may have been met by a shared link, and that deals nothing.
  const dealt = games.filter(({ kind, preset, context }) =>
    context === "free" ? after[kind]?.[preset] === null : context === `level:${preset}`,
  );
  const used = distinct(dealt).slice(0, LEVELS);
  const unlocked = used.flatMap(({ kind, preset }) =>
    Object.entries(after[kind] ?? {}).flatMap(([next, needs]) => (needs === preset ? [{ kind, preset: next }] : [])),
  );
  return distinct([...used, ...unlocked]);
}

/** @param {Level[]} levels */
const distinct = (levels) => [...new Map(levels.map((level) => [dealPath(level, []), level])).values()];

/**
 * @param {OfflineCache} cache
 * @param {Level} level
 * @param {CachedBoard[]} cached
 * @param {number} count
 */
async function* cacheUnmetBoards(cache, level, cached, count) {
  const boards = (await unmetBoards(cached, level)).slice(0, count);
  // Those of an older version are fetched anew.
  yield* cachePages(
    cache,
    boards.map(({ url }) => url),
  );
  const name = dealPath(level, []);
  const fingerprints = boards.map(({ fingerprint }) => fingerprint);
  while (fingerprints.length < count && !unavailable.has(name)) {
    const met = [...(await metLately(level.kind, level.preset)), ...fingerprints];
    const page = await fetchPage(dealPath(level, met));
    const { fingerprint } = embeddedIn(page?.text ?? "", "board-data") ?? {};
    // A bank with nothing new deals an old one.
    const isNew = fingerprint && !met.includes(fingerprint) && !(await hasMet(fingerprint));
    if (page && isNew) {
      await cache.put(page.url, page);
      fingerprints.push(fingerprint);
    } else unavailable.add(name);
    yield;
  }
}

/**
 * @param {OfflineCache} cache
 * @param {CachedBoard[]} cached
 */
async function* cachePractice(cache, cached) {
  const originals = embeddedIn((await (await cache.storage.match("/practice/"))?.text()) ?? "", "originals") ?? [];
  yield* cachePages(cache, (await practiceQueue(originals, cached)).slice(0, BOARDS_PER_LEVEL).map(gamePath));
}
