/** Today's puzzles on the home page, with this player's progress. */

import { every, find, findAll } from "../dom.js";
import { shareResult } from "../game/share.js";
import { visit } from "../page.js";
import { savedGame } from "../saves/games.js";
import { entriesOf, isBegun } from "../saves/record.js";
import { bindSettings } from "../saves/settings.js";
import { store } from "../saves/store.js";
import { clockText, today, untilTomorrow } from "../time.js";
import { showPicture } from "./picture.js";

/**
 * @param {HTMLElement} section
 * @param {AbortSignal} signal
 */
export function start(section, signal) {
  const { day, dayText } = section.dataset;
  let asked = day;

  const followDay = () => {
    find(section, "[data-countdown]").textContent = untilTomorrow();
    // A page kept from yesterday must not call its puzzles today's.
    const heading = day === today() ? "Today’s puzzles" : `The puzzles of ${dayText}`;
    find(section, "h1").textContent = heading;
    document.title = `${heading} · Orderfern`;
    if (asked === today()) return;
    asked = today();
    visit(`/?day=${asked}`, "keep");
  };
  every(1000, signal, followDay);
  const askAgain = () => {
    asked = day;
  };
  addEventListener("online", askAgain, { signal });
  bindSettings(section, signal, followDay);

  for (const card of findAll(section, "[data-code]")) showProgress(card, signal);
}

/**
 * @param {HTMLElement} card
 * @param {AbortSignal} signal
 */
function showProgress(card, signal) {
  const { code = "", context = "" } = card.dataset;
  const play = find(card, ".button.primary");
  const share = find(card, "button");

  const show = () => {
    const game = savedGame({ code, context });
    if (!game || !isBegun(game)) return;
    const time = clockText(game.clock);
    find(card, "[data-progress]").textContent = game.finished ? ` · solved in ${time}` : ` · ${time} so far`;
    find(play, "span").textContent = "Continue";
    play.hidden = Boolean(game.finished);
    share.hidden = !game.finished;
    share.onclick = () => shareResult(game);
    showPicture(find(card, ".thumbnail"), code, entriesOf(game));
  };
  store.watch(show, signal);
  show();
}
