/** The time in a shared link, and the words about it. */

import { clockText } from "../lib/time.js";

/** @typedef {{clock: number, assisted: boolean, isRepeat: boolean}} Time */

// game/share.js writes it. The unit comes last, so a link that was cut short does not give a shorter time.
const FORM = /^(assisted-)?(repeat-)?(0|[1-9]\d{0,5})s$/;

/**
 * @param {string} query
 * @returns {Time | null} null if it has no time, or a mangled one
 */
export function timeIn(query) {
  const [, assisted, repeat, seconds] = new URLSearchParams(query).get("beat")?.match(FORM) ?? [];
  return seconds ? { clock: 1000 * Number(seconds), assisted: Boolean(assisted), isRepeat: Boolean(repeat) } : null;
}

/** @param {Time} shared */
export function challengeText({ clock, assisted, isRepeat }) {
  const time = clockText(clock);
  if (isRepeat) return assisted ? `Time to beat: ${time}, a repeat with help.` : `Time to beat: ${time}, a repeat.`;
  return assisted ? `Time to beat: ${time}, with help.` : `Time to beat: ${time}.`;
}

/**
 * @param {Time} shared
 * @param {Time} mine the player's solve; `isRepeat` tells that the board shows a later finish
 */
export function comparisonText(shared, mine) {
  const repeat = shared.isRepeat ? "The shared time was a repeat." : "";
  return [gapText(shared, mine), helpText(shared, mine), repeat].filter(Boolean).join(" ");
}

/** @type {(shared: Time, mine: Time) => string} */
function gapText(shared, mine) {
  // By the times as they are shown.
  const lead = shared.clock - 1000 * Math.floor(mine.clock / 1000);
  const [time, gap] = [clockText(shared.clock), clockText(Math.abs(lead))];
  if (mine.isRepeat) {
    if (lead > 0) return `Your first solve was ${gap} faster than the shared ${time}.`;
    if (lead < 0) return `Your first solve was ${gap} slower than the shared ${time}.`;
    return `Your first solve equalled the shared ${time}.`;
  }
  if (lead > 0) return `You were ${gap} faster than the shared ${time}.`;
  if (lead < 0) return `You were ${gap} slower than the shared ${time}.`;
  return `You equalled the shared ${time}.`;
}

/** @type {(shared: Time, mine: Time) => string} */
function helpText(shared, mine) {
  if (shared.assisted) return mine.assisted ? "You both had help." : "They had help, and you had none.";
  return mine.assisted ? "You had help, and they had none." : "";
}
