/** Draws solves under the days on which they were finished. */

import { withWeekday } from "../../labels/dates.js";
import { titleOf } from "../../labels/titles.js";
import { copyOfTemplate, embedded, find, findAll } from "../../lib/dom.js";
import { clockText, DAY } from "../../lib/time.js";
import { dateOfDaily, levelOf, ORIGINALS } from "../../saves/solves.js";

/** @typedef {{result: import("../../saves/documents.js").Result, isRepeat: boolean, lacksLog: boolean}} Row */

/**
 * @param {HTMLElement} frame
 * @param {Row[]} rows newest first
 * @param {string} today
 */
export function drawList(frame, rows, today) {
  const names = embedded("board-names");
  const focused = frame.querySelector("li:focus-within")?.id;
  /** @type {HTMLElement[]} */
  const days = [];
  for (const [index, row] of rows.entries()) {
    const day = row.result.finishedOn;
    if (day !== rows[index - 1]?.result.finishedOn) days.push(drawDay(day, today));
    find(days[days.length - 1], "ul").append(drawRow(row, names));
  }
  frame.replaceChildren(...days);
  const again = findAll(frame, "li").find(({ id }) => id === focused);
  if (again) focusRow(again, { preventScroll: true });
}

/**
 * @param {HTMLElement} item
 * @param {FocusOptions} [options]
 */
export const focusRow = (item, options) => (item.querySelector("a") ?? item).focus(options);

/** @type {(day: string, today: string) => HTMLElement} */
function drawDay(day, today) {
  const section = find(copyOfTemplate(document, "#solves-day"), "section");
  const daysAgo = (Date.parse(today) - Date.parse(day)) / DAY;
  find(section, "h2").textContent = ["Today", "Yesterday"][daysAgo] ?? withWeekday(day);
  return section;
}

/**
 * A daily that was solved on its own date need not repeat the heading.
 * @type {(result: Row["result"], names: Record<string, string>) => string}
 */
function titleUnderItsDay(result, names) {
  const series = dateOfDaily(result.context) === result.finishedOn && names[`series:${result.context.split(":")[1]}`];
  return series || titleOf(result, names);
}

/** @type {(row: Row, names: Record<string, string>) => HTMLElement} */
function drawRow({ result, isRepeat, lacksLog }, names) {
  const item = find(copyOfTemplate(document, "#solves-row"), "li");
  const [title, time] = [titleUnderItsDay(result, names), clockText(result.clock)];
  const accent = levelOf(result) === ORIGINALS ? "4x4" : result.kind;
  item.id = `solve-${result.attempt}`;
  item.dataset.accent = accent;
  for (const emblem of findAll(item, ".emblem")) if (emblem.dataset.accent !== accent) emblem.remove();
  find(item, "strong").textContent = title;
  find(item, ".time").textContent = time;
  if (!result.assisted) find(item, ".helped").remove();
  if (!isRepeat) find(item, ".repeat").remove();
  const link = find(item, "a");
  link.setAttribute("href", `/review/?${new URLSearchParams({ attempt: result.attempt })}`);
  link.ariaLabel = `Review ${title}, ${isRepeat ? "repeated" : "solved"} in ${time}`;
  (lacksLog ? link : find(item, ".no-log")).remove();
  return item;
}
