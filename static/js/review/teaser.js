/** The line beside "Review" on the finish panel. The panel starts it once it is showing, and never waits for it. */

import { find } from "../lib/dom.js";
import { messageOf } from "../lib/request.js";
import { isLog, isResult } from "../saves/documents.js";
import { store } from "../saves/store.js";
import { askForReview } from "./ask.js";

/** @param {HTMLElement} row */
export async function start(row) {
  const { attempt } = row.dataset;
  const [result, log] = await Promise.all([store.load(`result:${attempt}`), store.load(`log:${attempt}`)]);
  if (!isResult(result) || !isLog(log)) return;
  // Without the server the row keeps its plain words, and Learn or Train asks again later.
  const review = await askForReview(result, log).catch((error) => void messageOf(error));
  if (review && row.dataset.attempt === attempt) find(row, "[data-teaser]").textContent = review.teaser;
}
