/** A set's page: ticks from this player's results, the way on, and its link. */

import { find, findAll } from "../../lib/dom.js";
import { say } from "../../lib/page.js";
import { clockText } from "../../lib/time.js";
import { savedGame } from "../../saves/games.js";
import { isUnfinished } from "../../saves/record.js";
import { finishesOf } from "../../saves/results.js";
import { solveOf } from "../../saves/solves.js";
import { store } from "../../saves/store.js";

/**
 * @param {HTMLElement} page
 * @param {AbortSignal} signal
 */
export function start(page, signal) {
  find(page, "[data-copies-link]").addEventListener("click", copyLink, { signal });
  const rows = findAll(page, "[data-code]");
  if (!rows.length) return;

  store.follow(["game:", "result:"], signal, async () => {
    await Promise.all(rows.map(mark));
    const open = rows.filter((row) => row.dataset.state !== "solved");
    const solved = rows.length - open.length;
    find(page, "[data-progress]").textContent = solved ? `${solved} of ${rows.length} solved` : "";
    const way = find(page, "[data-start]");
    way.setAttribute("href", find(open[0] ?? rows[0], "a").getAttribute("href") ?? "");
    way.textContent = rows.some((row) => row.dataset.state) ? "Continue" : "Start";
    way.hidden = !open.length;
  });
}

/**
 * A solve from anywhere earns the tick, since playing the puzzle here would only be a repeat.
 * @param {HTMLElement} row
 */
async function mark(row) {
  const game = { code: row.dataset.code ?? "", context: "free" };
  const [finishes, record] = await Promise.all([finishesOf(game.code), savedGame(game)]);
  const solve = solveOf(game, finishes);
  const begun = record && isUnfinished(record) ? `${clockText(record.clock)} so far` : "";
  row.dataset.state = solve ? "solved" : begun && "begun";
  find(row, ".set-state").textContent = solve ? solvedText(solve) : begun;
}

/** @param {import("../../saves/documents.js").Result} solve */
const solvedText = ({ clock, assisted }) =>
  assisted ? `Solved in ${clockText(clock)}, with help` : `Solved in ${clockText(clock)}`;

async function copyLink() {
  const link = location.origin + location.pathname;
  try {
    await navigator.clipboard.writeText(link);
    say("The link is copied. Anyone who has it can play this set.");
  } catch {
    // Plain http has no clipboard, and a browser may refuse it.
    say(`Select this link and copy it: ${link}`);
  }
}
