/** The player's day, times in words, and an alarm. A day is written YYYY-MM-DD. */

import { settings } from "./saves/settings.js";

const MINUTE = 60_000;

export function today() {
  const now = new Date();
  const offset = settings().localMidnight ? now.getTimezoneOffset() * MINUTE : 0;
  return new Date(now.getTime() - offset).toISOString().slice(0, 10);
}

/** Such as "13 h" or "20 min". */
export function untilTomorrow() {
  const midnight = new Date();
  // Setting the hour, not adding a day's length, is right when the clocks change.
  if (settings().localMidnight) midnight.setHours(24, 0, 0, 0);
  else midnight.setUTCHours(24, 0, 0, 0);
  const minutes = Math.ceil((midnight.getTime() - Date.now()) / MINUTE);
  return minutes < 60 ? `${minutes} min` : `${Math.round(minutes / 60)} h`;
}

/**
 * Such as "3:07" or "1:02:45".
 * @param {number} milliseconds
 */
export function clockText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/** Rings once, at the soonest time asked for. Until it is cleared, it takes no later one. */
export class Alarm {
  #ring;
  #timer = 0;
  #due = Infinity;

  /** @param {() => unknown} ring */
  constructor(ring) {
    this.#ring = ring;
  }

  /** @param {number} delay */
  within(delay) {
    if (performance.now() + delay >= this.#due) return;
    this.clear();
    this.#due = performance.now() + delay;
    this.#timer = setTimeout(this.#ring, delay);
  }

  clear() {
    clearTimeout(this.#timer);
    this.#due = Infinity;
  }
}
