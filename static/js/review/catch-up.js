/** Reviews the latest solves that have no summary yet, such as those finished offline, so that they count in training. */

import { messageOf } from "../lib/request.js";
import { isLog } from "../saves/documents.js";
import { store } from "../saves/store.js";
import { hasSummary } from "../training/records.js";
import { askForReview, isRepeat } from "./ask.js";
import { latestResults } from "./solves.js";

const LATEST = 10;

export async function reviewLatestSolves() {
  for (const result of await latestResults(LATEST)) {
    if (await hasSummary(result.attempt)) continue;
    // A solve from another device is that device's to review.
    const log = await store.load(`log:${result.attempt}`);
    if (isLog(log) && !(await isRepeat(result))) await askForReview(result, log).catch(messageOf);
  }
}
