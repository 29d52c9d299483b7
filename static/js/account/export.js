/** Writes the progress file. docs/accounts.md describes it. */

import { download } from "../lib/dom.js";
import { Failure, jsonOf, postThrottled } from "../lib/request.js";
import { FORMAT, isLog, isSettings, isTraining } from "../saves/documents.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { isRecord } from "../saves/record.js";
import { allResults } from "../saves/results.js";
import { store } from "../saves/store.js";
import { today } from "../saves/today.js";
import { rivals } from "./merge.js";

/** Half of the longest text that Chromium can hold. */
export const LARGEST_FILE = 250_000_000;

export const PARTS = /** @type {const} */ (["games", "results", "logs", "training"]);
// For the heading and the settings.
const SPARE = 20_000;

/** @typedef {Record<typeof PARTS[number], string[]>} Texts */

/** @returns {Record<typeof PARTS[number], any[]>} */
export const emptyParts = () => ({ games: [], results: [], logs: [], training: [] });

/**
 * A history too long for one file goes into several, so that whatever is exported can be imported.
 * @param {boolean} withAccount whether to ask the account for the logs that were made on other devices
 * @returns {Promise<{files: number, isWhole: boolean}>}
 */
export async function downloadProgress(withAccount, largest = LARGEST_FILE) {
  const { texts, attempts } = await everything();
  const isWhole = OWNER === GUEST || (withAccount && (await addAccountLogs(texts.logs, attempts)));
  const files = split(texts, largest - SPARE);
  const settings = store.read("settings");
  for (const [index, file] of files.entries()) {
    const lists = PARTS.flatMap((part) => [`,\n"${part}":[\n`, file[part].join(",\n"), "\n]"]);
    const end = `,\n"settings":${JSON.stringify(isSettings(settings) ? settings : null)}}\n`;
    const name = `orderfern-progress-${today()}${files.length > 1 ? `-part-${index + 1}` : ""}.json`;
    download(name, `{"orderfern":"progress","format":${FORMAT}`, ...lists, end);
  }
  return { files: files.length, isWhole };
}

/** Boards that await a choice are among the games. What cannot be read is left out. */
async function everything() {
  /** @type {Texts} */
  const texts = { ...emptyParts(), results: (await allResults()).map((result) => JSON.stringify(result)) };
  const attempts = new Set();
  for await (const page of store.pages("game:")) {
    for (const { value } of page) if (isRecord(value)) texts.games.push(JSON.stringify(value));
  }
  for (const { record } of rivals()) texts.games.push(JSON.stringify(record));
  for await (const page of store.pages("log:")) {
    for (const { value } of page)
      if (isLog(value) && attempts.add(value.attempt)) texts.logs.push(JSON.stringify(value));
  }
  for await (const page of store.pages("training:")) {
    for (const { value } of page) if (isTraining(value)) texts.training.push(JSON.stringify(value));
  }
  return { texts, attempts };
}

/**
 * @param {string[]} logs
 * @param {Set<string>} attempts of those already there
 * @returns {Promise<boolean>} whether the account gave them all
 */
async function addAccountLogs(logs, attempts) {
  try {
    for (let since = 0, more = true; more; ) {
      const page = jsonOf(await postThrottled("/sync/logs/", { owner: OWNER, since }));
      for (const log of page.logs) if (!attempts.has(log.attempt)) logs.push(JSON.stringify(log));
      [since, more] = [page.until, page.more];
    }
    return true;
  } catch (error) {
    if (error instanceof Failure) return false;
    throw error;
  }
}

/**
 * @param {Texts} texts
 * @param {number} room in bytes
 * @returns {Texts[]}
 */
function split(texts, room) {
  const encoder = new TextEncoder();
  const files = [emptyParts()];
  let used = 0;
  for (const part of /** @type {const} */ (["results", "games", "training", "logs"])) {
    for (const text of texts[part]) {
      const size = encoder.encode(text).length + 2;
      if (used && used + size > room) {
        files.push(emptyParts());
        used = 0;
      }
      files[files.length - 1][part].push(text);
      used += size;
    }
  }
  return files;
}
