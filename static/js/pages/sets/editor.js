/** A set's editor. htmx carries every change; this sees to the dialog, the focus and text that is not yet saved. */

import { ask, find, findAll, targetOf } from "../../lib/dom.js";

/**
 * @param {HTMLElement} page
 * @param {AbortSignal} signal
 */
export function start(page, signal) {
  const dialog = /** @type {HTMLDialogElement} */ (find(page, "#puzzle"));
  const pasting = /** @type {HTMLFormElement} */ (find(page, "#from-text"));
  /** @type {(name: string, listener: (event: Event) => void) => void} */
  const on = (name, listener) => page.addEventListener(name, listener, { signal });

  // By a double tap's second half, the list may have been drawn anew with another button under the finger.
  /** @param {MouseEvent} event */
  const ignoreSecondTap = (event) => {
    if (event.detail !== 2) return;
    event.preventDefault();
    event.stopPropagation();
  };
  find(page, "#puzzles").addEventListener("click", ignoreSecondTap, { capture: true, signal });

  on("htmx:beforeRequest", (event) => {
    if (targetOf(event, ".set-picture")) return;
    targetOf(event, "form")?.querySelector("[role=alert]")?.replaceChildren();
    find(page, "#set-status").replaceChildren();
  });

  on("htmx:afterSwap", ({ target }) => {
    if (target === find(page, "#puzzle-form") && !dialog.open) ask(dialog);
    // Text with a fault in it stays, to be mended.
    if (target === find(page, "#verdicts") && page.querySelector("[data-all-in]")) pasting.reset();
  });

  // The list is drawn anew, so the button that had the focus may have gone.
  new MutationObserver(() => {
    const [changed] = findAll(page, "[data-changed]");
    if (changed) dialog.close();
    (changed ?? findAll(page, ".set-removed button")[0])?.focus();
  }).observe(find(page, "#puzzles"), { childList: true });

  on("input", (event) => {
    const details = targetOf(event, "#details");
    details?.toggleAttribute("data-is-unsaved", true);
    details?.querySelector("[data-saved]")?.remove();
  });

  /** @param {Event} event */
  const warnOfUnsaved = (event) => {
    if (page.querySelector("[data-is-unsaved]") && !page.querySelector("#delete[open]")) event.preventDefault();
  };
  addEventListener("beforeunload", warnOfUnsaved, { signal });
}
