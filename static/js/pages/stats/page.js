/** The stats page. It is worked out from the results that this browser holds, so it needs no server. */

import { FETCHING, failureText, memberSync } from "../../account/fetching.js";
import { offerFiles } from "../../account/files.js";
import { embedded, find, findAll } from "../../lib/dom.js";
import { allResults } from "../../saves/results.js";
import { oneAtATime, store } from "../../saves/store.js";
import { today } from "../../saves/today.js";
import { summarise } from "./figures.js";
import { drawSummary } from "./summary.js";

// Reading a long history is slow, so wait until a run of changes has ended.
const QUIET = 300;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  const frame = find(root, "[data-summary]");
  const status = find(root, ":scope > [role=status]");
  const sync = await memberSync();
  let shown = "";
  let isStale = true;
  let timer = 0;

  const show = oneAtATime(async () => {
    if (!isStale) return;
    isStale = false;
    const figures = summarise(await allResults(), embedded("kinds"), today());
    // Drawing again would close the tables that the player has opened.
    if (JSON.stringify(figures) !== shown) frame.replaceChildren(drawSummary(figures));
    shown = JSON.stringify(figures);
  });
  store.watch((touches) => {
    if (!touches("result:", "settings")) return;
    isStale = true;
    clearTimeout(timer);
    timer = setTimeout(() => (sync?.isFetching ? status.replaceChildren(FETCHING) : show()), QUIET);
    if (sync?.isFetching) status.textContent = FETCHING;
  }, signal);
  const afterSync = async () => {
    await show();
    status.textContent = failureText(sync);
    frame.ariaBusy = null;
  };

  for (const element of findAll(root, ".keeping [data-guests]")) element.hidden = Boolean(sync);
  offerFiles(find(root, ".keeping"), sync);
  // A member's browser that holds nothing yet must not say that nothing has been solved.
  if (!sync || (await store.namesTagged("finish:", 1)).length) await show();
  find(root, ".keeping").hidden = false;
  sync?.addEventListener("change", afterSync, { signal });
  if (sync) sync.run();
  else afterSync();
}
