/** A document may be in localStorage, in the archive, or for a while in both. These rules say which copy is current. */

import { collectionOf, isResult, parse } from "./documents.js";
import { continues, isRecord, lineCount, roundOf } from "./record.js";

/** @typedef {import("./archive.js").Row} Row */
/** @typedef {import("./record.js").GameRecord} GameRecord */

/**
 * The rest, such as settings and drafts, are few and small, and stay in localStorage.
 * @param {string} name
 */
export const isArchived = (name) =>
  collectionOf(name) !== undefined || /^((receipt|unreported|shown):|(cursor|linking|safekeeping)$)/.test(name);

/**
 * A receipt shares its document's row, so that the two are always indexed together.
 * @param {string} name
 */
export const rowNameOf = (name) => name.replace(/^receipt:/, "");

/** @param {string} name */
export const fieldOf = (name) => (name.startsWith("receipt:") ? "receipt" : "text");

/**
 * The local copy is the later one, unless a stale tab or a failed write has left it behind.
 * @param {string} name
 * @param {string | null} local
 * @param {Row | undefined} row
 * @returns {string | null}
 */
export function currentText(name, local, row) {
  const archived = row?.[fieldOf(name)] ?? null;
  if (local === null || archived === null || local === archived) return local ?? archived;
  return isBehind(name, parse(local), parse(archived)) ? archived : local;
}

/**
 * @param {string} name
 * @param {any} local
 * @param {any} archived
 */
function isBehind(name, local, archived) {
  if (name.startsWith("game:")) return isRecord(local) && isRecord(archived) && isGameBehind(local, archived);
  if (name.startsWith("result:")) return isResult(archived) && !(isResult(local) && local.assisted > archived.assisted);
  return name === "cursor" && Boolean(archived?.seen) && !local?.seen;
}

/** @type {(local: GameRecord, archived: GameRecord) => boolean} */
function isGameBehind(local, archived) {
  if (roundOf(local) !== roundOf(archived)) return roundOf(local) < roundOf(archived) && Boolean(archived.finished);
  if (local.finished || archived.finished) return !local.finished;
  // A board with no history that is not blank is damaged, and the player is to be told.
  if (!lineCount(local) && local.base.some(Boolean)) return false;
  return lineCount(local) < lineCount(archived) && continues(archived, local);
}
