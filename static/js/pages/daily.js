/** A daily's page. Only the browser knows the player's day and saves, so it decides which date to show. */

import { start as play } from "../game/play.js";
import { every, findAll } from "../lib/dom.js";
import { visit } from "../lib/page.js";
import { latestDaily } from "../saves/games.js";
import { isListed } from "../saves/record.js";
import { dateOfDaily } from "../saves/solves.js";
import { store } from "../saves/store.js";
import { today, untilTomorrow } from "../saves/today.js";

/**
 * The latest daily stays on the board while it is unfinished. Opening today's saves it, which makes that the latest.
 * @param {string} series
 */
async function dayOnBoard(series) {
  const latest = await latestDaily(series, today());
  return (latest && isListed(latest) && dateOfDaily(latest.context)) || today();
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {string} [folder] of the dailies' addresses
 * @param {"push" | "replace"} [address] what going on to today's does to the history
 */
export async function start(root, signal, folder = "/daily", address = "push") {
  const { series = "", day = "" } = root.dataset;
  const dated = location.pathname.endsWith(`/${day}/`);
  const wanted = dated ? day : await dayOnBoard(series);
  if (signal.aborted) return;
  if (wanted !== day && (await visit(`${folder}/${series}/${wanted}/`, "none"))) return;

  const showDay = () => {
    for (const element of findAll(root, "[data-if-today]")) element.hidden = day !== today();
    for (const element of findAll(root, "[data-unless-today]")) element.hidden = day === today();
    for (const element of findAll(root, "[data-countdown]")) element.textContent = `${untilTomorrow()}.`;
  };
  every(1000, signal, showDay);
  store.watch((touches) => touches("settings") && showDay(), signal);

  play(root, signal, { today: () => visit(`${folder}/${series}/${today()}/`, address) });
}
