/** Fetches what a player would want with no connection, the most wanted first. */

import { DAY } from "../lib/time.js";
import { dealPath, gamePath, hasMet, latestGames, metLately, unfinishedGames, unfinishedKeys } from "../saves/games.js";
import { today } from "../saves/today.js";
import { embeddedIn, fetchPage } from "./cache.js";
import { keptBoards, spares } from "./cached-boards.js";
import { practiceQueue } from "./practice-queue.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("./cached-boards.js").KeptBoard} KeptBoard */
/** @typedef {import("./cache.js").Shelf} Shelf */
/** @typedef {{kind: string, preset: string}} Level */

const LATEST_GAMES = 5;
const GAMES_FOR_LEVELS = 50;
const MOST_UNFINISHED = 300;
const LEVELS = 4;
const SPARES = 3;
const FETCHES_IN_A_ROUND = 40;
// A day is served once it has begun anywhere.
const FIRST_ZONE = (14 / 24) * DAY;

/** Addresses and levels that had nothing to give. This page does not ask for them again. */
const barren = new Set();

/**
 * @param {Shelf} shelf
 * @returns {Promise<boolean>} false if there is more for another round
 */
export async function fetchAhead(shelf) {
  let fetches = 0;
  for await (const _ of fetchEach(shelf)) if (++fetches === FETCHES_IN_A_ROUND) return false;
  await shelf.tidy();
  return true;
}

/**
 * Yields after each request.
 * @param {Shelf} shelf
 */
async function* fetchEach(shelf) {
  const games = await latestGames(GAMES_FOR_LEVELS);
  yield* keep(shelf, [...games.slice(0, LATEST_GAMES), ...(await unfinishedGames("", LATEST_GAMES))].map(gamePath));
  yield* keepDays(shelf);
  yield* keep(shelf, shelf.plan.pages);
  const unfinished = (await unfinishedKeys(MOST_UNFINISHED)).map(gamePath);
  // A game in play is no spare, and asking the archive about each of hundreds is slow.
  const inPlay = new Set(unfinished.map((path) => origin + path));
  const kept = (await keptBoards(shelf.listed)).filter(({ url }) => !inPlay.has(url));
  for (const level of levelsOf(games, shelf.plan.after)) yield* keepSpares(shelf, level, kept);
  yield* keepPractice(shelf, kept);
  yield* keep(shelf, unfinished);
}

/**
 * @param {Shelf} shelf
 * @param {string[]} paths
 */
async function* keep(shelf, paths) {
  for (const path of paths) {
    if (!shelf.want(path) || barren.has(path)) continue;
    const page = await fetchPage(path);
    if (page) await shelf.put(path, page);
    else barren.add(path);
    yield;
  }
}

/**
 * Today's pages and, once they are served, tomorrow's. An address without a day gets a copy of today's.
 * @param {Shelf} shelf
 */
async function* keepDays(shelf) {
  const tomorrow = Date.parse(today()) + DAY;
  const days = [today(), ...(tomorrow <= Date.now() + FIRST_ZONE ? [new Date(tomorrow).toJSON().slice(0, 10)] : [])];
  for (const [undated, pattern] of Object.entries(shelf.plan.dated)) {
    const paths = days.map((day) => pattern.replace("{day}", day));
    yield* keep(shelf, paths);
    const copy = await shelf.cache.match(paths[0]);
    if (copy) await shelf.put(undated, { url: undated, text: await copy.text(), headers: copy.headers });
    else yield* keep(shelf, [undated]);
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
 * @param {Shelf} shelf
 * @param {Level} level
 * @param {KeptBoard[]} kept
 */
async function* keepSpares(shelf, level, kept) {
  const boards = (await spares(kept, level)).slice(0, SPARES);
  // Those of an older version are fetched anew.
  yield* keep(
    shelf,
    boards.map(({ url }) => url),
  );
  const name = dealPath(level, []);
  const held = boards.map(({ fingerprint }) => fingerprint);
  while (held.length < SPARES && !barren.has(name)) {
    const met = [...(await metLately(level.kind, level.preset)), ...held];
    const page = await fetchPage(dealPath(level, met));
    const { fingerprint } = embeddedIn(page?.text ?? "", "board-data") ?? {};
    // A bank with nothing new deals an old one.
    const isNew = fingerprint && !met.includes(fingerprint) && !(await hasMet(fingerprint));
    if (page && isNew) {
      await shelf.put(page.url, page);
      held.push(fingerprint);
    } else barren.add(name);
    yield;
  }
}

/**
 * @param {Shelf} shelf
 * @param {KeptBoard[]} kept
 */
async function* keepPractice(shelf, kept) {
  const originals = embeddedIn((await (await shelf.cache.match("/practice/"))?.text()) ?? "", "originals") ?? [];
  yield* keep(shelf, (await practiceQueue(originals, kept)).slice(0, SPARES).map(gamePath));
}
