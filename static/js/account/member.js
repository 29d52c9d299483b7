/** What every page adds for a member: decides when to sync, and says how far the account has got. */

import { find } from "../dom.js";
import { gameName } from "../saves/games.js";
import { store } from "../saves/store.js";
import { Alarm } from "../time.js";
import { choices, chooseBoards } from "./choice.js";
import { accountRivalName } from "./merge.js";
import { Sync } from "./sync.js";

// Moves go in bundles. A clock that merely runs waits for the poll, or for the tab to be hidden.
const AFTER_A_MOVE = 1000;
const POLL = 30_000;

export const sync = new Sync();

const mark = /** @type {HTMLAnchorElement} */ (find(document, ".saved-mark"));
const link = /** @type {HTMLAnchorElement} */ (find(document, ".account-link"));
const [accountPath, signInPath] = [mark.pathname, link.pathname];
const WORDS = {
  saved: "Saved to your account",
  saving: "Saving…",
  waiting: "Not yet in your account",
  expired: "Sign in again to save",
  choose: "Choose a board",
};

const nextRun = new Alarm(runNow);
let retryAfter = AFTER_A_MOVE;
let reviewQueued = false;
/** The games whose two boards have been put to the player on this page. */
const asked = new Set();

export const hasExpired = () => [401, 409].includes(sync.failure?.status ?? 0);

function runNow() {
  nextRun.clear();
  sync.run();
}

/** @returns {keyof typeof WORDS} */
function state() {
  if (hasExpired()) return "expired";
  if (sync.outbox.isEmpty) return "saved";
  if (choices().length) return "choose";
  return !sync.failure && sync.outbox.batch(false).length ? "saving" : "waiting";
}

function review() {
  reviewQueued = false;
  const now = state();
  if (now !== mark.dataset.state) {
    mark.dataset.state = now;
    mark.textContent = WORDS[now];
    mark.href = now === "expired" ? signInPath : accountPath;
  }
  if (now === "choose") askAboutThisBoard();
  if (now !== "saved" && !sync.failure && sync.outbox.batch(false).length) nextRun.within(AFTER_A_MOVE);
}

/** Another game's boards can wait: the mark offers them. */
function askAboutThisBoard() {
  const data = document.querySelector("#board-data")?.textContent;
  const name = data ? gameName(JSON.parse(data)) : "";
  if (asked.has(name) || !choices().some(({ mine }) => gameName(mine) === name)) return;
  asked.add(name);
  chooseBoards(name).then((chosen) => chosen && asked.delete(name));
}

store.watch((name) => {
  // A finish, or a save that was replaced, may leave nothing to keep the account's board waiting.
  if (name && store.text(accountRivalName(name))) nextRun.within(AFTER_A_MOVE);
  if (!reviewQueued) queueMicrotask(review);
  reviewQueued = true;
});

sync.addEventListener("change", () => {
  review();
  retryAfter = sync.failure ? Math.min(2 * retryAfter, POLL) : AFTER_A_MOVE;
  if (!document.hidden) nextRun.within(sync.failure && !hasExpired() ? retryAfter : POLL);
});

mark.addEventListener("click", (event) => {
  if (mark.dataset.state !== "choose") return;
  event.preventDefault();
  chooseBoards();
});

// On the window, so that a game has saved its clock by then.
addEventListener("visibilitychange", () => {
  if (!document.hidden) runNow();
  else queueMicrotask(() => sync.outbox.batch(true).length && runNow());
});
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
review();
runNow();
