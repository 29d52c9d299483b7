/** Marks the calendar with this player's solves, and closes the days that have not come for them. */

import { find, findAll } from "../lib/dom.js";
import { visit } from "../lib/page.js";
import { unfinishedDailies } from "../saves/games.js";
import { solvedDailies } from "../saves/results.js";
import { store } from "../saves/store.js";
import { today } from "../saves/today.js";

/**
 * @param {HTMLElement} calendar
 * @param {AbortSignal} signal
 */
export async function start(calendar, signal) {
  const { series, month = "", first = "" } = calendar.dataset;
  const ownMonth = today().slice(0, 7);
  // The server opens on its own month, and the player's day may not turn with UTC's.
  const isAsked = new URLSearchParams(location.search).has("month");
  if (!isAsked && ownMonth !== month && ownMonth >= first && (await visit(`?month=${ownMonth}`, "replace"))) return;

  const show = async () => {
    const start = `daily:${series}:${month}`;
    const [solved, unfinished] = await Promise.all([solvedDailies(start), unfinishedDailies(start)]);
    const begun = new Set(unfinished.map((game) => game.context));
    for (const link of findAll(calendar, "a[data-day]")) {
      const { day = "" } = link.dataset;
      const context = `daily:${series}:${day}`;
      const state = solved.has(context) ? "solved" : begun.has(context) ? "begun" : "";
      link.dataset.state = state;
      find(link, "[data-state-text]").textContent = state && `, ${state}`;
      link.ariaCurrent = day === today() ? "date" : null;
      link.inert = day > today();
    }
  };
  store.follow(["game:", "result:", "settings"], signal, show);
}
