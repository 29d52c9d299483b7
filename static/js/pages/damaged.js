/** Tells of results that cannot be read and that no finished game could rebuild. They stay until the player says so. */

import { ask, download, find } from "../lib/dom.js";
import { isResult } from "../saves/documents.js";
import { store } from "../saves/store.js";
import { moveToArchive } from "../saves/upkeep.js";

/**
 * @param {HTMLElement} notice
 * @param {AbortSignal} signal
 */
export async function start(notice, signal) {
  const damaged = async () => (await store.find("unreadable:result")).map(({ name }) => name);

  find(notice, "[data-download]").onclick = async () => {
    download("orderfern-unreadable-results.txt", (await store.loadTexts(await damaged())).join("\n"));
  };
  find(notice, "[data-remove]").onclick = async () => {
    if ((await ask(find(notice, "dialog"))) !== "yes") return;
    const names = await damaged();
    await store.change([...names, "cursor"], (tx) => {
      for (const name of names) if (!isResult(tx.read(name))) tx.remove(name);
      // An account may hold them whole, so it is fetched again from the start.
      if (tx.read("cursor")) tx.write("cursor", { ...tx.read("cursor"), since: 0 });
    });
  };

  // Moving a finished game to the archive rebuilds its result.
  await moveToArchive();
  store.follow(["result:"], signal, async () => {
    notice.hidden = !(await damaged()).length;
  });
}
