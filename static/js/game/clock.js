/** A stopwatch on the browser's steady timer, which a change of the system clock does not move. */
export class Clock {
  #counted = 0;
  /** @type {number | null} */
  #since = null;

  /** Whole milliseconds. */
  get now() {
    return Math.round(this.#counted + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  set now(milliseconds) {
    this.#counted = milliseconds;
    if (this.running) this.#since = performance.now();
  }

  get running() {
    return this.#since !== null;
  }

  set running(running) {
    if (running === this.running) return;
    this.#counted = this.now;
    this.#since = running ? performance.now() : null;
  }
}
