/** The stats page's two pictures: the year's days, and a level's latest times. */

import { clockText } from "../../lib/time.js";
import { counted } from "../../lib/words.js";
import { WEEKS } from "./figures.js";

const CELL = 12;
// The fewest solves for each shade.
const SHADES = [1, 2, 4, 8];
// Inside the chart's 300 by 100, leaving room for its labels.
const [LEFT, RIGHT, TOP, BOTTOM] = [54, 292, 10, 90];

/** @param {Intl.DateTimeFormatOptions} options */
export function dayFormat(options) {
  const format = new Intl.DateTimeFormat("en-GB", { timeZone: "UTC", ...options });
  return (/** @type {string} */ day) => (Date.parse(day) ? format.format(Date.parse(day)).replace(",", "") : day);
}

const monthText = dayFormat({ month: "short" });
const shortDay = dayFormat({ day: "numeric", month: "short" });
const longDay = dayFormat({ dateStyle: "long" });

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

/** @param {{day: string, solves: number, week: number, weekday: number}[]} days */
export function halfYearChart(days) {
  const active = counted(days.filter(({ solves }) => solves).length, "day", "days");
  const label = `Solves on ${active} of the ${WEEKS} weeks from ${longDay(days[0].day)}`;
  // Each month's first Monday, unless its name would run off the edge.
  const starts = days.filter(({ day, week, weekday }) => !weekday && week < WEEKS - 1 && Number(day.slice(8)) <= 7);
  const months = starts.map(({ day, week }) => shape("text", { x: week * CELL, y: -4 }, monthText(day)));
  const squares = days.map(({ day, solves, week, weekday }) => {
    const box = { x: week * CELL, y: weekday * CELL, width: 10, height: 10, rx: 2.5 };
    if (!solves) return shape("rect", box);
    const title = shape("title", {}, `${shortDay(day)}: ${counted(solves, "solve", "solves")}`);
    return shape("rect", { ...box, class: `shade-${SHADES.filter((least) => solves >= least).length}` }, title);
  });
  return shape("svg", { viewBox: "0 -13 312 97", role: "img", "aria-label": label }, ...months, ...squares);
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
    { class: "chart", viewBox: "0 0 300 100", role: "img", "aria-label": label },
    shape("path", { d: "M48 10H300M48 90H300" }),
    shape("text", { x: 42, y: 14 }, clockText(slowest)),
    shape("text", { x: 42, y: 94 }, clockText(fastest)),
    shape("polyline", { points: points.join(" ") }),
    ...dots,
  );
}
