import { dateOfDaily } from "../saves/solves.js";
import { withYear } from "./dates.js";

/**
 * What a saved game is called, in the words of its board's page.
 * @param {{context: string, kind: string, preset: string, rows?: number, columns?: number, title?: string}} record or a result
 * @param {Record<string, string>} names what every page embeds as `board-names`
 */
export function titleOf({ context, kind, preset, rows, columns, title }, names) {
  const series = names[`series:${context.split(":")[1]}`];
  const day = dateOfDaily(context) ?? "";
  if (series && !Number.isNaN(Date.parse(day))) return `${series} · ${withYear(day)}`;
  const name = context === "practice" ? "Practice" : (names[`kind:${kind}`] ?? kind);
  const detail = names[`preset:${kind}:${preset}`] ?? (rows && columns && `${columns}×${rows}`);
  return detail ? `${name} ${detail}` : title || name;
}
