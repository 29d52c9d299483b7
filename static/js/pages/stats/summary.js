/** Fills the stats page's templates with the figures. */

import { shortDay, withWeekday, withYear } from "../../labels/dates.js";
import { copyOfTemplate, find, findAll } from "../../lib/dom.js";
import { growFrond } from "../../lib/frond.js";
import { clockText } from "../../lib/time.js";
import { counted } from "../../lib/words.js";
import { activityCharts, timesChart } from "./charts.js";

/** @typedef {ReturnType<typeof import("./figures.js").summarise>} Figures */
/** @typedef {Figures["kinds"][number]} KindFigures */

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
export function drawSummary({ solves, repeats, assisted, played, daysPlayed, streak, activity, kinds, untried }) {
  const invitations = untried.map(({ slug }) => filled(`stats-untried-${slug}`, {}));
  if (!solves) return filled("stats-empty", { untried: invitations });
  const active = activity.days.filter((day) => day.solves);
  const isDated = ["week", "weeks"].includes(activity.span);
  const copy = filled("stats-summary", {
    streak: streak.current && counted(streak.current, "day", "days"),
    hasToday: streak.hasToday,
    canContinue: !streak.hasToday && streak.current > 0,
    canBegin: !streak.current,
    best: streak.best && counted(streak.best, "day", "days"),
    solves,
    assisted,
    unassisted: !assisted,
    repeats: repeats && counted(repeats, "repeat", "repeats"),
    daysPlayed,
    played: roughly(played),
    [activity.span]: true,
    isDated,
    isShaded: !isDated,
    since: shortDay((active[0] ?? activity.days[0]).day),
    calendar: activityCharts(activity),
    days: active.toReversed().map(({ day, solves }) => row(withWeekday(day), solves)),
    kinds: kinds.map(drawKind),
    untried: invitations,
  });
  growFrond(copy, streak.current);
  return copy;
}

/** @param {KindFigures} figures */
function drawKind({ kind, levels, others }) {
  return filled(`stats-kind-${kind.slug}`, {
    levels: levels.map((level) => drawLevel(kind.name, level)),
    others: others && counted(others, "solve", "solves"),
  });
}

/**
 * @param {string} kind
 * @param {KindFigures["levels"][number]} level
 */
function drawLevel(
  kind,
  { label, isOriginals, count, best, median, trend, untilTrend, charted, assisted, assistedMedian },
) {
  const percent = trend?.percent ?? 0;
  const copy = filled("stats-level", {
    label,
    isOriginals,
    count: counted(count, "solve", "solves"),
    timed: charted.length,
    best: clockText(best),
    median: clockText(median),
    compared: trend?.compared ?? 0,
    untilTrend,
    needsAnother: charted.length === 1,
    faster: Math.max(0, percent),
    slower: Math.max(0, -percent),
    steady: trend?.percent === 0,
    chart: charted.length > 1 ? [timesChart(charted, best)] : [],
    assisted,
    assistedMedian: clockText(assistedMedian),
    times: charted.toReversed().map(({ finishedOn, clock }) => row(withYear(finishedOn), clockText(clock))),
  });
  const card = find(copy, "article");
  card.ariaLabel = `${kind} ${label}`;
  if (isOriginals) card.dataset.accent = "4x4";
  return copy;
}
