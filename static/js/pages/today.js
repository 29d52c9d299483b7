/** Today's puzzles on the home page, with this player's progress. */

import { helpText, shareResult } from "../game/share.js";
import { every, find, findAll } from "../lib/dom.js";
import { growFrond } from "../lib/frond.js";
import { siteName, visit } from "../lib/page.js";
import { showPicture } from "../lib/picture.js";
import { clockText } from "../lib/time.js";
import { isLog } from "../saves/documents.js";
import { savedGame } from "../saves/games.js";
import { entriesOf, isBegun } from "../saves/record.js";
import { currentStreak, finishesOf } from "../saves/results.js";
import { solveOf } from "../saves/solves.js";
import { store } from "../saves/store.js";
import { today, untilTomorrow } from "../saves/today.js";

/**
 * @param {HTMLElement} section
 * @param {AbortSignal} signal
 */
export function start(section, signal) {
  const { day, dayText, kindNames } = section.dataset;
  let asked = day;

  const followDay = () => {
    find(section, "[data-countdown]").textContent = untilTomorrow();
    // A page cached yesterday must not call its puzzles today's.
    const heading = day === today() ? "Today’s puzzles" : `The puzzles of ${dayText}`;
    find(section, "h1").textContent = heading;
    document.title = [heading, kindNames, siteName()].join(" · ");
    if (asked === today()) return;
    asked = today();
    visit(`/?day=${asked}`, "none");
  };
  every(1000, signal, followDay);
  const askAgain = () => {
    asked = day;
  };
  addEventListener("online", askAgain, { signal });
  store.watch((touches) => touches("settings") && followDay(), signal);

  for (const card of findAll(section, "[data-code]")) showProgress(card, signal);
  const line = find(section, "[data-streak]");
  const date = line.textContent;
  store.follow(["result:", "settings"], signal, async () => {
    const days = await currentStreak(today());
    line.textContent = days ? `${days}-day streak` : date;
    growFrond(section, days);
    find(section, ".home-frond").dataset.days = `${days}`;
  });
}

/**
 * @param {HTMLElement} card
 * @param {AbortSignal} signal
 */
function showProgress(card, signal) {
  const { code = "", context = "", title = "" } = card.dataset;
  const play = find(card, ".button.primary");
  const share = find(card, "button");

  const progress = find(card, "[data-progress]");
  const thumbnail = find(card, ".thumbnail");

  store.follow([`game:${code}:`, "result:"], signal, async () => {
    const [game, finishes] = await Promise.all([savedGame({ code, context }), finishesOf(code)]);
    // The first finish of this daily, whatever has been played on its board since.
    const finish = solveOf(
      { code, context },
      finishes.filter((each) => each.context === context),
    );
    if (finish) {
      const isRepeat = solveOf(finish, finishes) !== finish;
      const help = await helpIn(finish, game);
      const time = clockText(finish.clock);
      progress.textContent = isRepeat ? ` · a repeat, in ${time}` : ` · solved in ${time}`;
      share.onclick = () => shareResult(finish, title, help, isRepeat);
      showPicture(thumbnail, code, finish.entries);
    } else if (game && isBegun(game)) {
      progress.textContent = ` · ${clockText(game.clock)} so far`;
      find(play, "span").textContent = "Continue";
      showPicture(thumbnail, code, entriesOf(game));
    }
    play.hidden = Boolean(finish);
    share.hidden = !finish;
  });
}

/**
 * A result says only whether there was help. Its game, or after "Play again" its log, says which.
 * @param {import("../saves/documents.js").Result} result
 * @param {import("../saves/record.js").GameRecord | null} game
 */
async function helpIn({ attempt, assisted }, game) {
  if (!assisted) return helpText([]);
  if (game?.attempt === attempt && game.help.length) return helpText(game.help);
  const log = await store.load(`log:${attempt}`);
  return isLog(log) && log.help.length ? helpText(log.help) : "Assisted";
}
