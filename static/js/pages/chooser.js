/**
 * A kind's chooser. The value of the pressed button names a preset, or else those of the form do, joined by hyphens.
 * Where the page hides the chosen radio button, as when a size lacks a level, the one before it is chosen.
 * A button with `data-after` is a level, which stays locked until the level that it names is solved.
 */

import { deal } from "../game/deal.js";
import { bindSettings } from "../game/setting-controls.js";
import { find, findAll } from "../lib/dom.js";
import { sayInView, visit } from "../lib/page.js";
import { gamePath, latestChosen, unfinishedLevel } from "../saves/games.js";
import { solvedLevels } from "../saves/results.js";
import { settings } from "../saves/settings.js";
import { store } from "../saves/store.js";

const STATE_WORDS = { open: "Open", solved: "Solved", locked: "Locked" };

/**
 * @param {HTMLElement} element
 * @param {AbortSignal} signal
 */
export async function start(element, signal) {
  const form = /** @type {HTMLFormElement} */ (element);
  const kind = form.dataset.kind ?? "";
  const levels = /** @type {HTMLButtonElement[]} */ (findAll(form, "[data-after]"));

  const last = await latestChosen(kind);
  const radios = /** @type {HTMLInputElement[]} */ (findAll(form, "[type=radio]"));
  for (const radio of radios) if (last?.preset.split("-").includes(radio.value)) radio.checked = true;
  const leaveHidden = () => {
    const hidden = radios.findIndex((radio) => radio.checked && !radio.offsetParent);
    if (hidden > 0) radios[hidden - 1].checked = true;
  };
  form.addEventListener("change", leaveHidden, { signal });
  bindSettings(form, signal);

  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const { state, after, label } = event.submitter?.dataset ?? {};
    const level = event.submitter?.getAttribute("value");
    const preset = level ?? [...new FormData(form).values()].join("-");
    const begun = await unfinishedLevel(kind, preset);
    if (state === "locked")
      sayInView(`Solve ${levels.find(({ value }) => value === after)?.dataset.label} to unlock ${label}.`);
    else if (begun) visit(gamePath(begun));
    else deal(kind, preset);
  };
  form.addEventListener("submit", submit, { signal });
  if (levels.length) await store.follow(["game:", "result:", "settings"], signal, () => markLevels(kind, levels));
  form.inert = false;
}

/**
 * @param {string} kind
 * @param {HTMLButtonElement[]} levels
 */
async function markLevels(kind, levels) {
  const solved = await solvedLevels(kind);
  const begun = await Promise.all(levels.map(({ value }) => unfinishedLevel(kind, value)));
  for (const [index, button] of levels.entries()) {
    const { after } = button.dataset;
    const unsolved = after && !settings().openAllLevels && !solved.has(after) && !begun[index] ? "locked" : "open";
    const state = solved.has(button.value) ? "solved" : unsolved;
    button.dataset.state = state;
    button.ariaDisabled = `${state === "locked"}`;
    find(button, "[data-state-text]").textContent = state === "open" && begun[index] ? "Continue" : STATE_WORDS[state];
  }
}
