/** Reads a progress file. The server checks it in batches, and nothing is merged until all of it has passed. */

import { Failure, jsonOf, messageOf, postThrottled } from "../lib/request.js";
import { FORMAT, parse } from "../saves/documents.js";
import { isAllSaved } from "../saves/local.js";
import { isCount, isUnfinished } from "../saves/record.js";
import { allResults } from "../saves/results.js";
import { chooseBoards } from "./choice.js";
import { countResults, itemise, listed } from "./counts.js";
import { emptyParts, LARGEST_FILE, PARTS } from "./export.js";
import { mergeProgress } from "./merge.js";

/** @typedef {import("./merge.js").Progress} Progress */

const BATCH_CHARACTERS = 4_000_000;
const NOT_PROGRESS = "This is not a progress file from this site, or it has been cut short.";

/**
 * @param {File} file
 * @param {import("./sync.js").Sync | null} sync a member's
 * @param {(words: string) => void} tell how far it has got
 * @returns {Promise<string>} how it went
 */
export async function importFile(file, sync, tell) {
  let progress;
  try {
    progress = await checked(await read(file), tell);
  } catch (error) {
    return `Nothing was imported. ${messageOf(error)}`;
  }
  tell("Importing…");
  await sync?.run();
  const before = countResults(await allResults());
  const added = await mergeProgress(progress, "file");
  const after = countResults(await allResults());
  await chooseBoards();
  const sending = sync?.run();
  if (!isAllSaved() && !((await sending) && sync?.outbox.isEmpty)) {
    return "This browser’s storage is blocked or full, so not all of it could be saved. Keep the file.";
  }
  const unfinished = added.games.filter(isUnfinished).length;
  const items = itemise({ solves: after.solves - before.solves, repeats: after.repeats - before.repeats, unfinished });
  if (items.length) return `Imported ${listed(items)}.`;
  if (added.games.length || added.others) return "Imported the file. It had no new solves.";
  return "Nothing was added: everything in this file was already here.";
}

/**
 * @param {File} file
 * @returns {Promise<Progress>} not yet checked
 */
async function read(file) {
  if (file.size > LARGEST_FILE)
    throw new Failure(413, `This file is larger than the limit of ${LARGEST_FILE / 1e6} MB.`);
  const whole = parse(await file.text().catch(() => null));
  if (whole?.orderfern !== "progress" || !isCount(whole.format)) throw new Failure(400, NOT_PROGRESS);
  if (whole.format !== FORMAT) {
    throw new Failure(400, `This file has format ${whole.format}, and this site reads format ${FORMAT}.`);
  }
  const progress = { logs: [], training: [], ...whole };
  const missing = PARTS.find((part) => !Array.isArray(progress[part]));
  if (missing) throw new Failure(400, `This file is damaged: it has no list of ${missing}.`);
  return progress;
}

/**
 * @param {Progress} progress
 * @param {(words: string) => void} tell
 * @returns {Promise<Progress>} as the server understood it
 */
async function checked(progress, tell) {
  const passed = emptyParts();
  const batches = PARTS.flatMap((part) => batchesOf(progress[part]).map((batch) => ({ part, ...batch })));
  const { settings } = await check({ settings: progress.settings });
  for (const [index, { part, before, items }] of batches.entries()) {
    tell(`Checking the file… ${Math.round((100 * index) / batches.length)}%`);
    passed[part] = passed[part].concat((await check({ before, [part]: items }))[part]);
  }
  return { ...passed, settings };
}

/** @param {object} parts */
async function check(parts) {
  const batch = { orderfern: "progress", format: FORMAT, games: [], results: [], settings: null, ...parts };
  return jsonOf(await postThrottled("/stats/import/", batch));
}

/** @param {unknown[]} items */
function batchesOf(items) {
  /** @type {{before: number, items: unknown[]}[]} */
  const batches = [];
  let characters = Infinity;
  for (const [index, item] of items.entries()) {
    const size = JSON.stringify(item).length;
    if (characters + size > BATCH_CHARACTERS) {
      batches.push({ before: index, items: [] });
      characters = 0;
    }
    batches[batches.length - 1].items.push(item);
    characters += size;
  }
  return batches;
}
