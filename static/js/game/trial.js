/** "Try it": entries are tentative from a marked point until the player keeps or discards them. */

import { find } from "../lib/dom.js";

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function offerTrial({ root, game, cursor, isPlaying, say }) {
  const bar = find(root, ".trial");
  const isTrying = () => game.position.trial !== null;

  game.whenChanged(isTrying, (trying) => {
    bar.hidden = !trying;
    root.toggleAttribute("data-trying", trying);
    find(root, "[data-action=try]").ariaDisabled = `${trying}`;
  });

  /**
   * @param {"try" | "keep" | "discard"} deed
   * @param {string} words
   */
  const act = (deed, words) => {
    if (!isPlaying()) return;
    game.trial(deed);
    say(words);
    (cursor.square === null ? root : cursor.cells[cursor.square]).focus({ preventScroll: true });
  };

  return {
    try() {
      if (isTrying()) say("Keep or discard what you are trying first.");
      else act("try", "What you enter now is tentative, until you keep or discard it.");
    },
    keep: () => act("keep", "Kept."),
    discard: () => act("discard", "Discarded. The board is as it was before you tried it."),
  };
}
