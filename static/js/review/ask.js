/** Asks the server for a solve's review, and keeps its summary for the standings and for Train. */

import { jsonOf, post } from "../lib/request.js";
import { finishesOf } from "../saves/results.js";
import { solveOf } from "../saves/solves.js";
import { saveSummary } from "../training/records.js";

/** @typedef {import("../saves/documents.js").Result} Result */

/** @param {Result} result */
export const isRepeat = async (result) =>
  solveOf(result, [result, ...(await finishesOf(result.code))])?.attempt !== result.attempt;

/**
 * @param {Result} result
 * @param {import("../saves/documents.js").SolveLog} log
 * @returns {Promise<{html: string, teaser: string}>}
 */
export async function askForReview(result, log) {
  const review = jsonOf(await post("/review/points/", { log, assisted: result.assisted }));
  // A puzzle that the player has solved before tells little of what they can do.
  if (!(await isRepeat(result))) await saveSummary(result, review.summary);
  return review;
}
