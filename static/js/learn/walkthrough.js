/** Steps through pictures and sentences that the server has already drawn. */

import { find, findAll, targetOf } from "../lib/dom.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function start(root, signal) {
  const slider = /** @type {HTMLInputElement} */ (find(root, "[type=range]"));
  const [back, next] = findAll(root, "[data-by]");

  const show = () => {
    for (const part of findAll(root, "[data-frame]")) part.hidden = part.dataset.frame !== slider.value;
    back.ariaDisabled = `${slider.value === slider.min && !back.dataset.leadsTo}`;
    next.ariaDisabled = `${slider.value === slider.max && !next.dataset.leadsTo}`;
  };
  /** @param {MouseEvent} event */
  const click = (event) => {
    slider.valueAsNumber += Number(targetOf(event, "[data-by]")?.dataset.by ?? 0);
    show();
  };

  slider.addEventListener("input", show, { signal });
  root.addEventListener("click", click, { signal });
  root.dataset.ready = "";
  show();
}
