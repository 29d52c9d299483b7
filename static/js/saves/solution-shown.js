/** Seeing a puzzle's solution elsewhere on the site is help, in its open games and in the next one that is played. */

import { FORMAT } from "./documents.js";
import { isRecord, lineCount } from "./record.js";
import { store } from "./store.js";

/** @typedef {import("./record.js").GameRecord} GameRecord */

const HELP = { id: "solution", name: "solution shown" };

/** @param {string} code */
export const shownName = (code) => `shown:${code}`;

/**
 * @param {GameRecord} record
 * @returns {GameRecord}
 */
export function withSolutionShown(record) {
  if (record.finished || record.help.some(({ id }) => id === HELP.id)) return record;
  return { ...record, help: [...record.help, { ...HELP, line: lineCount(record), at: record.clock }] };
}

/** @param {string} code */
export async function noteSolutionShown(code) {
  store.write(shownName(code), { format: FORMAT });
  // At once, so that the account's other devices hear of it.
  const names = await store.names(`game:${code}:`);
  await store.change(names, (tx) => {
    for (const name of names) {
      const record = tx.read(name);
      if (isRecord(record) && !record.finished) tx.write(name, withSolutionShown(record));
    }
  });
}

/**
 * A finish clears the mark, so that it does not count as help when the Daily 4×4 brings this puzzle again.
 * @param {string} code
 */
export const forgetSolutionShown = (code) => store.change([shownName(code)], (tx) => tx.remove(shownName(code)));
