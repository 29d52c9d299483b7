/** What every page adds for a member: decides when to sync, and says how far the account has got. */

import { askUnprompted, copyOfTemplate, find } from "../lib/dom.js";
import { Alarm } from "../lib/time.js";
import { accountRivalName, FORMAT, isSynced } from "../saves/documents.js";
import { isAllSaved } from "../saves/local.js";
import { isStillOwner } from "../saves/owner.js";
import { oneAtATime, store } from "../saves/store.js";
import { choices, chooseBoards } from "./choice.js";
import { downloadProgress } from "./export.js";
import { clearBrowser, DELETING, GONE, mayBeDeleting, UNSENT_LOCK } from "./forget.js";
import { clearConfirmed, GONE_MARK, mergeGuestProgress } from "./linking.js";
import { keepMarkInView } from "./mark-position.js";
import { Sync } from "./sync.js";

// Moves go in bundles.
const AFTER_A_MOVE = 1000;
const POLL = 30_000;
const POLL_WHILE_DELETING = 2000;

export const sync = new Sync();

const mark = /** @type {HTMLAnchorElement} */ (find(document, ".saved-mark"));
const link = /** @type {HTMLAnchorElement} */ (find(document, ".account-link"));
const [accountPath, signInPath] = [mark.pathname, link.pathname];
const WORDS = {
  saved: "Saved to your account",
  saving: "Saving…",
  waiting: "Not yet in your account",
  expired: "Sign in again to save",
  gone: "Account deleted",
  choose: "Choose a board",
};

const nextRun = new Alarm(runNow);
let retryAfter = AFTER_A_MOVE;
let hasChoice = false;
let isRefreshing = false;
let hasTold = false;
/** Until the account has answered, this browser cannot know that no backup has been restored. */
let hasRun = false;

const isGone = () => sync.failure?.status === GONE;

/** @returns {Promise<boolean>} whether the server answered to the end */
export async function syncAndLink() {
  if (!(await sync.run()) || ((await mergeGuestProgress()) && !(await sync.run()))) return false;
  await clearConfirmed();
  return true;
}

function runNow() {
  nextRun.clear();
  syncAndLink();
}

/** @returns {keyof typeof WORDS} */
function state() {
  if (isGone()) return "gone";
  if (sync.hasExpired) return "expired";
  if (!hasRun) return "saving";
  if (sync.outbox.isEmpty) return "saved";
  if (hasChoice) return "choose";
  return !sync.failure && (sync.outbox.next.length || isRefreshing) ? "saving" : "waiting";
}

/** @type {Promise<() => void> | null} */
let lock = null;

/** A tab that signs out cannot see this tab's pending writes, so a lock tells it that there are some. */
function tellOtherTabs() {
  if (!isAllSaved() && !sync.outbox.isEmpty) {
    lock ??= new Promise((granted) => {
      const hold = () => new Promise((release) => granted(() => release(null)));
      navigator.locks?.request(UNSENT_LOCK, { mode: "shared" }, hold).catch(() => {});
    });
  } else {
    lock?.then((release) => release());
    lock = null;
  }
}

function showState() {
  tellOtherTabs();
  const now = state();
  if (now === mark.dataset.state) return;
  mark.dataset.state = now;
  mark.textContent = WORDS[now];
  mark.href = now === "expired" ? signInPath : accountPath;
}

const refreshState = oneAtATime(async () => {
  isRefreshing = true;
  showState();
  // A first sync looks for itself when it has fetched everything.
  if (!sync.isFetching) await sync.outbox.refresh();
  hasChoice = (await choices()).length > 0;
  isRefreshing = false;
  showState();
  if (!sync.failure && sync.outbox.next.length) nextRun.within(AFTER_A_MOVE);
});

/** This browser may have the last copy, so it asks before erasing that, unless the account was deleted from here. */
async function tellOfDeletion() {
  if (store.text(DELETING) !== null) return clearBrowser();
  if (document.querySelector("dialog.gone")) return;
  const dialog = find(copyOfTemplate(document, "#gone"), "dialog");
  find(dialog, "[data-export]").onclick = () => downloadProgress(false);
  document.body.append(dialog);
  if ((await askUnprompted(dialog)) === "yes") await clearBrowser();
  dialog.remove();
}

store.watch((touches, { names, inArchive }) => {
  // A finish, or a save that was replaced, may let the account's waiting board be merged.
  // And a choice may be all that linking waited for.
  if (touches("rival:") || names?.some((name) => store.text(accountRivalName(name)))) nextRun.within(AFTER_A_MOVE);
  // A run looks at the archive for itself, and refreshes the state when it ends.
  if (inArchive && sync.isRunning) showState();
  else if (touches("rival:", "receipt:") || names?.some(isSynced)) refreshState();
});

sync.addEventListener("change", () => {
  hasRun = true;
  refreshState();
  if (isGone() && isStillOwner()) {
    store.write(GONE_MARK, { format: FORMAT });
    // Once on each page, but not over the forms with which the player may sign up again.
    const isDue = !hasTold && !location.pathname.startsWith(accountPath);
    if (isDue || store.text(DELETING) !== null) tellOfDeletion();
    hasTold = true;
  }
  const outdated = mayBeDeleting() ? [GONE_MARK] : [GONE_MARK, DELETING];
  for (const name of outdated) if (!sync.failure && store.text(name) !== null) store.remove(name);
  retryAfter = sync.failure ? Math.min(2 * retryAfter, POLL) : AFTER_A_MOVE;
  const poll = mayBeDeleting() ? POLL_WHILE_DELETING : POLL;
  if (!document.hidden && !isGone()) nextRun.within(sync.failure && !sync.hasExpired ? retryAfter : poll);
});

mark.addEventListener("click", (event) => {
  const action = { choose: chooseBoards, gone: tellOfDeletion }[mark.dataset.state ?? ""];
  if (action) event.preventDefault();
  action?.();
});

addEventListener("visibilitychange", () => (!document.hidden || !sync.outbox.isEmpty) && runNow());
addEventListener("pagehide", () => sync.failure || sync.sendLastMoves());
addEventListener("online", runNow);
addEventListener("pageshow", (event) => event.persisted && runNow());

link.textContent = "Account";
link.href = accountPath;
const styles = Object.assign(document.createElement("link"), {
  rel: "stylesheet",
  href: new URL("../../css/member.css", import.meta.url).href,
  onload: () => mark.removeAttribute("hidden"),
});
document.head.append(styles);
keepMarkInView(mark);
showState();
runNow();
