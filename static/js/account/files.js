/** Exports and imports a progress file. */

import { find } from "../dom.js";
import { csrfToken, request, wordsFor } from "../request.js";
import { isAllKept, store } from "../saves/store.js";
import { choices, chooseBoards } from "./choice.js";
import { downloadProgress, holdings, itemise, listed } from "./holdings.js";
import { takeProgress } from "./merge.js";

const LARGEST_FILE = 10_000_000;
const UPLOAD_TIMEOUT = 120_000;

/**
 * @param {HTMLElement} section
 * @param {import("./sync.js").Sync | null} sync a member's
 */
export function offerFiles(section, sync) {
  const status = find(section, "[role=status]");
  const picker = /** @type {HTMLInputElement} */ (find(section, "[type=file]"));
  const choose = find(section, "[data-choose]");
  const offerChoice = () => {
    choose.hidden = !choices().length;
  };

  find(section, "[data-export]").onclick = async () => {
    const complete = !sync || (await sync.run());
    downloadProgress();
    status.textContent = complete
      ? "Exported."
      : "Your account could not be reached, so the file has only what this browser holds.";
  };
  find(section, "[data-import]").onclick = () => picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    status.textContent = "Importing…";
    status.textContent = await importFile(file, sync);
    picker.value = "";
  };
  choose.onclick = () => chooseBoards();
  store.watch((name) => name?.startsWith("rival:") && offerChoice());
  offerChoice();
}

/**
 * @param {File} file
 * @param {import("./sync.js").Sync | null} sync
 * @returns {Promise<string>} how it went
 */
async function importFile(file, sync) {
  if (file.size > LARGEST_FILE) return "Nothing was imported. This file is larger than the limit of 10 MB.";
  let progress;
  try {
    progress = await checked(file);
  } catch (error) {
    return `Nothing was imported. ${wordsFor(error)}`;
  }
  await sync?.run();
  const before = holdings(store).results.length;
  takeProgress(progress);
  const added = holdings(store).results.length - before;
  await sync?.run();
  await chooseBoards();
  const safe = isAllKept() || (sync && (await sync.run()) && sync.outbox.isEmpty);
  if (!safe) return "This browser’s storage is blocked or full, so not all of it could be kept. Keep the file.";
  const repeats = progress.results.length - added;
  return `Imported ${listed(itemise(progress)) || "the file"}.${repeats ? ` Solves already here: ${repeats}.` : ""}`;
}

/**
 * @param {File} file
 * @returns {Promise<import("./merge.js").Progress>}
 */
async function checked(file) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": await csrfToken() };
  const options = { method: "POST", headers, body: await file.text(), signal: AbortSignal.timeout(UPLOAD_TIMEOUT) };
  return JSON.parse((await request("/stats/import/", options)).text);
}
