/** The replay's controls: play, step and scrub. */

import { find } from "../lib/dom.js";
import { clockText } from "../lib/time.js";
import { shareOfTime } from "./chart.js";

const SPEEDS = [1, 2, 4, 8, 16, 32, 64];
// The first speed offered plays the solve in about so long.
const COMFORTABLE = 40_000;

export class Player {
  /** Whether the player has yet to move the replay. */
  isUntouched = true;
  #card;
  #timeline;
  #onMove;
  #slider;
  #speed;
  #time;
  #frame = 0;

  /**
   * @param {HTMLElement} card
   * @param {import("./timeline.js").Timeline} timeline
   * @param {AbortSignal} signal
   * @param {() => void} onMove
   */
  constructor(card, timeline, signal, onMove) {
    const { start, end } = timeline;
    this.#card = card;
    this.#timeline = timeline;
    this.#onMove = onMove;
    this.#time = start;
    this.#speed = SPEEDS.find((speed) => (end - start) / speed <= COMFORTABLE) ?? Math.max(...SPEEDS);
    this.#slider = Object.assign(find(card, "[type=range]"), { min: `${start}`, max: `${end}`, value: `${start}` });
    const scrub = () => this.show(timeline.numberAt(Number(this.#slider.value)), Number(this.#slider.value));
    this.#slider.addEventListener("input", scrub, { signal });
    // The slider's own keys would move by time, and often land between two moves.
    this.#slider.addEventListener("keydown", (event) => this.key(event) && event.preventDefault(), { signal });
    signal.addEventListener("abort", () => this.#stop());
    this.#describe();
  }

  /** @returns {import("../game/controls.js").Actions} */
  get actions() {
    return {
      earlier: () => this.show(this.#timeline.number - 1),
      later: () => this.show(this.#timeline.number + 1),
      play: () => (this.#frame ? this.#stop() : this.#play()),
      speed: () => {
        this.#speed = SPEEDS[(SPEEDS.indexOf(this.#speed) + 1) % SPEEDS.length];
        this.#describe();
      },
    };
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether it was one of the replay's keys
   */
  key({ key, repeat, altKey }) {
    const { number, lines } = this.#timeline;
    const to = { ArrowLeft: number - 1, ArrowRight: number + 1, Home: 0, End: lines.length }[key];
    if (altKey || (to === undefined && key !== " ")) return false;
    if (to !== undefined) this.show(to);
    else if (!repeat) this.actions.play(this.#card);
    return true;
  }

  /**
   * Stops on the board after so many lines.
   * @param {number} number
   * @param {number} [time] if later than the last of them
   */
  show(number, time) {
    this.#stop();
    this.#timeline.goTo(number);
    this.#moved(time ?? this.#timeline.timeOf(this.#timeline.number));
  }

  #play() {
    const timeline = this.#timeline;
    if (timeline.number === timeline.lines.length) this.show(0);
    let before = performance.now();
    const tick = () => {
      const now = performance.now();
      // A hidden tab gets no frames, and must not come back far ahead.
      const time = Math.min(timeline.end, this.#time + Math.min(now - before, 250) * this.#speed);
      before = now;
      timeline.goTo(timeline.numberAt(time));
      this.#moved(time);
      if (time < timeline.end) this.#frame = requestAnimationFrame(tick);
      else this.#stop();
    };
    this.#card.dataset.playing = "";
    this.#frame = requestAnimationFrame(tick);
  }

  #stop() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    delete this.#card.dataset.playing;
  }

  /** @param {number} time */
  #moved(time) {
    this.#time = time;
    this.isUntouched = false;
    this.#describe();
    this.#onMove();
  }

  #describe() {
    const { number, lines, end } = this.#timeline;
    const now = clockText(this.#time);
    this.#slider.value = `${this.#time}`;
    this.#slider.ariaValueText = `Move ${number} of ${lines.length}, at ${now}`;
    find(this.#card, ".needle").style.left = `${100 * shareOfTime(this.#timeline, this.#time)}%`;
    find(this.#card, "[data-now]").textContent = `${now} of ${clockText(end)}`;
    find(this.#card, "[data-speed]").textContent = `${this.#speed}×`;
    find(this.#card, "[data-action=earlier]").ariaDisabled = `${number === 0}`;
    find(this.#card, "[data-action=later]").ariaDisabled = `${number === lines.length}`;
  }
}
