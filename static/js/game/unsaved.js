/** Says when a game is not being saved, and lets the player deal with a record that cannot be read. */

import { ask, download, find, findAll } from "../dom.js";
import { store } from "../saves/store.js";

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function warnUnsaved({ root, game, data, say }) {
  const notices = findAll(root, "[data-saving]");
  game.whenChanged(
    () => game.saving,
    (saving) => {
      for (const notice of notices) notice.hidden = !notice.dataset.saving?.split(" ").includes(saving);
    },
  );

  return {
    download: () => download(`orderfern-${data.code.slice(0, 40)}.json`, store.text(game.name) ?? ""),
    async replace() {
      if ((await ask(find(root, "#replace"))) !== "yes") return;
      game.replaceUnreadable();
      say("The old save is gone, and this board takes its place.");
      root.focus();
    },
  };
}
