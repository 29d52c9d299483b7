import { embedded } from "../dom.js";
import { start as play } from "../game/play.js";
import { visit } from "../page.js";
import { gamePath } from "../saves/games.js";
import { solvedLevels } from "../saves/results.js";

/**
 * To someone who has not unlocked it, a level's address is a shared link: open, and unlocking nothing.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function start(root, signal) {
  const { kind, code } = embedded("board-data");
  const { after } = root.dataset;
  if (after && !solvedLevels(kind).has(after)) visit(gamePath({ code, context: "free" }), "replace");
  else play(root, signal);
}
