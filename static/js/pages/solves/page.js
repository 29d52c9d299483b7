/** The list of solves. It shows the results that this browser holds, so it needs no server. */

import { FETCHING, failureText, memberSync } from "../../account/fetching.js";
import { find, findAll } from "../../lib/dom.js";
import { latestResults, listedSolves } from "../../review/solves.js";
import { oneAtATime, store } from "../../saves/store.js";
import { today } from "../../saves/today.js";
import { AccountLogs } from "./account-logs.js";
import { startFilter } from "./filter.js";
import { drawList, focusRow } from "./list.js";

const SHOWN_AT_FIRST = 20;
const SHOWN_NEXT = 40;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  const [frame, form, more] = ["[data-list]", "form.filter", "[data-more]"].map((selector) => find(root, selector));
  const status = find(root, ":scope > [role=status]");
  const sync = await memberSync();
  const accountLogs = new AccountLogs();
  let hasSynced = !sync;
  let count = SHOWN_AT_FIRST;
  let drawn = "";

  /** @param {string} text */
  const say = (text) => status.textContent === text || status.replaceChildren(text);

  /** It resolves to the attempts shown whose logs are not in this browser. */
  const show = oneAtATime(async () => {
    // Before the reading, since a sync may end during it.
    const isUpToDate = hasSynced && !sync?.isFetching;
    const found = await listedSolves(count + 1, chosen());
    const hasAny = found.length > 0 || (await latestResults(1)).length > 0;
    const rows = found.slice(0, count).map((solve) => {
      const lacksLog = !solve.hasLogHere && (!sync || accountLogs.lacks(solve.result.attempt));
      return { ...solve, lacksLog };
    });
    const listing = JSON.stringify([rows, today()]);
    if (listing !== drawn) drawList(frame, rows, today());
    drawn = listing;

    frame.ariaBusy = isUpToDate ? null : "true";
    form.hidden = !hasAny;
    more.hidden = found.length === rows.length;
    find(root, "[data-about-logs]").hidden = !rows.some(({ lacksLog }) => lacksLog);
    // Only the account can say that a member has solved nothing.
    const isNone = !rows.length && isUpToDate && !sync?.failure;
    find(root, "[data-nothing]").hidden = !isNone || hasAny;
    find(root, "[data-no-match]").hidden = !isNone || !hasAny;
    if (sync?.isFetching || (!isUpToDate && !rows.length)) say(FETCHING);
    else say(failureText(sync));
    return rows.filter(({ hasLogHere }) => !hasLogHere).map(({ result }) => result.attempt);
  });

  /** @param {string[]} attempts */
  const askAbout = async (attempts) => {
    if (sync && hasSynced && !sync.failure && (await accountLogs.ask(attempts))) await show();
  };
  const refresh = () => show().then(askAbout);

  const chosen = startFilter(form, signal, () => {
    count = SHOWN_AT_FIRST;
    refresh();
  });

  const showMore = async () => {
    const before = findAll(frame, "li").length;
    count = before + SHOWN_NEXT;
    const attempts = await show();
    const first = findAll(frame, "li")[before];
    if (first) focusRow(first);
    await askAbout(attempts);
  };
  more.addEventListener("click", showMore, { signal });

  store.watch((touches) => {
    if (!touches("result:", "log:", "settings")) return;
    // A long history arrives in many batches, oldest first, so the list waits for the last.
    if (sync?.isFetching) say(FETCHING);
    else refresh();
  }, signal);
  const afterSync = () => {
    hasSynced = true;
    refresh();
  };
  sync?.addEventListener("change", afterSync, { signal });
  sync?.run();
  refresh();
}
