/** Practice on the 24 originals. */

import { embedded } from "../dom.js";
import { start as play } from "../game/play.js";
import { keptBoards } from "../offline/kept.js";
import { visit } from "../page.js";
import { gameName, gamePath, savedGame, savedGames } from "../saves/games.js";
import { store } from "../saves/store.js";
import { practiceQueue } from "./practice-queue.js";

const context = "practice";

/** @param {"push" | "replace"} address */
async function practiseAnother(address) {
  const [game] = practiceQueue(embedded("originals"), await keptBoards());
  // Its result is kept apart, so a solved one can start again.
  if (savedGame(game)?.finished) store.remove(gameName(game));
  return visit(gamePath(game), address);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function start(root, signal) {
  if (root.matches(".game")) return play(root, signal, { practise: () => practiseAnother("push") });
  const latest = savedGames().find((game) => game.context === context);
  return latest && !latest.finished ? visit(gamePath(latest), "replace") : practiseAnother("replace");
}
