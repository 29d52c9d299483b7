/** A browser may erase a site's storage to make room, and Safari does after a week away, unless it agrees not to. */

import { FORMAT, isResult } from "../saves/documents.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { solvesAmong } from "../saves/solves.js";
import { store } from "../saves/store.js";

const NAME = "safekeeping";
const A_FEW_SOLVES = 3;
const ENOUGH_TO_COUNT = 30;

/**
 * After a finish, asks the browser to keep the storage. If it will not, a guest is told once what else would.
 * @param {HTMLElement} offer
 */
export async function offerSafekeeping(offer) {
  offer.hidden = true;
  const { asked = false, offered = false } = (await store.load(NAME)) ?? {};
  const isDue = !offered && OWNER === GUEST && (await hasAFewSolves());
  // Firefox puts the question to the player, so it is asked at most twice.
  if (asked && !isDue) return;
  store.write(NAME, { format: FORMAT, asked: true, offered: offered || isDue });
  const isKept = await navigator.storage?.persist?.().catch(() => false);
  offer.hidden = !isDue || isKept || matchMedia("(display-mode: standalone)").matches;
  if (!offer.hidden) offer.scrollIntoView({ block: "nearest" });
}

async function hasAFewSolves() {
  const results = await store.find("finish:", ENOUGH_TO_COUNT);
  return solvesAmong(results.map(({ value }) => value).filter(isResult)).length >= A_FEW_SOLVES;
}
