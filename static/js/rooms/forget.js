import { deleteCaches, ownerOfCache } from "../offline/cached-boards.js";
import { endOwner, OWNER } from "../saves/owner.js";
import { Store } from "../saves/store.js";

/**
 * Leaves nothing of a participant in a shared browser.
 * @param {string} owner
 */
export async function forgetPlace(owner) {
  if (owner === OWNER) endOwner();
  // Storage that is blocked holds nothing to erase.
  await Promise.allSettled([new Store(owner).erase(), deleteCaches((name) => ownerOfCache(name) === owner)]);
}

/**
 * For the join page of someone whose place is gone.
 * @param {HTMLElement} element
 */
export const start = (element) => forgetPlace(element.dataset.formerOwner ?? "");
