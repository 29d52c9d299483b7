/** Hints and checks. The page holds the solution, so they need no connection. */

import { findAll } from "../lib/dom.js";

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function offerHelp(play) {
  const { root, game, data, kind, cursor } = play;
  const hintsUsed = () => game.help.filter(({ name, spent }) => name === "hint" && spent).length;
  const hintsLeft = () => Math.max(0, (data.hintAllowance ?? Infinity) - hintsUsed());

  game.whenChanged(hintsLeft, (left) => {
    for (const count of findAll(root, "[data-hints-left]")) count.textContent = `${left}`;
    for (const button of findAll(root, "[data-help=hint]")) button.ariaDisabled = `${!left}`;
  });

  return {
    help(button) {
      // Another tab may have moved, or spent the last hint.
      game.follow();
      if (!play.isPlaying()) return;
      const name = button.dataset.help ?? "";
      if (name === "hint" && !hintsLeft())
        return play.say("There are no hints left for this board. Explain still works.");
      const {
        text,
        move = [],
        square,
        wrong = [],
      } = kind.helps[name](data.clues, data.solution, game.entries, cursor.square);
      // Checking a blank board tells the player nothing.
      if (move.length || game.entries.some(Boolean)) {
        game.tookHelp({ name, spent: move.length > 0, wrong: wrong.map((slot) => [slot, game.entries[slot]]) });
      }
      if (square !== undefined) cursor.select(square);
      play.move(move, text);
      if (!game.record.finished) play.say(text);
    },
  };
}
