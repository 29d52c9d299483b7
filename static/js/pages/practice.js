/** Practice on the 24 originals. */

import { embedded } from "../dom.js";
import { start as play } from "../game/play.js";
import { visit } from "../page.js";
import { gameName, gamePath, savedGame, savedGames } from "../saves/games.js";
import { store } from "../saves/store.js";
import { DAY, today } from "../time.js";

const context = "practice";

/** One never played if there is any, else the one played longest ago; never today's daily. */
function pickAnother() {
  /** @type {string[]} */
  const originals = embedded("originals");
  const daily = originals[(Date.parse(today()) / DAY) % originals.length];
  const played = [...new Set(savedGames().map((game) => game.code))];
  const open = originals.filter((code) => code !== daily);
  const fresh = open.filter((code) => !played.includes(code));
  return fresh[Math.floor(Math.random() * fresh.length)] ?? played.findLast((code) => open.includes(code));
}

/** @param {"push" | "replace"} address */
function practiseAnother(address) {
  const game = { code: pickAnother(), context };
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
