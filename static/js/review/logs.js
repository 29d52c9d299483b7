/** The logs of solves. A sync does not fetch them, so a member's may be in the account only. */

import { saveReceipt } from "../account/receipts.js";
import { jsonOf, post } from "../lib/request.js";
import { parse } from "../saves/documents.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { store } from "../saves/store.js";

/** @typedef {import("../saves/documents.js").SolveLog} SolveLog */

// As in accounts/syncing/logs.py.
const MOST_ATTEMPTS = 200;

/**
 * An attempt may come from the address, and the server refuses a request that names a malformed one.
 * @param {string} attempt
 */
const mayBeInAccount = (attempt) => OWNER !== GUEST && /^[0-9a-f]{32}$/.test(attempt);

/**
 * This browser's copy, or else the account's, which is then stored here. Throws a Failure if the account cannot be asked.
 * @param {string} attempt
 * @returns {Promise<SolveLog | null>} null only if there is none: a damaged one comes as it is, if need be as text
 */
export async function loadLog(attempt) {
  const name = `log:${attempt}`;
  const [text] = await store.loadTexts([name]);
  if (text !== null) return parse(text) ?? text;
  if (!mayBeInAccount(attempt)) return null;
  const { log } = jsonOf(await post("/sync/logs/one/", { owner: OWNER, attempt }));
  if (!log) return null;
  await store.change([name], (tx) => {
    if (tx.text(name) !== null) return;
    tx.write(name, log);
    saveReceipt(tx, name, log);
  });
  return log;
}

/**
 * Which of these attempts have a log in the account. No log is fetched. Throws a Failure if the account cannot be asked.
 * @param {string[]} attempts
 * @returns {Promise<Set<string>>}
 */
export async function loggedInAccount(attempts) {
  const wanted = attempts.filter(mayBeInAccount);
  const held = [];
  while (wanted.length) {
    const question = { owner: OWNER, attempts: wanted.splice(0, MOST_ATTEMPTS) };
    held.push(...jsonOf(await post("/sync/logs/held/", question)).attempts);
  }
  return new Set(held);
}
