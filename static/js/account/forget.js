/** Clears the browser of a member who signs out, or whose account is deleted. */

import { find, findAll } from "../lib/dom.js";
import { request } from "../lib/request.js";
import { copyCacheToGuest, deleteCaches, ownerOfCache } from "../offline/cached-boards.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { store } from "../saves/store.js";
import { forgetMember } from "../saves/upkeep.js";
import { clearConfirmed } from "./linking.js";

export const DELETING = "deleting";
export const GONE = 410;
export const UNSENT_LOCK = "orderfern:unsent";

// A connection that hangs must not delay signing out.
export const SIGN_OUT_TIMEOUT = 4000;
const LONGEST_DELETION = 60_000;

/** The server may still be at work on a deletion whose page was reloaded, or whose connection broke. */
export const mayBeDeleting = () => Math.abs(Date.now() - store.read(DELETING)?.at) < LONGEST_DELETION;

/** @type {Promise<void> | null} */
let clearing = null;

export function clearBrowser() {
  clearing ??= forgetAll();
  return clearing;
}

async function forgetAll() {
  if (OWNER !== GUEST) {
    await clearConfirmed();
    // First, since the other tabs reload as the guest's at once, and may have no connection.
    await copyCacheToGuest().catch(() => {});
  }
  await forgetMember();
  // Any request ends the session. This one does so at once, if there is a connection.
  const isOnline = await request("/csrf/", { signal: AbortSignal.timeout(SIGN_OUT_TIMEOUT) }).catch(() => null);
  await deleteCaches((name) => ownerOfCache(name) !== GUEST);
  // With no connection there may be no other page to go to.
  const note = /** @type {HTMLTemplateElement | null} */ (document.querySelector("#signed-out"));
  if (isOnline || !note) return location.replace("/");
  find(document, "#page").replaceChildren(note.content);
  for (const link of findAll(document, ".saved-mark, .account-link")) link.remove();
  addEventListener("online", () => location.replace("/"));
}
