import { start as play } from "../game/play.js";
import { embedded } from "../lib/dom.js";
import { visit } from "../lib/page.js";
import { gamePath, savedGame } from "../saves/games.js";
import { solvedLevels } from "../saves/results.js";
import { settings } from "../saves/settings.js";

/**
 * To someone who has not unlocked it, a level's address is a shared link: open, and unlocking nothing.
 * A game that they already have there is theirs all the same.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  const board = embedded("board-data");
  const { after } = root.dataset;
  const isOpen =
    !after || settings().openAllLevels || (await solvedLevels(board.kind)).has(after) || (await savedGame(board));
  if (signal.aborted) return;
  if (isOpen) play(root, signal);
  else visit(gamePath({ code: board.code, context: "free" }), "replace");
}
