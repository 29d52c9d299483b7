/** The player's day, which turns at midnight UTC or, by a setting, at local midnight. It is written YYYY-MM-DD. */

import { MINUTE } from "../lib/time.js";
import { settings } from "./settings.js";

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
