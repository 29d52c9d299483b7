/** The stats page. The server does the sums, for guests too; the last answer is kept for when it cannot be reached. */

import { find, findAll } from "../dom.js";
import { say } from "../page.js";
import { post, wordsFor } from "../request.js";
import { results } from "../saves/results.js";
import { GUEST, OWNER, store } from "../saves/store.js";
import { today } from "../time.js";
import { offerFiles } from "./files.js";

const FORMAT = 1;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  const frame = find(root, "[data-summary]");
  const sync = OWNER === GUEST ? null : (await import("./member.js")).sync;
  let shown = "";
  let latest = 0;

  /** @param {string} markup */
  const show = (markup) => {
    if (markup !== shown) htmx.swap(frame, markup, { swapStyle: "innerHTML" });
    shown = markup;
  };
  const refresh = async () => {
    const turn = ++latest;
    try {
      const { text } = await post("/stats/summary/", await question(sync));
      if (turn !== latest) return;
      store.write("stats", { format: FORMAT, markup: text });
      show(text);
      say("");
    } catch (error) {
      const words = wordsFor(error);
      say(shown ? "The server could not be reached, so these are your stats as they last stood." : words);
    }
    frame.ariaBusy = null;
    find(root, ".keeping").hidden = false;
  };

  let timer = 0;
  store.watch((name) => {
    if (name !== null && !name.startsWith("result:")) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, 200);
  }, signal);
  addEventListener("online", refresh, { signal });

  const kept = store.read("stats");
  if (kept?.format === FORMAT) show(kept.markup);
  for (const element of findAll(root, "[data-guests]")) element.hidden = Boolean(sync);
  offerFiles(find(root, ".keeping"), sync);
  refresh();
}

/**
 * A member whose sign-in has expired asks as a guest does.
 * @param {import("./sync.js").Sync | null} sync
 */
async function question(sync) {
  if (sync && (await sync.run())) return { today: today(), owner: OWNER };
  const solves = results().map(({ format, attempt, code, entries, ...solve }) => solve);
  return { today: today(), solves };
}
