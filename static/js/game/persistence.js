/** A browser may erase a site's storage to make room, and Safari does after a week away, unless it agrees not to. */

import { FORMAT } from "../saves/documents.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { resultsTagged } from "../saves/results.js";
import { solvesAmong } from "../saves/solves.js";
import { store } from "../saves/store.js";

const NAME = "safekeeping";
const A_FEW_SOLVES = 3;
const RESULTS_TO_READ = 30;

/**
 * After a finish, asks the browser for persistent storage. If it refuses, a guest is told once of accounts and the app.
 * @param {HTMLElement} offer
 */
export async function requestPersistence(offer) {
  offer.hidden = true;
  const { asked = false, offered = false } = (await store.load(NAME)) ?? {};
  const isDue = !offered && OWNER === GUEST && (await hasAFewSolves());
  // Firefox puts the question to the player, so it is asked at most twice.
  if (asked && !isDue) return;
  store.write(NAME, { format: FORMAT, asked: true, offered: offered || isDue });
  const isPersistent = await navigator.storage?.persist?.().catch(() => false);
  offer.hidden = !isDue || isPersistent || matchMedia("(display-mode: standalone)").matches;
  if (!offer.hidden) offer.scrollIntoView({ block: "nearest" });
}

async function hasAFewSolves() {
  return solvesAmong(await resultsTagged("finish:", RESULTS_TO_READ)).length >= A_FEW_SOLVES;
}
