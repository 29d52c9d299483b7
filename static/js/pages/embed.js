/** A board in another site's page. It is one thing among others there, so it waits for the visitor to turn to it. */

import { start as play } from "../game/play.js";
import { start as playDaily } from "./daily.js";

/**
 * While the board has `data-away`, its clock stands and it does not take the focus.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function start(root, signal) {
  const arrive = () => root.removeAttribute("data-away");
  if (self === top || document.hasFocus()) arrive();
  for (const name of ["pointerdown", "keydown", "focusin", "click"])
    addEventListener(name, arrive, { signal, capture: true });
  const sight = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting || root.setAttribute("data-away", ""));
  sight.observe(root);
  signal.addEventListener("abort", () => sight.disconnect());

  // A frame's history is also its page's, so a new day replaces the old one there.
  if (root.dataset.series) playDaily(root, signal, "/embed/daily", "replace");
  else play(root, signal);
}
