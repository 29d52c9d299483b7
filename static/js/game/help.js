/** Hints and checks. The server has the solution; its answer comes as a move. */

import { findAll } from "../lib/dom.js";
import { loadHtmx } from "../lib/load-htmx.js";
import { messageOf, request } from "../lib/request.js";

/** @typedef {import("./play.js").Play} Play */
/** @typedef {{text: string, move: import("../saves/history.js").Move, square: number | null, wrong: number[]}} Advice */

/**
 * @param {Play} play
 * @returns {number} Infinity for a kind with no allowance
 */
export function hintsLeft({ data, game }) {
  return Math.max(0, (data.hintAllowance ?? Infinity) - game.record.help.filter((help) => help.spent).length);
}

/**
 * Asks about the board as it stands, and again if the player has moved meanwhile.
 * @param {Omit<Play, "game">} play
 * @param {string} path under the puzzle's address
 * @returns {Promise<string | null>} null if there is no answer to use; the status line then says why
 */
export async function askAboutBoard(play, path) {
  try {
    while (play.isPlaying() && !play.signal.aborted) {
      const entries = play.entries().join(".");
      const selected = play.cursor.square === null ? "" : `&selected=${play.cursor.square}`;
      const reply = await request(`/p/${play.data.code}/${path}/?entries=${entries}${selected}`);
      await loadHtmx();
      if (entries === play.entries().join(".") && play.isPlaying() && !play.signal.aborted) return reply.text;
    }
  } catch (error) {
    play.say(messageOf(error));
  }
  return null;
}

/**
 * @param {Play} play
 * @returns {import("./controls.js").Actions}
 */
export function offerHelp(play) {
  const { root, game } = play;
  let waiting = false;

  game.whenChanged(
    () => hintsLeft(play),
    (left) => {
      for (const count of findAll(root, "[data-hints-left]")) count.textContent = `${left}`;
      for (const button of findAll(root, "[data-action=help]")) button.ariaDisabled = `${!left}`;
    },
  );

  /**
   * @param {string} name
   * @param {Advice} advice
   */
  const take = (name, { text, move, square, wrong }) => {
    // Checking a blank board tells the player nothing.
    if (move.length || game.entries.some(Boolean)) {
      game.tookHelp({ name, spent: move.length > 0, wrong: wrong.map((slot) => [slot, game.entries[slot]]) });
    }
    if (square !== null) play.cursor.select(square);
    game.move(move);
    if (!game.record.finished) play.say(text);
  };

  return {
    async help(button) {
      if (waiting || !play.isPlaying()) return;
      if (!hintsLeft(play)) return play.say("There are no hints left for this board.");
      const name = button.dataset.help ?? "";
      waiting = true;
      button.ariaBusy = "true";
      const reply = await askAboutBoard(play, `help/${name}`);
      waiting = false;
      button.ariaBusy = null;
      // Another tab may have spent the last one meanwhile.
      if (reply !== null && hintsLeft(play)) take(name, JSON.parse(reply));
    },
  };
}
