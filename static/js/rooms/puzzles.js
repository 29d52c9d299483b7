/** A participant's list of the room's puzzles, and "Leave". */

import { ask, find, findAll } from "../lib/dom.js";
import { sayInView } from "../lib/page.js";
import { Failure, messageOf, post } from "../lib/request.js";
import { clockText } from "../lib/time.js";
import { OWNER } from "../saves/owner.js";
import { isBegun } from "../saves/record.js";
import { store } from "../saves/store.js";
import { forgetPlace } from "./forget.js";
import { GONE, news, place, stop, sync } from "./place.js";
import { roomGames } from "./progress.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function start(root, signal) {
  store.follow(["game:"], signal, () => showTicks(root));
  sync.addEventListener("change", () => showClosing(root), { signal });
  const button = find(root, "[data-leave]");
  button.addEventListener("click", async () => {
    if (button.ariaBusy || (await ask(find(root, "#leave"))) !== "yes") return;
    button.ariaBusy = "true";
    await leave().catch((error) => sayInView(messageOf(error)));
    button.ariaBusy = null;
  });
  button.removeAttribute("disabled");
}

/** @param {HTMLElement} root */
async function showTicks(root) {
  const games = await roomGames();
  for (const [index, card] of findAll(root, ".room-puzzles a").entries()) {
    const game = games[index];
    card.toggleAttribute("data-solved", Boolean(game?.finished));
    const begun = game && isBegun(game) ? "Continue" : "";
    find(card, ".chip").textContent = game?.finished ? `✓ ${clockText(game.clock)}` : begun;
  }
  find(root, "[data-all-solved]").hidden = !games.every((game) => game?.finished);
}

/** @param {HTMLElement} root */
function showClosing(root) {
  const [notice, { closed }] = [find(root, "[data-closed]"), news()];
  if (notice.textContent !== closed) notice.textContent = closed;
  notice.hidden = !closed;
  find(root, ".room-puzzles").inert = Boolean(closed);
}

async function leave() {
  if (!(await sync.run()) && !sync.outbox.isEmpty && !news().closed)
    throw new Failure(0, "Your latest moves have not reached the host. Check your connection, and try again.");
  await post(`${place.path}leave/`, { owner: OWNER, since: 0 }).catch((error) => {
    if (!(error instanceof Failure && error.status === GONE)) throw error;
  });
  stop();
  await forgetPlace(OWNER);
  location.replace("/join/");
}
