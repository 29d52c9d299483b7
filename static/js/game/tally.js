/** Reports solves to the server, which counts them in each puzzle's tally. */

import { Failure, post } from "../lib/request.js";
import { isResult } from "../saves/documents.js";
import { APART } from "../saves/owner.js";
import { finishesOf } from "../saves/results.js";
import { solveOf } from "../saves/solves.js";
import { store } from "../saves/store.js";

/**
 * Adds a solve to its puzzle's tally; the server counts an attempt once. A repeat is not sent, nor is play in a room or an embed.
 * @param {string} attempt
 * @returns {Promise<string>} markup that compares the time with other players'
 */
export async function reportFinish(attempt) {
  const mark = `unreported:${attempt}`;
  const unmark = () => store.change([mark], (draft) => draft.text(mark) !== null && draft.remove(mark));
  const [result, note] = await Promise.all([store.load(`result:${attempt}`), store.load(mark)]);
  const url = note?.set ? `/finish/?set=${note.set}` : "/finish/";
  try {
    const isSolve = isResult(result) && solveOf(result, await finishesOf(result.code))?.attempt === attempt;
    const markup = isSolve && !APART ? (await post(url, result)).text : "";
    await unmark();
    return markup;
  } catch (error) {
    // What the server finds faulty would be as faulty next time.
    if (error instanceof Failure && error.status === 400) await unmark();
    throw error;
  }
}

/** Sends the finishes made offline. A failure leaves the rest for the next page. */
export async function reportFinishes() {
  try {
    for (const name of await store.names("unreported:")) await reportFinish(name.slice("unreported:".length));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}
