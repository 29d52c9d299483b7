/** The streak on the home page, in place of the date. */

import { every } from "../dom.js";
import { post, wordsFor } from "../request.js";
import { results } from "../saves/results.js";
import { store } from "../saves/store.js";
import { today } from "../time.js";

const FORMAT = 1;

/**
 * @param {import("../saves/results.js").Result[]} solves
 * @returns {Promise<string>} such as "6-day streak", or ""
 */
export async function streakOf(solves) {
  const dailies = solves.filter(({ context }) => context.startsWith("daily:"));
  if (!dailies.length) return "";
  const question = { today: today(), dailies: dailies.map(({ context, startedOn }) => [context, startedOn]) };
  return (await post("/stats/streak/", question)).text;
}

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function start(element, signal) {
  const date = element.textContent;
  let asked = "";

  const show = () => {
    const kept = store.read("streak");
    element.textContent = (kept?.format === FORMAT && kept.day === today() && kept.text) || date;
  };
  const refresh = () => {
    const [day, solves] = [today(), store.names("result:").length];
    const question = `${day} ${solves}`;
    if (!solves || question === asked) return;
    asked = question;
    const keep = (/** @type {string} */ text) =>
      asked === question && store.write("streak", { format: FORMAT, day, text });
    streakOf(results()).then(keep, wordsFor);
  };
  store.watch((name) => name === "streak" && show(), signal);
  every(1000, signal, refresh);
  show();
}
