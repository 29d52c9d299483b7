/** Turns presses of buttons and keys into actions. */

import { targetOf } from "../lib/dom.js";
import { letterOf, withControl } from "../lib/keys.js";

/** @typedef {Record<string, (button: HTMLElement) => void>} Actions */

/**
 * A button names its action in `data-action` and its letter in `aria-keyshortcuts`, so both do the same. A room hides
 * the buttons of the help that it withholds.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {Actions} actions
 * @param {(event: KeyboardEvent) => boolean} boardKey
 */
export function listen(root, signal, actions, boardKey) {
  /** @param {HTMLElement} button */
  const press = (button) => button.hidden || actions[button.dataset.action ?? ""]?.(button);

  /**
   * A click leaves the focus on the board. On the button, the next Enter would press it again.
   * @param {MouseEvent} event
   */
  const keepFocus = (event) => {
    if (!targetOf(event, "[data-action]")) return;
    event.preventDefault();
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
  };

  /** @param {MouseEvent} event */
  const click = (event) => {
    const button = targetOf(event, "[data-action]");
    if (button) press(button);
  };

  /** @param {KeyboardEvent} event */
  const keydown = (event) => {
    const inGame = event.target === document.body || targetOf(event, "#page") !== null;
    if (!inGame || event.altKey || targetOf(event, "dialog, textarea, select, input:not([type=checkbox])")) return;
    const pressesButton = (event.key === "Enter" || event.key === " ") && targetOf(event, "a, button, input");
    if (pressesButton) return;
    if (!withControl(event) && boardKey(event)) return event.preventDefault();
    const letter = shortcut(event);
    const button = letter && root.querySelector(`[aria-keyshortcuts~="${letter}"]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    // Holding a key may run through the history, but must not spend hints or flicker a switch.
    if (!event.repeat || "UY".includes(letter)) press(button);
  };

  root.addEventListener("click", click, { signal });
  root.addEventListener("mousedown", keepFocus, { signal });
  document.addEventListener("keydown", keydown, { signal });
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  const letter = letterOf(event);
  if (!withControl(event)) return letter;
  if (letter === "Z") return event.shiftKey ? "Y" : "U";
  return letter === "Y" ? letter : "";
}
