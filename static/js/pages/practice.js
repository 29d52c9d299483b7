/** Practice on the 24 originals. */

import { start as play } from "../game/play.js";
import { embedded } from "../lib/dom.js";
import { visit } from "../lib/page.js";
import { cachedBoards } from "../offline/cached-boards.js";
import { practiceQueue } from "../offline/practice-queue.js";
import { gameName } from "../saves/documents.js";
import { gamePath, latestPractice, savedGame } from "../saves/games.js";
import { newRecord, roundOf } from "../saves/record.js";
import { store } from "../saves/store.js";

/** @param {"push" | "replace"} address */
async function practiseAnother(address) {
  const [game] = await practiceQueue(embedded("originals"), await cachedBoards());
  const saved = await savedGame(game);
  // Its result is stored separately, so a solved one can start again.
  if (saved?.finished) store.write(gameName(game), newRecord(saved, saved.base.length, roundOf(saved) + 1));
  return visit(gamePath(game), address);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  if (root.matches(".game")) return play(root, signal, { deal: () => practiseAnother("push") });
  const latest = await latestPractice();
  return latest && !latest.finished ? visit(gamePath(latest), "replace") : practiseAnother("replace");
}
