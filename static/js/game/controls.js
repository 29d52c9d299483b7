/** Turns presses of buttons and keys into actions. */

import { targetOf } from "../lib/dom.js";

/** @typedef {Record<string, (button: HTMLElement) => void>} Actions */

/**
 * A button names its action in `data-action` and its letter in `aria-keyshortcuts`, so both do the same.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {Actions} actions
 * @param {(event: KeyboardEvent) => boolean} boardKey
 */
export function listen(root, signal, actions, boardKey) {
  /** @param {HTMLElement} button */
  const press = (button) => {
    /** @type {HTMLElement | null} */ (button.closest(":popover-open"))?.hidePopover();
    actions[button.dataset.action ?? ""]?.(button);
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
    const withControl = event.ctrlKey || event.metaKey;
    const pressesButton = (event.key === "Enter" || event.key === " ") && targetOf(event, "a, button, input");
    if (pressesButton) return;
    if (!withControl && boardKey(event)) return event.preventDefault();
    const letter = shortcut(event, withControl);
    const button = letter && root.querySelector(`[aria-keyshortcuts~="${letter}"]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    // Holding a key may run through the history, but must not spend hints or flicker a switch.
    if (!event.repeat || "UY".includes(letter)) press(button);
  };

  root.addEventListener("click", click, { signal });
  document.addEventListener("keydown", keydown, { signal });
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} withControl
 */
function shortcut({ key, code, shiftKey }, withControl) {
  // A layout without Latin letters still has the keys.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : (/^\p{L}$/u.test(key) && code.match(/^Key(.)$/)?.[1]) || "";
  if (!withControl) return letter;
  if (letter === "Z") return shiftKey ? "Y" : "U";
  return letter === "Y" ? letter : "";
}
