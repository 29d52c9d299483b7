/** Caches a participant's next few pages, so that a reload or "Next" works when the school's network drops. */

import { pageLoaded } from "../lib/load-htmx.js";
import { STATIC_PATH } from "../lib/page.js";
import { CACHE_NAME, registerWorker } from "../offline/cache.js";
import { OWNER } from "../saves/owner.js";

const BOARDS_AHEAD = 5;

/** @param {{path: string, codes: string[], puzzleNumber: number}} place */
export async function cacheForOffline({ path, codes, puzzleNumber }) {
  const first = Math.max(1, puzzleNumber);
  const boards = codes.slice(first - 1, first + BOARDS_AHEAD).map((_, index) => `${path}${first + index}/`);
  try {
    await pageLoaded;
    await registerWorker();
    const cache = await caches.open(CACHE_NAME);
    const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
    await addFiles(cache, loaded.join(" "));
    for (const page of [...boards.slice(0, 1), path, ...boards.slice(1)]) await addPage(cache, page);
  } catch {
    // Plain http, blocked storage or no connection. Moves are saved all the same.
  }
}

/**
 * A page goes in after its files.
 * @param {Cache} cache
 * @param {string} path
 */
async function addPage(cache, path) {
  if (await cache.match(path, { ignoreVary: true })) return;
  const response = await fetch(path, { redirect: "error", priority: "low" });
  const text = await response.clone().text();
  if (!text.includes(`data-owner="${OWNER}"`) || !text.includes(STATIC_PATH)) return;
  await addFiles(cache, text);
  await cache.put(path, response);
}

/**
 * @param {Cache} cache
 * @param {string} text that names static files
 */
async function addFiles(cache, text) {
  for (const file of new Set(text.match(new RegExp(`${STATIC_PATH}[\\w./-]+\\.(js|css|svg)`, "g"))))
    if (!(await cache.match(file, { ignoreVary: true }))) await cache.add(file);
}
