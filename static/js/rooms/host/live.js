/** Looks after a part of a host's page that htmx polls for. */

import { say } from "../../lib/page.js";

/**
 * @param {HTMLElement} part
 * @param {AbortSignal} signal
 */
export function start(part, signal) {
  let isPressed = false;
  let shown = "";
  part.addEventListener("pointerdown", () => (isPressed = true), { signal });
  for (const name of ["pointerup", "pointercancel"])
    addEventListener(name, () => setTimeout(() => (isPressed = false)), { signal });

  let scrolled = 0;
  part.addEventListener("htmx:beforeSwap", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (part.hasAttribute("data-stale") && !detail.isError) say("");
    part.toggleAttribute("data-stale", detail.isError);
    if (detail.isError) return;
    // A swap between the press and its release would lose the click, and a needless one a screen reader's place.
    detail.shouldSwap = !isPressed && detail.serverResponse !== shown;
    if (detail.shouldSwap) shown = detail.serverResponse;
    scrolled = part.querySelector(".scrolls")?.scrollLeft ?? 0;
  });
  part.addEventListener("htmx:afterSwap", () => part.querySelector(".scrolls")?.scrollTo(scrolled, 0));
  for (const name of ["htmx:sendError", "htmx:timeout"])
    part.addEventListener(name, () => part.toggleAttribute("data-stale", true));
}
