/** A kind's chooser. The values of its form, joined by hyphens, name a preset. */

import { findAll } from "../dom.js";
import { deal } from "../game/deal.js";
import { savedGames } from "../saves/games.js";

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export function start(element, signal) {
  const form = /** @type {HTMLFormElement} */ (element);
  const kind = form.dataset.kind ?? "";

  const last = savedGames().find((game) => game.kind === kind && game.preset && game.context === "free");
  for (const radio of /** @type {HTMLInputElement[]} */ (findAll(form, "[type=radio]"))) {
    if (last?.preset.split("-").includes(radio.value)) radio.checked = true;
  }

  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    deal(kind, [...new FormData(form, event.submitter).values()].join("-"));
  };
  form.addEventListener("submit", submit, { signal });
  form.inert = false;
}
