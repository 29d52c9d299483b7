/** Lengths of time, and an alarm. */

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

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

/** Rings once, at the soonest time asked for. Requests for a later time are ignored until it is cleared. */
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
