/** What a key press means to the editor, on any keyboard layout. */

import { letterOf, withControl } from "../lib/keys.js";

/** @param {KeyboardEvent} event */
export const isUndo = (event) => withControl(event) && !event.shiftKey && letterOf(event) === "Z";

/**
 * Alt with a letter, a digit or an arrow is the browser's. With anything else it is AltGr or a Mac's Option, typing a
 * symbol.
 * @param {KeyboardEvent} event
 */
export const isShortcut = (event) =>
  withControl(event) || (event.altKey && event.key !== "Dead" && /^\w+$/.test(event.key));

/**
 * Going by a key's place as well serves a number pad without Num Lock, and AZERTY without Shift.
 * @param {KeyboardEvent} event
 */
export function digitOf(event) {
  if (/^\d$/.test(event.key)) return event.key;
  const typesSymbol = event.shiftKey || event.altKey || event.getModifierState("AltGraph");
  return typesSymbol ? undefined : event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
}
