import { find, findAll } from "../lib/dom.js";
import { visit } from "../lib/page.js";
import { noteSolutionShown } from "../saves/solution-shown.js";

/**
 * At the first step of a part Back leads into the part before, and at the last Next leads into the part after.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function start(root, signal) {
  const { search } = location;
  addEventListener("popstate", () => location.search !== search && location.reload(), { signal });
  noteSolutionShown(root.dataset.code ?? "");

  const slider = /** @type {HTMLInputElement} */ (find(root, "[type=range]"));
  for (const button of findAll(root, "[data-leads-to]")) {
    const { by, leadsTo = "" } = button.dataset;
    const leave = async () => {
      const isAtEdge = slider.value === (by === "1" ? slider.max : slider.min);
      if (isAtEdge && (await visit(location.pathname + leadsTo))) find(document, `[data-by='${by}']`).focus();
    };
    button.addEventListener("click", leave, { signal });
  }
  root.dataset.ready = "";
}
