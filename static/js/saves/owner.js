/** Whose saves these are: the guest's, a member's, or those of a page that keeps its own apart. */

import { cookie, setCookie } from "../lib/cookies.js";

const OWNER_KEY = "orderfern:owner";
export const GUEST = "guest";

// accounts/recognition.py sets the first and clears the second.
const OWNER_COOKIE = "orderfern_owner";
const SIGNED_OUT_COOKIE = "orderfern_signed_out";
const LONGEST_COOKIE = 400 * 24 * 60 * 60;

/** The member who last signed in stays the owner when the sign-in expires. */
function remembered() {
  try {
    return localStorage.getItem(OWNER_KEY);
  } catch {
    return null;
  }
}

/** Whether a sign-out has yet to reach the server. Until it has, the session's cookie is ignored. */
export const isSigningOut = () => cookie(SIGNED_OUT_COOKIE) !== "";

/** A room's page or an embed names an owner of its own, whoever the browser's is. */
// biome-ignore lint/style/noRestrictedGlobals: it must be known before any store is made.
export const APART = globalThis.document?.documentElement?.dataset.owner;

let hasSignedOutHere = false;

function currentOwner() {
  if (APART) return hasSignedOutHere ? GUEST : APART;
  if (isSigningOut()) return GUEST;
  return cookie(OWNER_COOKIE).match(/^([0-9a-f]{32})\./)?.[1] ?? remembered() ?? GUEST;
}

/** Fixed for the life of the page, so that one person's board is never saved as another's. */
export const OWNER = currentOwner();

export const IS_MEMBER = !APART && OWNER !== GUEST;

export const isStillOwner = () => currentOwner() === OWNER;

/** Sends "change" when this page's owner is no longer the browser's. */
export const ownership = new EventTarget();

/** The page that signs out is not told: it stays to say so, since with no connection it may not load again. */
export function announceNewOwner() {
  if (!hasSignedOutHere) ownership.dispatchEvent(new Event("change"));
}

/** With storage full, the cookie serves alone until there is room. */
export function rememberOwner() {
  try {
    if (IS_MEMBER && isStillOwner()) localStorage.setItem(OWNER_KEY, OWNER);
  } catch {}
}

/** An owner apart has gone for good, so this page saves nothing more for them. */
export function endOwner() {
  hasSignedOutHere = true;
}

/** Needs no connection: the cookie goes with the next request, whichever that is, and ends the session. */
export function forgetOwner() {
  hasSignedOutHere = true;
  setCookie(SIGNED_OUT_COOKIE, "1", LONGEST_COOKIE);
  setCookie(OWNER_COOKIE, "", 0);
  if (remembered() !== null) localStorage.removeItem(OWNER_KEY);
}
