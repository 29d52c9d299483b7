import { visit } from "../page.js";
import { metLately } from "../saves/games.js";

/**
 * Swaps in a puzzle that this player has not met lately.
 * @param {string} kind
 * @param {string} preset
 */
export function deal(kind, preset) {
  return visit(`/${kind}/deal/${preset}/?met=${metLately(kind, preset).join(".")}`);
}
