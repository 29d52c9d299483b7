/** Shows the time to beat that a board's link carries. It stays in the address, and nothing of it is stored. */

import { find } from "../lib/dom.js";
import { STATIC_PATH, say } from "../lib/page.js";
import { clockText } from "../lib/time.js";
import { gamePath } from "../saves/games.js";
import { challengeText, comparisonText, timeIn } from "./times.js";

/** @type {(tag: string, properties: object) => HTMLElement} */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** @param {Pick<import("../game/play.js").Play, "root" | "game" | "data">} play */
export function showTimeToBeat({ root, game, data }) {
  const shared = timeIn(location.search);
  // An address without a date may show another day's puzzle than the one that was timed.
  if (!shared || !root.isConnected || location.pathname !== gamePath(data)) return;

  const challenge = challengeText(shared);
  if (!game.record.finished) say(`${challenge} ${find(root, ".status").textContent}`);
  const onload = () => showUnderClock(root, `Beat ${clockText(shared.clock)}`, challenge);
  root.append(element("link", { rel: "stylesheet", href: `${STATIC_PATH}css/beat.css`, onload }));

  const outcome = element("p", { id: "shared-time" });
  find(root, ".finish-chips").after(outcome);
  const heading = find(root, "#solved");
  heading.setAttribute("aria-describedby", `${heading.getAttribute("aria-describedby")} ${outcome.id}`);
  const words = () => {
    const { record, repeatOf } = game;
    if (!record.finished) return "";
    // A repeat counts in no comparison, so the solve stands in for it.
    const { clock, assisted } = repeatOf ?? { clock: record.clock, assisted: record.help.length > 0 };
    return comparisonText(shared, { clock, assisted, isRepeat: Boolean(repeatOf) });
  };
  outcome.textContent = words();
  game.whenChanged(words, (text) => outcome.replaceChildren(text));
}

/**
 * There it takes no room from the messages or the board.
 * @param {HTMLElement} root
 * @param {string} textContent
 * @param {string} title
 */
function showUnderClock(root, textContent, title) {
  const [clock, both] = [find(root, "[role=timer]"), element("span", { className: "clock-and-beat" })];
  clock.replaceWith(both);
  both.append(clock, element("small", { textContent, title }));
}
