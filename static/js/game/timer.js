/** Runs the clock during visible play only, shows it, and pauses. */

import { every, find } from "../lib/dom.js";
import { announce } from "../lib/page.js";
import { clockText } from "../lib/time.js";
import { FORMAT } from "../saves/documents.js";
import { settings } from "../saves/settings.js";
import { store } from "../saves/store.js";

// The most that a crash can take off the clock.
const SAVE_EVERY = 5000;
// The second is an embed that its visitor is not at.
const COVERS = "dialog[open], [data-away]";

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function runTimer({ root, game, signal, cursor, isPlaying }) {
  const display = find(root, "[role=timer]");
  const button = find(root, ".game-bar [data-action=pause]");

  // Apart from the record, since a pause is this browser's and not the account's.
  const pauseName = `paused:${game.name}`;
  let isCovered = document.querySelector(COVERS) !== null;

  const show = () => {
    const text = clockText(game.record.finished ? game.record.clock : game.clock.now);
    if (display.textContent !== text) display.textContent = text;
  };
  const update = () => {
    game.runClock(isPlaying() && !isCovered && !signal.aborted && document.visibilityState === "visible");
    display.hidden = !settings().showClock;
    show();
  };
  const stopAndSave = () => {
    game.runClock(false);
    game.save();
  };
  const showPause = () => {
    const paused = store.text(pauseName) !== null && !game.record.finished;
    if (paused === root.hasAttribute("data-paused")) return;
    root.toggleAttribute("data-paused", paused);
    button.ariaLabel = paused ? "Resume" : "Pause";
    stopAndSave();
    if (!game.record.finished) announce(paused ? "Paused." : "The clock is running again.");
  };

  showPause();
  store.watch((touches) => touches(pauseName) && showPause(), signal);
  game.whenChanged(
    () => Boolean(game.record.finished),
    (finished) => finished && store.text(pauseName) !== null && store.remove(pauseName),
  );
  const dialogs = new MutationObserver(() => {
    isCovered = document.querySelector(COVERS) !== null;
    update();
  });
  dialogs.observe(document.body, { subtree: true, attributeFilter: ["open", "data-away"] });
  signal.addEventListener("abort", () => dialogs.disconnect());

  game.addEventListener("change", update);
  document.addEventListener("visibilitychange", stopAndSave, { signal });
  addEventListener("pagehide", stopAndSave, { signal });
  signal.addEventListener("abort", stopAndSave);
  every(250, signal, show);
  every(SAVE_EVERY, signal, () => game.clock.running && game.save());

  return {
    pause() {
      if (game.record.finished) return;
      const paused = !root.hasAttribute("data-paused");
      // First, so that another window stops with this one's clock.
      stopAndSave();
      if (paused) store.write(pauseName, { format: FORMAT });
      else store.remove(pauseName);
      showPause();
      if (paused) find(root, ".pause-cover button").focus();
      else if (cursor.square === null) root.focus();
      else cursor.select(cursor.square);
    },
  };
}
