/** Marks the calendar with this player's solves, and closes the days that have not come for them. */

import { find, findAll } from "../dom.js";
import { isUnfinished, savedGames } from "../saves/games.js";
import { results } from "../saves/results.js";
import { store } from "../saves/store.js";
import { today } from "../time.js";

/**
 * @param {HTMLElement} calendar
 * @param {AbortSignal} signal
 */
export function start(calendar, signal) {
  const show = () => {
    const solved = new Set(results().map((result) => result.context));
    const unfinished = savedGames().filter(isUnfinished);
    const begun = new Set(unfinished.map((game) => game.context));
    for (const link of findAll(calendar, "a[data-day]")) {
      const { day = "" } = link.dataset;
      const context = `daily:${calendar.dataset.series}:${day}`;
      const state = solved.has(context) ? "solved" : begun.has(context) ? "begun" : "";
      link.dataset.state = state;
      find(link, "[data-state-text]").textContent = state && `, ${state}`;
      link.ariaCurrent = day === today() ? "date" : null;
      link.inert = day > today();
    }
  };
  store.watch(show, signal);
  show();
}
