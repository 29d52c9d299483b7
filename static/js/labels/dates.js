/** The ways in which scripts write a day, from its YYYY-MM-DD. */

import { MINUTE } from "../lib/time.js";

// British English would shorten September to "Sept", and the server says "Sep".
const PARTS = new Intl.DateTimeFormat("en-US", {
  weekday: "short",
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});

/** @param {Intl.DateTimeFormatPartTypes[]} wanted */
function dayFormat(...wanted) {
  return (/** @type {string} */ day) => {
    if (Number.isNaN(Date.parse(day))) return day;
    const parts = PARTS.formatToParts(Date.parse(day));
    return wanted.map((type) => parts.find((part) => part.type === type)?.value).join(" ");
  };
}

export const weekdayText = dayFormat("weekday");
export const dayNumber = dayFormat("day");
export const monthText = dayFormat("month");
export const shortDay = dayFormat("day", "month");
export const withYear = dayFormat("day", "month", "year");
export const withWeekday = dayFormat("weekday", "day", "month", "year");

/**
 * Such as "1 Sep 2026, 09:05", by the device's clock.
 * @param {number} time
 */
export function momentText(time) {
  const moment = new Date(time);
  const day = new Date(time - moment.getTimezoneOffset() * MINUTE).toJSON()?.slice(0, 10) ?? "";
  return `${withYear(day)}, ${moment.toLocaleTimeString("en-GB", { timeStyle: "short" })}`;
}
