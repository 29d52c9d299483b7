/** Paints the pad: how many of each digit are left, which one is picked up, and which notes the selection has. */

import { findAll } from "../../lib/dom.js";
import { bit } from "./rules.js";

/**
 * @typedef {object} PadView
 * @property {number[]} left by digit
 * @property {number} notes a bit for each
 * @property {boolean} isDigitFirst
 * @property {number | null} picked 0 is Erase
 */

/**
 * @param {HTMLElement} root
 * @returns {(view: PadView) => void}
 */
export function padPainter(root) {
  const keys = findAll(root, ".pad button");
  /** @type {string[]} */
  const looks = [];

  return ({ left, notes, isDigitFirst, picked }) => {
    for (const key of keys) {
      const digit = Number(key.dataset.digit ?? 0);
      const isNoted = digit > 0 && (notes & bit(digit)) > 0;
      const pressed = isDigitFirst ? `${digit === picked}` : null;
      const look = `${digit && left[digit]} ${isNoted} ${pressed}`;
      if (look === looks[digit]) continue;
      looks[digit] = look;
      key.ariaPressed = pressed;
      if (!digit) continue;
      key.dataset.left = `${left[digit]}`;
      key.classList.toggle("noted", isNoted);
      key.title = isNoted ? `${left[digit]} left, noted here` : `${left[digit]} left`;
    }
  };
}
