import { findAll } from "../lib/dom.js";

/**
 * Shows the levels of the chosen kind.
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
export function start(form, signal) {
  const show = () => {
    const kind = new FormData(form).get("kind");
    for (const levels of findAll(form, "[data-kind]")) levels.hidden = levels.dataset.kind !== kind;
  };
  form.addEventListener("change", show, { signal });
  // Back restores a form's choices late, and with no change event.
  addEventListener("pageshow", show, { signal });
  show();
}
