import { shareLink } from "../game/share.js";

/**
 * @param {HTMLElement} button
 * @param {AbortSignal} signal
 */
export function start(button, signal) {
  button.addEventListener("click", () => shareLink({ code: button.dataset.code ?? "", context: "free" }), { signal });
  button.removeAttribute("disabled");
}
