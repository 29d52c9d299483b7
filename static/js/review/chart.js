/** Draws a solve's progress against time, with its turning points and its help. */

import { find } from "../lib/dom.js";

/** @typedef {import("./timeline.js").Timeline} Timeline */

const [WIDTH, HEIGHT] = [1000, 100];
/** @type {Record<string, string>} */
const SIGNS = { mistake: "✕", find: "★", help: "?" };

/** @type {(timeline: Timeline, time: number) => number} from 0 to 1 */
export const shareOfTime = ({ start, end }, time) => Math.min(1, Math.max(0, (time - start) / (end - start || 1)));

/**
 * @param {HTMLElement} chart
 * @param {Timeline} timeline
 */
export function drawProgress(chart, timeline) {
  const heights = timeline.progress.map((share) => (HEIGHT * (1 - share)).toFixed(1));
  const rises = heights.map((height, number) =>
    height === heights[number - 1]
      ? ""
      : `H${(WIDTH * shareOfTime(timeline, timeline.timeOf(number))).toFixed(1)}V${height}`,
  );
  const line = `M0 ${heights[0]}${rises.join("")}H${WIDTH}`;
  chart.querySelector(".progress")?.setAttribute("d", line);
  chart.querySelector(".area")?.setAttribute("d", `${line}V${HEIGHT}H0z`);
}

/**
 * @param {HTMLElement} chart
 * @param {Timeline} timeline
 * @param {HTMLElement[]} events from the template review/points.html
 */
export function drawEvents(chart, timeline, events) {
  /** @type {(layer: string, className: string, style: Partial<CSSStyleDeclaration>) => void} */
  const add = (layer, className, style) => {
    const mark = Object.assign(document.createElement("span"), { className, textContent: SIGNS[className] ?? "" });
    Object.assign(find(chart, layer).appendChild(mark).style, style);
  };
  for (const { dataset } of events) {
    const { sort = "", number, at = timeline.timeOf(Number(number)), pause } = dataset;
    const [from, to] = [0, Number(pause)].map((later) => 100 * shareOfTime(timeline, Number(at) + later));
    if (pause) add(".pauses", "pause", { left: `${from}%`, width: `${to - from}%` });
    if (sort in SIGNS) add(".marks", sort, { left: `${from}%`, bottom: `${100 * timeline.progress[Number(number)]}%` });
  }
}
