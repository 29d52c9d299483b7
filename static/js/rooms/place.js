/** What every page of a participant shares: sends their games to the host, and hears the room's news. */

import { keepMarkInView } from "../account/mark-position.js";
import { Outbox } from "../account/outbox.js";
import { Sync } from "../account/sync.js";
import { askUnprompted, embedded, find, findAll } from "../lib/dom.js";
import { Alarm } from "../lib/time.js";
import { gameName } from "../saves/documents.js";
import { OWNER } from "../saves/owner.js";
import { isCount } from "../saves/record.js";
import { store } from "../saves/store.js";
import { forgetPlace } from "./forget.js";
import { cacheForOffline } from "./offline.js";

/** @typedef {{nickname: string, help: "all" | "explain" | "none", closed: string}} News */

export const GONE = 410;
const WITHDRAWN = 423;
// Moves go in bundles.
const AFTER_A_MOVE = 700;
const POLL = 4000;

/** @type {{path: string, codes: string[], puzzleNumber: number, news: News}} */
export const place = embedded("place");

const isGame = (/** @type {string} */ name) => name.startsWith("game:");
export const sync = new Sync(`${place.path}sync/`, new Outbox(isGame), onScreen);

function onScreen() {
  if (document.hidden) return {};
  const { codes, puzzleNumber } = place;
  const clock = store.read(gameName({ code: codes[puzzleNumber - 1] ?? "", context: "free" }))?.clock;
  return { puzzleNumber, clock: isCount(clock) ? clock : 0 };
}

/** @returns {News} */
export const news = () => sync.news ?? place.news;

const mark = /** @type {HTMLAnchorElement} */ (find(document, ".saved-mark"));
const ending = /** @type {HTMLDialogElement} */ (find(document, "#ending"));
const nextRun = new Alarm(runNow);
let hasStopped = false;

function runNow() {
  nextRun.clear();
  if (!hasStopped) sync.run();
}

export function stop() {
  hasStopped = true;
}

function showState() {
  const state = sync.outbox.isEmpty ? "saved" : sync.failure ? "waiting" : "saving";
  const words = { saved: "sent to the host", saving: "sending…", waiting: "not sent yet" }[state];
  const { nickname } = news();
  if (mark.textContent === `${nickname} · ${words}`) return;
  mark.dataset.state = state;
  mark.textContent = `${nickname} · ${words}`;
  for (const name of findAll(document, "[data-nickname]")) name.textContent = nickname;
}

/**
 * The dialog covers the page for as long as the cause lasts. Its one button is a link.
 * @param {string} cause
 */
function showEnding(cause) {
  find(ending, "p").textContent = cause;
  if (cause && !ending.open) askUnprompted(ending);
  if (!cause) ending.close();
}

function heard() {
  if (hasStopped) return;
  const { failure } = sync;
  showState();
  if (failure?.status === GONE) {
    stop();
    mark.hidden = true;
    find(ending, "a").setAttribute("href", "/join/");
    find(ending, "a").textContent = "Join a room";
    ending.onclose = () => showEnding(failure.message);
    showEnding(failure.message);
    forgetPlace(OWNER);
    return;
  }
  showEnding(failure?.status === WITHDRAWN ? failure.message : place.puzzleNumber ? news().closed : "");
  if (!document.hidden || !sync.outbox.isEmpty) nextRun.within(POLL);
}

store.watch((touches) => {
  if (!touches("game:") || hasStopped) return;
  showState();
  if (!sync.outbox.isEmpty && !sync.failure) nextRun.within(AFTER_A_MOVE);
});
sync.addEventListener("change", heard);
ending.addEventListener("cancel", (event) => event.preventDefault());
addEventListener("visibilitychange", runNow);
addEventListener("online", runNow);
addEventListener("pagehide", () => hasStopped || sync.failure || sync.sendLastMoves());
addEventListener("pageshow", (event) => event.persisted && runNow());

mark.href = place.path;
mark.hidden = false;
keepMarkInView(mark);
showState();
// Only once the server has answered, so that nothing is cached for a place that is gone.
sync.run().then((isHeard) => (isHeard ? cacheForOffline(place) : undefined));
