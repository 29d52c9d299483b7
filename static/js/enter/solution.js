import { noteSolutionShown } from "../saves/solution-shown.js";

/**
 * @param {HTMLDetailsElement} details that hold a puzzle's solution
 * @param {AbortSignal} signal
 */
export function start(details, signal) {
  const note = () => details.open && noteSolutionShown(details.dataset.code ?? "");
  details.addEventListener("toggle", note, { signal });
  note();
}
