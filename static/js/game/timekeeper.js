/** Runs the clock during visible play only, shows it, and pauses. */

import { every, find } from "../dom.js";
import { settings } from "../saves/settings.js";
import { clockText } from "../time.js";

// The most that a crash can take off the clock.
const SAVE_EVERY = 5000;

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function keepTime({ root, game, signal, cursor, isPlaying, say }) {
  const display = find(root, "[role=timer]");
  const button = find(root, ".game-bar [data-action=pause]");

  const show = () => {
    const text = clockText(game.record.finished ? game.record.clock : game.clock.now);
    if (display.textContent !== text) display.textContent = text;
  };
  const update = () => {
    game.clock.running = isPlaying() && document.visibilityState === "visible";
    display.hidden = !settings().showClock;
    show();
  };
  const stopAndSave = () => {
    game.clock.running = false;
    game.save();
  };

  game.addEventListener("change", update);
  document.addEventListener("visibilitychange", stopAndSave, { signal });
  addEventListener("pagehide", stopAndSave, { signal });
  signal.addEventListener("abort", stopAndSave);
  every(250, signal, show);
  every(SAVE_EVERY, signal, () => game.clock.running && game.save());

  return {
    pause() {
      if (game.record.finished) return;
      const paused = root.toggleAttribute("data-paused");
      button.ariaLabel = paused ? "Resume" : "Pause";
      stopAndSave();
      say(paused ? "Paused." : "The clock is running again.");
      if (paused) find(root, ".pause-cover button").focus();
      else if (cursor.square === null) root.focus();
      else cursor.select(cursor.square);
    },
  };
}
