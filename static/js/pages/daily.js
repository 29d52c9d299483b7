/** A daily's page. Only the browser knows the player's day and saves, so it has the last word on the date. */

import { every, findAll } from "../dom.js";
import { start as play } from "../game/play.js";
import { visit } from "../page.js";
import { isUnfinished, savedGames } from "../saves/games.js";
import { store } from "../saves/store.js";
import { today, untilTomorrow } from "../time.js";

/**
 * The latest daily stays on the board while it is unfinished. Opening today's saves it, which makes that the latest.
 * @param {string} series
 */
function dayOnBoard(series) {
  const start = `daily:${series}:`;
  const games = savedGames().filter(({ context }) => context.startsWith(start) && context <= start + today());
  const latest = games.sort((a, b) => a.context.localeCompare(b.context)).at(-1);
  return latest && isUnfinished(latest) ? latest.context.slice(start.length) : today();
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  const { series = "", day = "" } = root.dataset;
  const dated = location.pathname.endsWith(`/${day}/`);
  const wanted = dated ? day : dayOnBoard(series);
  if (wanted !== day && (await visit(`/daily/${series}/${wanted}/`, "keep"))) return;

  const showDay = () => {
    for (const element of findAll(root, "[data-if-today]")) element.hidden = day !== today();
    for (const element of findAll(root, "[data-unless-today]")) element.hidden = day === today();
    for (const element of findAll(root, "[data-countdown]")) element.textContent = `${untilTomorrow()}.`;
  };
  every(1000, signal, showDay);
  store.watch((name) => name === "settings" && showDay(), signal);

  play(root, signal, { today: () => visit(`/daily/${series}/${today()}/`, "push") });
}
