import { share } from "../../game/share.js";

/**
 * @param {HTMLElement} button
 * @param {AbortSignal} signal
 */
export function start(button, signal) {
  button.addEventListener("click", () => share(button.dataset.link ?? ""), { signal });
}
