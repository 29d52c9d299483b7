/** The finish panel. It comes hidden with the board, so a finish needs no server. */

import { find } from "../lib/dom.js";
import { loadHtmx } from "../lib/load-htmx.js";
import { Failure } from "../lib/request.js";
import { clockText } from "../lib/time.js";
import { requestPersistence } from "./persistence.js";
import { helpText, shareLink, shareResult } from "./share.js";
import { reportFinish } from "./tally.js";

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function showFinish({ root, game, data, say }) {
  const panel = find(root, ".finish");
  const comparison = find(panel, ".comparison");
  let openedSolved = Boolean(game.record.finished);

  const compare = async () => {
    comparison.replaceChildren();
    try {
      const [markup] = await Promise.all([reportFinish(game.record.attempt), loadHtmx()]);
      htmx.swap(comparison, markup, { swapStyle: "innerHTML" });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      comparison.textContent = "Your time could not be compared with others’ just now.";
    }
  };

  game.addEventListener("change", () => {
    const { finished, clock, help } = game.record;
    if (!finished && panel.hidden) return;
    const justNow = finished && panel.hidden;
    panel.hidden = !finished;
    root.toggleAttribute("data-solved", Boolean(finished));
    root.toggleAttribute("data-flourish", Boolean(finished) && !openedSolved);
    if (!finished) {
      openedSolved = false;
      return;
    }
    find(panel, ".finish-time").textContent = clockText(clock);
    const verdict = game.repeatOf ? repeatText(game.repeatOf) : helpText(help);
    find(panel, ".finish-help").textContent = verdict;
    find(panel, ".finish-repeat").hidden = !game.repeatOf;
    comparison.hidden = Boolean(game.repeatOf);
    if (!justNow) return;
    say(`Solved in ${clockText(clock)}. ${verdict}.`);
    if (!openedSolved) find(panel, "h2").focus();
    compare();
    if (!openedSolved) requestPersistence(find(panel, ".safekeeping"));
  });

  return {
    again() {
      game.restart();
      say("A fresh board. Your solve is kept, and this one will be a repeat.");
      root.focus();
    },
    share: () => shareResult(game.record, data.title, helpText(game.record.help), Boolean(game.repeatOf)),
    link: () => shareLink(data),
  };
}

/** @param {import("../saves/documents.js").Result} solve */
function repeatText({ clock, assisted }) {
  const time = clockText(clock);
  return assisted
    ? `A repeat. Your first time, ${time} with help, is the one that counts`
    : `A repeat. Your first time, ${time}, is the one that counts`;
}
