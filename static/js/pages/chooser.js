/**
 * A kind's chooser. The values of its form, joined by hyphens, name a preset.
 * A button with `data-after` is a level, which stays locked until the level that it names is solved.
 */

import { find, findAll } from "../dom.js";
import { deal } from "../game/deal.js";
import { sayInView, visit } from "../page.js";
import { gamePath, isUnfinished, savedGames } from "../saves/games.js";
import { solvedLevels } from "../saves/results.js";
import { store } from "../saves/store.js";

const STATE_WORDS = { open: "Open", solved: "Solved", locked: "Locked" };

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function start(element, signal) {
  const form = /** @type {HTMLFormElement} */ (element);
  const kind = form.dataset.kind ?? "";
  const levels = /** @type {HTMLButtonElement[]} */ (findAll(form, "[data-after]"));

  const last = savedGames().find((game) => game.kind === kind && game.preset && game.context === "free");
  for (const radio of /** @type {HTMLInputElement[]} */ (findAll(form, "[type=radio]"))) {
    if (last?.preset.split("-").includes(radio.value)) radio.checked = true;
  }

  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const { state, after, label } = event.submitter?.dataset ?? {};
    const preset = [...new FormData(form, event.submitter).values()].join("-");
    const begun = begunLevels(kind).get(preset);
    if (state === "locked")
      sayInView(`Solve ${levels.find(({ value }) => value === after)?.dataset.label} to unlock ${label}.`);
    else if (begun) visit(gamePath(begun));
    else deal(kind, preset);
  };
  form.addEventListener("submit", submit, { signal });
  if (levels.length) {
    store.watch(() => markLevels(kind, levels), signal);
    markLevels(kind, levels);
  }
  form.inert = false;
}

/**
 * The unfinished game last played at each level.
 * @param {string} kind
 */
function begunLevels(kind) {
  const games = savedGames().filter((game) => game.kind === kind && game.context === `level:${game.preset}`);
  return new Map(
    games
      .filter(isUnfinished)
      .reverse()
      .map((game) => [game.preset, game]),
  );
}

/**
 * @param {string} kind
 * @param {HTMLButtonElement[]} levels
 */
function markLevels(kind, levels) {
  const solved = solvedLevels(kind);
  const begun = begunLevels(kind);
  for (const button of levels) {
    const { after } = button.dataset;
    const unsolved = after && !solved.has(after) ? "locked" : "open";
    const state = solved.has(button.value) ? "solved" : unsolved;
    button.dataset.state = state;
    button.ariaDisabled = `${state === "locked"}`;
    find(button, "[data-state-text]").textContent =
      state === "open" && begun.has(button.value) ? "Continue" : STATE_WORDS[state];
  }
}
