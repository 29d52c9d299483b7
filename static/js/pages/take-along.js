/** "Take puzzles along", on a kind's chooser. */

import { deal } from "../game/deal.js";
import { copyOfTemplate, find, targetOf } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { cachedBoards, unmetBoards } from "../offline/cached-boards.js";
import { BOARDS_TAKEN_ALONG, levelsTakenAlong, putBack, takeAlong } from "../offline/journey.js";
import { latestChosen } from "../saves/games.js";
import { solvedLevels } from "../saves/results.js";
import { settings } from "../saves/settings.js";
import { oneAtATime, store } from "../saves/store.js";

const COUNT_EVERY = 1000;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  if (!(navigator.serviceWorker && navigator.locks)) return root.remove();
  const kind = root.dataset.kind ?? "";
  const menu = /** @type {HTMLSelectElement} */ (find(root, "select"));
  const [list, progress] = [find(root, "ul"), find(root, "[aria-live]")];
  const options = new Map([...menu.options].map((option) => [option.value, option]));
  let listed = "";

  const show = oneAtATime(async () => {
    const levels = levelsTakenAlong().filter((level) => level.kind === kind && options.has(level.preset));
    const boards = levels.length ? await cachedBoards() : [];
    const left = await Promise.all(levels.map(async (level) => (await unmetBoards(boards, level)).length));
    // Only a change of levels replaces the rows, or a count would take the button from under a finger.
    if (listed !== JSON.stringify(levels)) list.replaceChildren(...levels.map(rowFor));
    listed = JSON.stringify(levels);
    for (const [index, count] of left.entries()) {
      find(list.children[index], "small").textContent = counted(count, "puzzle left", "puzzles left");
      find(list.children[index], "[data-play]").hidden = !count;
    }
  });

  /** @param {import("../offline/journey.js").Level} level */
  const rowFor = ({ preset }) => {
    const row = find(copyOfTemplate(root, "template"), "li");
    row.dataset.preset = preset;
    find(row, "strong").textContent = options.get(preset)?.text ?? "";
    return row;
  };

  const take = async () => {
    const level = { kind, preset: menu.value };
    takeAlong(level);
    progress.textContent = "Fetching them…";
    const isDone = await (await import("../offline/scheduler.js")).cacheNow();
    const { length } = await unmetBoards(await cachedBoards(), level);
    await show();
    if (!isDone) progress.textContent = "Not all could be fetched yet. The rest will follow.";
    else if (length < BOARDS_TAKEN_ALONG) progress.textContent = "This level has no more puzzles that are new to you.";
    else progress.textContent = "Ready for your journey.";
  };

  /** @param {MouseEvent} event */
  const click = (event) => {
    const preset = targetOf(event, "[data-preset]")?.dataset.preset ?? "";
    if (targetOf(event, "[data-take]")) take();
    if (targetOf(event, "[data-play]")) deal(kind, preset);
    if (!targetOf(event, "[data-put-back]")) return;
    putBack({ kind, preset });
    progress.textContent = "";
    menu.focus();
  };

  /** The level that is chosen above is the likeliest to be wanted. */
  const followChooser = () => {
    const chosen = [...document.querySelectorAll(".chooser [type=radio]:checked")];
    const preset = chosen.map((radio) => radio.getAttribute("value")).join("-");
    if (options.has(preset)) menu.value = preset;
  };

  await store.follow(["result:", "settings"], signal, async () => {
    const solved = await solvedLevels(kind);
    for (const option of options.values()) {
      const { after } = option.dataset;
      option.disabled = Boolean(after && !solved.has(after) && !settings().openAllLevels);
    }
  });
  const last = options.get((await latestChosen(kind))?.preset ?? "");
  if (last && !last.disabled) last.selected = true;
  else followChooser();
  document.querySelector(".chooser")?.addEventListener("change", followChooser, { signal });
  root.addEventListener("click", click, { signal });
  await store.follow(["along:"], signal, show);
  // Any tab may be filling the cache, and a cache tells nobody of a change.
  const timer = setInterval(() => document.hidden || show(), COUNT_EVERY);
  signal.addEventListener("abort", () => clearInterval(timer));
  root.inert = false;
}
