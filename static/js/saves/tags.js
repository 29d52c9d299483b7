/** How documents are found. A page asks for the start of a tag, and so reads only what it shows. */

import { hash, isResult, isTraining } from "./documents.js";
import { isListed, isRecord } from "./record.js";
import { levelOf, streakDayOf } from "./solves.js";

const END_OF_TIME = 10 ** 14 - 1;

/**
 * Sorts as text with the latest first, since an index is quick to read forwards.
 * @param {number} time
 */
const latestFirst = (time) => String(END_OF_TIME - Math.min(time, END_OF_TIME)).padStart(14, "0");

/** @param {string} day */
export const dayTag = (day) => `${latestFirst(Date.parse(day) || 0)}:${day}`;

/**
 * @param {string} name
 * @param {any} value
 * @returns {string[]}
 */
export function tagsOf(name, value) {
  if (name.startsWith("game:")) return isRecord(value) ? gameTags(value) : ["unreadable:game"];
  if (name.startsWith("result:")) return isResult(value) ? resultTags(value) : ["unreadable:result"];
  if (name.startsWith("training:") && isTraining(value)) return trainingTags(value);
  return [];
}

/** @param {import("./record.js").GameRecord} game */
function gameTags(game) {
  const { code, context, kind, preset, fingerprint } = game;
  const time = latestFirst(game.updatedAt);
  const [place, series, day] = context.split(":");
  return [
    `played:${time}`,
    `code:${code}:${time}`,
    `fingerprint:${fingerprint}:`,
    `preset:${kind}:${preset}:${time}`,
    ...(place === "daily" ? [`daily:${series}:${dayTag(day)}`] : []),
    ...(place === "practice" ? [`practice:${time}`] : []),
    ...(place === "free" && preset ? [`chosen:${kind}:${time}`] : []),
    ...(isListed(game) ? [`open::${time}`, `open:${kind}:${time}`, `open-in:${context}:${kind}:${time}`] : []),
  ];
}

/** @param {import("./documents.js").Result} result */
function resultTags(result) {
  const { code, context, kind, clock, assisted } = result;
  return [
    `finish:${code}:`,
    ...["", kind, `${kind}/${levelOf(result)}`].map((among) => `latest:${among}:${latestFirst(result.finishedAt)}`),
    ...(assisted ? [] : [`time:${kind}:${levelOf(result)}:${String(clock).padStart(14, "0")}`]),
    ...(context.startsWith("level:") ? [`solved:${kind}:${context}`] : []),
    ...(context.startsWith("daily:") ? [`solved:${context}`] : []),
  ];
}

/**
 * The same whether or not the entries stop before the optional slots.
 * @param {import("./documents.js").DrillPosition} position
 */
export const positionKey = ({ code, entries, aim }) => hash([code, entries.replace(/(\.0)+$/, ""), aim]);

/** @param {import("./documents.js").TrainingRecord} record */
function trainingTags({ source, kind, at, tries, positions: [position] }) {
  const starts = Object.keys(tries).map((technique) => `try:${kind}:${technique}`);
  if (position && source === "review") starts.push("turning-points");
  else if (position) {
    starts.push(`answer:${positionKey(position)}`);
    if (Object.values(tries).includes(false)) starts.push("missed");
  }
  return starts.map((start) => `${start}:${latestFirst(at)}`);
}

/**
 * A result that earns a day for the streak has a second row of this name. An index gives its tags only one at a time,
 * which is slow for a streak of years, and names come all at once.
 * @param {any} value
 */
export function earnedName(value) {
  const day = isResult(value) && streakDayOf(value);
  return day ? `earned:${day}:${value.attempt}` : null;
}
