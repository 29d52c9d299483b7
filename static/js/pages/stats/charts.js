/** The stats page's pictures: the days played, and a level's latest times. */

import { dayNumber, monthText, shortDay, weekdayText, withYear } from "../../labels/dates.js";
import { clockText } from "../../lib/time.js";
import { counted } from "../../lib/words.js";
import { HALF_YEAR } from "./activity.js";

/** @typedef {import("./activity.js").Day} Day */

const CELL = 12;
// The fewest solves for each shade.
const SHADES = [1, 2, 4, 8];
// Inside the chart's 300 by 90, leaving room for its labels.
const [LEFT, RIGHT, TOP, BOTTOM, FLOOR] = [54, 292, 10, 72, 88];
// A dated calendar is 280 wide, and has a line of weekdays above it.
const [COLUMN, ROW, HEAD] = [40, 44, 18];
const LEAF = "M-16 16V0A16 16 0 0 1 0-16H16V0A16 16 0 0 1 0 16z";

/**
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 * @param {(Element | string)[]} children
 */
function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, `${value}`);
  element.append(...children);
  return element;
}

/** @param {Day} day */
const shadeOf = ({ solves }) => SHADES.filter((least) => solves >= least).length;

/** @param {Day} day */
const titleOf = ({ day, solves }) => shape("title", {}, `${shortDay(day)}: ${counted(solves, "solve", "solves")}`);

/** @param {Day[]} days */
function labelOf(days) {
  const active = counted(days.filter(({ solves }) => solves).length, "day", "days");
  return `Solves on ${active} from ${withYear(days[0].day)} to ${withYear(days[days.length - 1].day)}`;
}

/** @param {ReturnType<typeof import("./activity.js").activityOf>} activity */
export function activityCharts({ span, days }) {
  if (span === "week" || span === "weeks") return [datedChart(days)];
  const halves = [days.slice(0, 7 * HALF_YEAR), days.slice(7 * HALF_YEAR)];
  return halves.filter((half) => half.length).map(halfYearChart);
}

/**
 * A row for each week. A day with solves is a leaf, over more dots the more it had.
 * @param {Day[]} days
 */
function datedChart(days) {
  const middle = (/** @type {number} */ index) => ((index % 7) + 0.5) * COLUMN;
  const weekdays = days
    .slice(0, 7)
    .map(({ day }, index) => shape("text", { x: middle(index), y: 10 }, weekdayText(day)));
  const dates = days.map((day, index) => {
    const shade = shadeOf(day);
    const state = [day.solves ? "played" : day.isToCome ? "to-come" : "", day.isToday ? "today" : ""];
    const place = `translate(${middle(index)} ${HEAD + 17 + Math.floor(index / 7) * ROW})`;
    const dots = Array.from({ length: shade }, (_, dot) =>
      shape("circle", { cx: 5 * dot - 2.5 * (shade - 1), cy: 21, r: 1.6 }),
    );
    const parts = shade ? [titleOf(day), shape("path", { d: LEAF }), ...dots] : [shape("circle", { r: 15.5 })];
    return shape(
      "g",
      { class: state.join(" "), transform: place },
      ...parts,
      shape("text", { y: 4.5 }, dayNumber(day.day)),
    );
  });
  const viewBox = `0 0 ${7 * COLUMN} ${HEAD + (days.length / 7) * ROW}`;
  return shape("svg", { class: "dated", viewBox, role: "img", "aria-label": labelOf(days) }, ...weekdays, ...dates);
}

/**
 * A column for each week.
 * @param {Day[]} days
 */
function halfYearChart(days) {
  const left = (/** @type {number} */ index) => Math.floor(index / 7) * CELL;
  // Each month's first Monday, unless its name would run off the edge.
  const months = days.flatMap(({ day }, index) =>
    index % 7 === 0 && index < 7 * (HALF_YEAR - 1) && Number(dayNumber(day)) <= 7
      ? shape("text", { x: left(index), y: -4 }, monthText(day))
      : [],
  );
  const squares = days.map((day, index) => {
    const box = { x: left(index), y: (index % 7) * CELL, width: 10, height: 10, rx: 2.5 };
    if (day.solves) return shape("rect", { ...box, class: `played shade-${shadeOf(day)}` }, titleOf(day));
    return shape("rect", day.isToCome ? { ...box, class: "to-come" } : box);
  });
  const frame = { class: "half-year", viewBox: "-1 -13 312 97", role: "img", "aria-label": labelOf(days) };
  return shape("svg", frame, ...months, ...squares);
}

/**
 * @param {{clock: number, finishedOn: string}[]} solves at least two
 * @param {number} best
 */
export function timesChart(solves, best) {
  const clocks = solves.map(({ clock }) => clock);
  const [fastest, slowest] = [Math.min(...clocks), Math.max(...clocks)];
  const points = clocks.map((clock, index) => [
    LEFT + (index * (RIGHT - LEFT)) / (clocks.length - 1),
    BOTTOM - ((clock - fastest) * (BOTTOM - TOP)) / (slowest - fastest || 1),
  ]);
  const dots = solves.map(({ clock, finishedOn }, index) => {
    const [cx, cy] = points[index];
    const title = shape("title", {}, `${shortDay(finishedOn)}: ${clockText(clock)}`);
    return shape("circle", clock === best ? { cx, cy, r: 5, class: "best" } : { cx, cy, r: 2.5 }, title);
  });
  const label = `Your last ${solves.length} unassisted times, between ${clockText(fastest)} and ${clockText(slowest)}`;
  return shape(
    "svg",
    { class: "chart", viewBox: "0 0 300 90", role: "img", "aria-label": label },
    shape("polygon", { points: [[LEFT, FLOOR], ...points, [RIGHT, FLOOR]].join(" ") }),
    shape("path", { d: `M48 ${TOP}H300M48 ${BOTTOM}H300` }),
    shape("text", { x: 42, y: TOP + 4 }, clockText(slowest)),
    shape("text", { x: 42, y: BOTTOM + 4 }, clockText(fastest)),
    shape("polyline", { points: points.join(" ") }),
    ...dots,
  );
}
