/** A board in a room: the ordinary one, with the help that the host allows, and the room's next puzzle after it. */

import { start as play } from "../game/play.js";
import { find, findAll } from "../lib/dom.js";
import { chooseSetting, settings } from "../saves/settings.js";
import { store } from "../saves/store.js";
import { news, place, sync } from "./place.js";
import { roomGames } from "./progress.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  // The host sees one finish of each puzzle, and nothing of a room is shared outside it.
  for (const button of findAll(root, "[data-action=again], [data-action=share]")) button.hidden = true;
  allowHelp(root);
  sync.addEventListener("change", () => allowHelp(root), { signal });
  store.follow(["result:"], signal, () => offerNext(root));
  await play(root, signal);
}

/** @param {HTMLElement} root */
function allowHelp(root) {
  const { help } = news();
  if (root.dataset.allows === help) return;
  Object.assign(root.dataset, { allows: help, explainQuery: help === "all" ? "" : "&no-answer" });
  root.querySelector(".explanation [data-action=close]")?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  for (const part of findAll(root, "[data-help], [data-action=rewind], [data-aid]")) part.hidden = help !== "all";
  find(root, "[data-action=explain]").hidden = help === "none";
  if (help === "all") return;
  for (const box of findAll(root, "[data-aid] [data-setting]")) {
    const name = /** @type {keyof ReturnType<typeof settings>} */ (box.dataset.setting);
    if (settings()[name]) chooseSetting(name, false);
  }
}

/**
 * The next that is unsolved, going round to any that was skipped.
 * @param {HTMLElement} root
 */
async function offerNext(root) {
  const unsolved = (await roomGames()).flatMap((game, index) => (game?.finished ? [] : [index + 1]));
  const next = unsolved.find((number) => number > place.puzzleNumber) ?? unsolved[0];
  const link = find(root, "[data-onward]");
  link.setAttribute("href", next ? `${place.path}${next}/` : place.path);
  link.textContent = next ? `Next: puzzle ${next}` : "All the puzzles";
}
