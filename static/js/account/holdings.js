/** All that one owner has in this browser, as a progress file holds it. */

import { download } from "../dom.js";
import { isUnfinished } from "../saves/games.js";
import { isRecord } from "../saves/record.js";
import { isResult } from "../saves/results.js";
import { isSettings } from "../saves/settings.js";
import { store } from "../saves/store.js";
import { today } from "../time.js";

/** @typedef {import("./merge.js").Progress} Progress */

const FORMAT = 1;

/**
 * Boards that await a choice are among the games. What cannot be read is left out.
 * @param {import("../saves/store.js").Store} from
 * @returns {Progress}
 */
export function holdings(from) {
  const all = (/** @type {string} */ start) => from.names(start).map((name) => from.read(name));
  const settings = from.read("settings");
  return {
    games: [...all("game:"), ...all("rival:").map((rival) => rival?.record)].filter((record) => isRecord(record)),
    results: all("result:").filter(isResult),
    settings: isSettings(settings) ? settings : null,
  };
}

/**
 * Such as ["3 solves", "1 unfinished game"].
 * @param {Progress} progress
 */
export function itemise({ games, results }) {
  /** @type {(count: number, thing: string) => string[]} */
  const some = (count, thing) => (count ? [`${count.toLocaleString("en-GB")} ${thing}${count > 1 ? "s" : ""}`] : []);
  return [...some(results.length, "solve"), ...some(games.filter(isUnfinished).length, "unfinished game")];
}

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

export function downloadProgress() {
  const file = { orderfern: "progress", format: FORMAT, ...holdings(store) };
  download(`orderfern-progress-${today()}.json`, JSON.stringify(file));
}
