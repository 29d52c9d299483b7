/** The finish panel. It comes hidden with the board, so a finish needs no server. */

import { embedded, find } from "../lib/dom.js";
import { growFrond } from "../lib/frond.js";
import { loadHtmx } from "../lib/load-htmx.js";
import { announce, startModules } from "../lib/page.js";
import { Failure } from "../lib/request.js";
import { clockText } from "../lib/time.js";
import { counted } from "../lib/words.js";
import { resultOf } from "../saves/documents.js";
import { APART } from "../saves/owner.js";
import { today } from "../saves/today.js";
import { deal } from "./deal.js";
import { requestPersistence } from "./persistence.js";
import { rewardsOf } from "./rewards.js";
import { helpText, shareLink, shareResult } from "./share.js";
import { reportFinish } from "./tally.js";

/**
 * @param {import("./play.js").Play} play
 * @param {(button: HTMLElement) => void} dealAnother
 * @returns {import("./controls.js").Actions}
 */
export function showFinish({ root, game, data, say }, dealAnother) {
  const panel = find(root, ".finish");
  const comparison = find(panel, ".comparison");
  /** @type {Record<string, string>} */
  const names = embedded("board-names");
  let openedSolved = Boolean(game.record.finished);
  /** @type {Promise<import("./rewards.js").Suggestion> | undefined} */
  let suggestion;
  // The game is whole without it.
  if (location.search.includes("beat="))
    import("../sharing/beat.js").then(
      (beat) => beat.showTimeToBeat({ root, game, data }),
      () => {},
    );

  /** @type {(selector: string, words: string) => void} */
  const write = (selector, words) => {
    find(panel, selector).textContent = words;
  };

  const compare = async () => {
    comparison.replaceChildren();
    try {
      const [markup] = await Promise.all([reportFinish(game.record.attempt), loadHtmx()]);
      htmx.swap(comparison, markup.trim(), { swapStyle: "innerHTML" });
    } catch (error) {
      // The comparison is an extra, and the solve is reported later.
      if (!(error instanceof Failure)) throw error;
    }
  };

  const offerReview = () => {
    const [row, { attempt }] = [find(panel, ".finish-review"), game.record];
    /** @type {HTMLAnchorElement} */ (find(row, "a")).search = `attempt=${attempt}`;
    write("[data-teaser]", "See how your solve went.");
    Object.assign(row.dataset, { attempt, module: "review/teaser" });
    if (!openedSolved) startModules(panel);
  };

  /** @param {import("../saves/documents.js").Result} result */
  const reward = async (result) => {
    const { best, streak, unlocked, next } = await rewardsOf(result, data, seriesIn(names), game.record.help.length);
    const label = (/** @type {string} */ preset) => names[`preset:${data.kind}:${preset}`];
    write(".finish-unlocked", unlocked ? `${label(unlocked)} unlocked` : "");
    write(".finish-best", best ? bestText(best, result.clock) : "");
    find(panel, ".finish-best").classList.toggle("earned", Boolean(best?.isNew));
    find(panel, ".streak").hidden = !streak;
    write(".streak strong", counted(streak, "day", "days"));
    write(".streak .soft", streak > 1 ? "in a row" : "Your streak has begun");
    growFrond(panel, streak);
    if (!panel.querySelector("[data-onward]")) write("[data-action=playNext]", nextText(next, data, names));
    return next;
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
    write(".finish-time", clockText(clock));
    write(".finish-help", game.repeatOf ? "Repeat" : helpText(help));
    write(".finish-repeat", game.repeatOf ? repeatText(game.repeatOf) : "");
    comparison.hidden = Boolean(game.repeatOf);
    suggestion = reward(resultOf(game.record, finished));
    if (!justNow) return;
    announce("Solved.");
    compare();
    if (!APART) offerReview();
    if (openedSolved) return;
    find(panel, "h2").focus();
    suggestion.then(() => find(panel, ".primary").scrollIntoView({ block: "nearest" }));
    if (!APART) requestPersistence(find(panel, ".safekeeping"));
  });

  return {
    again() {
      game.restart();
      say("A fresh board. Your solve is kept, and this one will be a repeat.");
      root.focus();
    },
    async playNext(button) {
      const { series, preset } = (await suggestion) ?? {};
      if (series) location.assign(`/daily/${series}/${today()}/`);
      else if (preset) deal(data.kind, preset);
      else dealAnother(button);
    },
    share() {
      const { record, repeatOf } = game;
      shareResult(
        { ...record, assisted: record.help.length > 0 },
        data.title,
        helpText(record.help),
        Boolean(repeatOf),
      );
    },
    link: () => shareLink(data),
  };
}

/** @param {Record<string, string>} names */
const seriesIn = (names) => Object.keys(names).flatMap((name) => name.match(/^series:(.*)/)?.[1] ?? []);

/**
 * @param {import("./rewards.js").Best} best
 * @param {number} clock
 */
function bestText({ isNew, earlier }, clock) {
  if (earlier === null) return "Your best so far";
  // By the times as they are shown.
  const gain = 1000 * (Math.floor(earlier / 1000) - Math.floor(clock / 1000));
  if (!gain) return "As fast as your best";
  return isNew ? `Your best by ${clockText(gain)}` : `Your best is ${clockText(earlier)}`;
}

/**
 * @param {import("./rewards.js").Suggestion} suggestion
 * @param {import("./kind.js").BoardData} board
 * @param {Record<string, string>} names
 */
function nextText({ series, preset }, { kind, preset: solved, context }, names) {
  if (series) return `Next: ${names[`series:${series}`]}`;
  if (!preset || (preset === solved && /^(free|level)/.test(context))) return "Next puzzle";
  return `Next: ${names[`preset:${kind}:${preset}`]}`;
}

/** @param {import("../saves/documents.js").Result} solve */
function repeatText({ clock, assisted }) {
  const time = clockText(clock);
  return assisted
    ? `Your first time, ${time} with help, is the one that counts.`
    : `Your first time, ${time}, is the one that counts.`;
}
