import { find } from "../lib/dom.js";
import { visit } from "../lib/page.js";
import { noteSolutionShown } from "../saves/solution-shown.js";

/**
 * At the last step of a part, Next goes on to the following part.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function start(root, signal) {
  const { search } = location;
  addEventListener("popstate", () => location.search !== search && location.reload(), { signal });
  noteSolutionShown(root.dataset.code ?? "");
  root.dataset.ready = "";

  const following = /** @type {HTMLAnchorElement | null} */ (root.querySelector("[rel~=next]"));
  if (!following) return;
  const slider = /** @type {HTMLInputElement} */ (find(root, "[type=range]"));
  const next = find(root, "[data-by='1']");
  const goOn = async () => {
    if (slider.value === slider.max && (await visit(following.href))) find(document, "[data-by='1']").focus();
  };
  next.addEventListener("click", goOn, { signal });
  for (const name of ["click", "input"]) root.addEventListener(name, () => (next.ariaDisabled = "false"), { signal });
}
