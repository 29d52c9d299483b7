/** The saved games. Lists such as the unfinished games are read from them by tag, and never stored separately. */

import { DAY } from "../lib/time.js";
import { gameKey, gameName } from "./documents.js";
import { isRecord } from "./record.js";
import { settings } from "./settings.js";
import { dateOfDaily, isRotation } from "./solves.js";
import { store } from "./store.js";
import { dayTag } from "./tags.js";

/** @typedef {import("./record.js").GameRecord} GameRecord */
/** @typedef {import("./documents.js").GameKey} GameKey */

// As many as fit in an address with room to spare.
const MET_LATELY = 150;

/** @type {(start: string, limit?: number, from?: string) => Promise<GameRecord[]>} latest played first */
const games = async (start, limit, from) =>
  (await store.find(start, limit, from)).map(({ value }) => value).filter((value) => isRecord(value));

/** @type {(start: string, from?: string) => Promise<GameRecord | undefined>} */
const latest = async (start, from) => (await games(start, 1, from))[0];

/**
 * @param {GameKey} game
 * @returns {Promise<GameRecord | null>}
 */
export async function savedGame(game) {
  const record = await store.load(gameName(game));
  return isRecord(record) ? record : null;
}

/** @param {number} limit */
export const latestGames = (limit) => games("played:", limit);

/** @param {string} code */
export const latestOfCode = (code) => latest(`code:${code}:`);

/**
 * The help taken in this puzzle's other games, such as a daily's that was opened by its link.
 * @param {GameKey} game
 * @returns {Promise<GameRecord["help"]>}
 */
export async function helpElsewhere({ code, context }) {
  const date = isRotation(context) && dateOfDaily(context);
  /** @param {GameRecord} other */
  const counts = ({ context: its, finished, updatedAt }) => {
    if (!date) return its !== context && !finished;
    // A Daily 4×4 is a new puzzle on its date, which begins up to a day early in the east. No finish makes it a repeat.
    return !isRotation(its) && (finished ? finished.on === date : updatedAt >= Date.parse(date) - DAY);
  };
  return (await games(`code:${code}:`))
    .filter(counts)
    .flatMap((other) => other.help.map(({ wrong: _onThatBoard, ...use }) => ({ ...use, elsewhere: true })));
}

export const latestPractice = () => latest("practice:");

/**
 * The last one played of a size and level that the player chose.
 * @param {string} kind
 */
export const latestChosen = (kind) => latest(`chosen:${kind}:`);

/** @type {(series: string, until: string) => Promise<GameRecord | undefined>} */
export const latestDaily = (series, until) => latest(`daily:${series}:`, `daily:${series}:${dayTag(until)}`);

/** @type {(kind: string, limit: number) => Promise<GameRecord[]>} of every kind, if it is "" */
export const unfinishedGames = (kind, limit) => games(`open:${kind}:`, limit);

/** @type {(limit: number) => Promise<GameKey[]>} */
export const unfinishedKeys = async (limit) => (await store.namesTagged("open::", limit)).slice(0, limit).map(gameKey);

/** @type {(kind: string, preset: string) => Promise<GameRecord | undefined>} */
export const unfinishedLevel = (kind, preset) => latest(`open-in:level:${preset}:${kind}:`);

/** @param {string} start of a daily's context */
export const unfinishedDailies = (start) => games(`open-in:${start}`);

export const unreadableGames = async () => (await store.find("unreadable:game")).map(({ name }) => gameKey(name));

/**
 * Whether the player has opened this puzzle, in any of its versions.
 * @param {string} fingerprint
 */
export const hasMet = async (fingerprint) => (await store.namesTagged(`fingerprint:${fingerprint}:`, 1)).length > 0;

/**
 * Fingerprints, oldest first.
 * @param {string} kind
 * @param {string} preset
 */
export async function metLately(kind, preset) {
  const met = await store.find(`preset:${kind}:${preset}:`, MET_LATELY);
  return [...new Set(met.flatMap(({ value }) => value?.fingerprint ?? []))].reverse();
}

/** @param {GameKey} game */
export function gamePath({ code, context }) {
  const [place, ...rest] = context.split(":");
  const parts = { daily: [place, ...rest], level: [place, ...rest, code], practice: [place, code] }[place];
  return `/${(Array.isArray(parts) ? parts : ["p", code]).map(encodeURIComponent).join("/")}/`;
}

/** @type {(level: {kind: string, preset: string}, met: string[]) => string} */
export const dealPath = ({ kind, preset }, met) =>
  `/${kind}/deal/${preset}/?${settings().noWhatIfs ? "no-what-ifs&" : ""}met=${met.join(".")}`;
