import { ask, find } from "../lib/dom.js";
import { sayInView, siteName } from "../lib/page.js";
import { clockText } from "../lib/time.js";
import { counted } from "../lib/words.js";
import { gamePath } from "../saves/games.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */

/** By the name that a record stores. */
const HELP_WORDS = new Map([
  ["hint", ["hint", "hints"]],
  ["check", ["check", "checks"]],
  ["reveal", ["reveal", "reveals"]],
  ["nudge", ["look at Explain", "looks at Explain"]],
  ["explanation", ["explanation", "explanations"]],
  ["rewind", ["rewind", "rewinds"]],
  ["solution shown", ["solution shown", "solutions shown"]],
]);
// These are switched on, so they have no count.
const AIDS = ["tidy notes"];

/**
 * Such as "Assisted: 2 hints, 1 check".
 * @param {GameRecord["help"]} help
 */
export function helpText(help) {
  // A look that went on to the reason is one use of Explain.
  const explained = new Set(help.filter(({ name }) => name === "explanation").map(({ line }) => line));
  const uses = help.filter(({ name, line }) => name !== "nudge" || !explained.has(line));
  const names = uses.map(({ name }) => (HELP_WORDS.has(name) || AIDS.includes(name) ? name : ""));
  const counts = [...new Set(names)].map((name) => {
    if (AIDS.includes(name)) return name;
    const [one, many] = HELP_WORDS.get(name) ?? ["other aid", "other aids"];
    return counted(names.filter((other) => other === name).length, one, many);
  });
  return counts.length ? `Assisted: ${counts.join(", ")}` : "No help used";
}

/**
 * A daily's link keeps its date; any other game is shared as its puzzle.
 * @param {{code: string, context: string}} game
 */
function linkTo({ code, context }) {
  return location.origin + gamePath({ code, context: context.startsWith("daily:") ? context : "free" });
}

/**
 * Its link carries the time to beat, which sharing/times.js reads.
 * @param {Pick<GameRecord, "code" | "context" | "clock"> & {assisted: boolean}} finish
 * @param {string} title
 * @param {string} help in words
 * @param {boolean} isRepeat
 */
export function shareResult(finish, title, help, isRepeat) {
  const time = clockText(finish.clock);
  const result = isRepeat ? `A repeat, in ${time}` : `Solved in ${time} · ${help}`;
  const beat = `${finish.assisted ? "assisted-" : ""}${isRepeat ? "repeat-" : ""}${Math.floor(finish.clock / 1000)}s`;
  return share(`${siteName()} ${title}\n${result}\n${linkTo(finish)}?beat=${beat}`);
}

/** @param {{code: string, context: string}} game */
export function shareLink(game) {
  return share(linkTo(game));
}

/**
 * By the share sheet, else the clipboard, else as text to select.
 * @param {string} text
 */
export async function share(text) {
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    sayInView("Copied, ready to paste.");
  } catch {
    const box = /** @type {HTMLTextAreaElement} */ (find(document, "#share textarea"));
    box.value = text;
    ask(find(document, "#share"));
    box.select();
  }
}
