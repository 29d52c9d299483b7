/** Fills the stats page's templates with the figures. */

import { copyOfTemplate, find, findAll } from "../../lib/dom.js";
import { clockText } from "../../lib/time.js";
import { counted } from "../../lib/words.js";
import { dayFormat, halfYearChart, timesChart } from "./charts.js";

/** @typedef {ReturnType<typeof import("./figures.js").summarise>} Figures */
/** @typedef {Figures["kinds"][number]} KindFigures */

const withWeekday = dayFormat({ weekday: "short", day: "numeric", month: "short", year: "numeric" });
const withYear = dayFormat({ day: "numeric", month: "short", year: "numeric" });

/**
 * A copy of a template. Each value goes where `data-slot` names it; a part whose `data-if` names a false one is dropped.
 * @param {string} id
 * @param {Record<string, string | number | boolean | Node[] | null>} values
 */
function filled(id, values) {
  const copy = copyOfTemplate(document, `#${id}`);
  for (const part of findAll(copy, "[data-if]")) if (!values[part.dataset.if ?? ""]) part.remove();
  for (const slot of findAll(copy, "[data-slot]")) {
    const value = values[slot.dataset.slot ?? ""];
    slot.append(...(Array.isArray(value) ? value : [(value ?? "").toLocaleString("en-GB")]));
  }
  return copy;
}

/** @type {(day: string, value: string | number) => Node} */
const row = (day, value) => filled("stats-row", { day, value });

/** @param {number} milliseconds */
function roughly(milliseconds) {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes >= 120) return `${Math.round(minutes / 60).toLocaleString("en-GB")} h`;
  return minutes ? `${minutes} min` : `${Math.floor(milliseconds / 1000)} s`;
}

/** @param {Figures} figures */
export function drawSummary({ solves, repeats, assisted, played, streak, year, kinds }) {
  if (!solves) return filled("stats-empty", {});
  const active = year.flat().filter((day) => day.solves);
  return filled("stats-summary", {
    streak: streak.current,
    streakUnit: streak.current === 1 ? "day" : "days",
    hasToday: streak.hasToday,
    canContinue: !streak.hasToday && streak.current > 0,
    canBegin: !streak.hasToday && !streak.current,
    best: streak.best,
    bestUnit: streak.best === 1 ? "day" : "days",
    solves,
    assisted,
    unassisted: !assisted,
    repeats: repeats && counted(repeats, "repeat", "repeats"),
    played: roughly(played),
    year: year.map(halfYearChart),
    days: active.reverse().map(({ day, solves }) => row(withWeekday(day), solves)),
    kinds: kinds.map(drawKind),
  });
}

/** @param {KindFigures} figures */
function drawKind({ kind, levels, others }) {
  const drawn = levels.map((level) => drawLevel(kind.name, level));
  const copy = filled("stats-kind", {
    name: kind.name,
    levels: drawn,
    others: others && counted(others, "solve", "solves"),
  });
  find(copy, "section").ariaLabel = kind.name;
  return copy;
}

/**
 * @param {string} kind
 * @param {KindFigures["levels"][number]} level
 */
function drawLevel(kind, { label, count, best, median, trend, charted, assisted, assistedMedian }) {
  const percent = trend?.percent ?? 0;
  const copy = filled("stats-level", {
    label,
    count: counted(count, "solve", "solves"),
    timed: charted.length,
    best: clockText(best),
    median: clockText(median),
    compared: trend?.compared ?? 0,
    noTrend: !trend,
    faster: Math.max(0, percent),
    slower: Math.max(0, -percent),
    steady: trend?.percent === 0,
    chart: charted.length > 1 ? [timesChart(charted, best)] : [],
    assisted,
    assistedMedian: clockText(assistedMedian),
    times: charted.toReversed().map(({ finishedOn, clock }) => row(withYear(finishedOn), clockText(clock))),
  });
  find(copy, "article").ariaLabel = `${kind} ${label}`;
  return copy;
}
