/** Lets the player deal with a record that cannot be read. */

import { ask, download, find, findAll } from "../lib/dom.js";
import { store } from "../saves/store.js";

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function warnUnreadable({ root, game, data, say }) {
  const notices = findAll(root, "[data-saving]");
  game.whenChanged(
    () => game.unreadable ?? "",
    (saving) => {
      for (const notice of notices) notice.hidden = !notice.dataset.saving?.split(" ").includes(saving);
    },
  );

  return {
    async download() {
      const [text] = await store.loadTexts([game.name]);
      download(`orderfern-${data.code.slice(0, 40)}.json`, text ?? "");
    },
    async replace() {
      if ((await ask(find(root, "#replace"))) !== "yes") return;
      game.replaceUnreadable();
      say("The old save is gone, and this board takes its place.");
      root.focus();
    },
  };
}
