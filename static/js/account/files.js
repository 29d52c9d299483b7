/** The buttons that export and import a progress file. */

import { find, findAll } from "../lib/dom.js";
import { store } from "../saves/store.js";
import { choices, chooseBoards } from "./choice.js";
import { downloadProgress } from "./export.js";
import { importFile } from "./import.js";

/**
 * @param {HTMLElement} section
 * @param {import("./sync.js").Sync | null} sync a member's
 */
export function offerFiles(section, sync) {
  const status = find(section, "[role=status]");
  const picker = /** @type {HTMLInputElement} */ (find(section, "[type=file]"));
  const choose = find(section, "[data-choose]");
  const buttons = findAll(section, "[data-export], [data-import]");
  let isBusy = false;

  /** @param {string} words */
  const tell = (words) => {
    status.textContent = words;
  };
  /**
   * A long history takes minutes, and a second press must not begin it again.
   * @param {string} words
   * @param {() => Promise<string>} work
   */
  const whileBusy = async (words, work) => {
    if (isBusy) return;
    isBusy = true;
    for (const button of buttons) button.ariaDisabled = "true";
    tell(words);
    try {
      tell(await work());
    } finally {
      isBusy = false;
      for (const button of buttons) button.ariaDisabled = null;
    }
  };

  find(section, "[data-export]").onclick = (event) =>
    event.detail < 2 && whileBusy("Exporting…", () => exportFile(sync));
  find(section, "[data-import]").onclick = () => isBusy || picker.click();
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (file) await whileBusy("Checking the file…", () => importFile(file, sync, tell));
    picker.value = "";
  };
  choose.onclick = () => chooseBoards();
  store.follow(["rival:"], undefined, async () => {
    choose.hidden = !(await choices()).length;
  });
}

/** @param {import("./sync.js").Sync | null} sync */
async function exportFile(sync) {
  const { files, isWhole } = await downloadProgress(Boolean(await sync?.run()));
  if (!isWhole) return "Your account could not be reached, so the file has only what this browser holds.";
  return files > 1 ? `Exported as ${files} files. Keep them all, and import each.` : "Exported.";
}
