/** Signing out and deleting the account. Either way, the browser forgets all of it. */

import { ask, find, findAll } from "../dom.js";
import { forgetKept, passOnToGuest } from "../offline/kept.js";
import { csrfToken, request, wordsFor } from "../request.js";
import { FORMAT } from "../saves/documents.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { store } from "../saves/store.js";
import { forgetMember } from "../saves/upkeep.js";
import { chooseBoards } from "./choice.js";
import { downloadProgress } from "./export.js";
import { clearConfirmed } from "./linking.js";

export const DELETING = "deleting";
export const GONE = 410;
export const UNSENT_LOCK = "orderfern:unsent";

// A connection that hangs must not keep someone signed in.
const PATIENCE = 4000;
const LONGEST_DELETION = 60_000;
const UNANSWERED =
  "The server did not answer, so your account may or may not have been deleted. If it was, this browser clears it at its next connection.";

/** @param {HTMLElement} element */
export function start(element) {
  const form = /** @type {HTMLFormElement} */ (element);
  const alert = find(form, "[role=alert]");
  let isBusy = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    alert.textContent = form.dataset.warning ? await signOut(form.dataset.warning) : await deleteAccount(form);
    isBusy = false;
  };
  form.closest("dialog")?.addEventListener("close", () => {
    form.reset();
    alert.textContent = "";
  });
  form.inert = false;
}

/** @param {string} warningId */
async function signOut(warningId) {
  const warning = find(document, `#${warningId}`);
  find(warning, "[data-export]").onclick = () => downloadProgress(false);
  if (!(await hasUnsent()) || (await ask(warning)) === "yes") await leave();
  return "";
}

async function hasUnsent() {
  if (OWNER === GUEST) return false;
  const { sync, syncAndLink } = await import("./member.js");
  // A game with two boards cannot be sent until one is chosen.
  await chooseBoards();
  await Promise.race([syncAndLink(), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  await sync.outbox.look();
  const locks = await navigator.locks?.query().catch(() => null);
  return !sync.outbox.isEmpty || Boolean(locks?.held?.some(({ name }) => name === UNSENT_LOCK));
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<string>} why the page stays
 */
async function deleteAccount(form) {
  store.write(DELETING, { format: FORMAT, at: Date.now() });
  try {
    const headers = { "X-CSRFToken": await csrfToken() };
    await request(form.action, { method: "POST", headers, body: new FormData(form) });
  } catch (error) {
    const words = wordsFor(error);
    const { status } = /** @type {import("../request.js").Failure} */ (error);
    if (status !== GONE) {
      if (status >= 400 && status < 500) {
        store.remove(DELETING);
        return words;
      }
      // Without a reply, only the account's absence tells. If that cannot be known now, a later sync finds out.
      const { sync } = await import("./member.js");
      if (await sync.run()) return words;
      if (sync.failure?.status !== GONE) return UNANSWERED;
    }
  }
  await leave();
  return "";
}

/** The server may still be at work on a deletion whose page was reloaded, or whose connection broke. */
export const mayBeDeleting = () => Math.abs(Date.now() - store.read(DELETING)?.at) < LONGEST_DELETION;

/** @type {Promise<void> | null} */
let leaving = null;

export function leave() {
  leaving ??= forgetAll();
  return leaving;
}

async function forgetAll() {
  if (OWNER !== GUEST) {
    await clearConfirmed();
    // First, since the other tabs reload as the guest's at once, and may have no connection.
    await passOnToGuest().catch(() => {});
  }
  await forgetMember();
  // Any request ends the session. This one does so at once, if there is a connection.
  const isOnline = await request("/csrf/", { signal: AbortSignal.timeout(PATIENCE) }).catch(() => null);
  await forgetKept((name) => name.split(":")[1] !== GUEST);
  // With no connection there may be no other page to go to.
  const note = /** @type {HTMLTemplateElement | null} */ (document.querySelector("#signed-out"));
  if (isOnline || !note) return location.replace("/");
  find(document, "#page").replaceChildren(note.content);
  for (const link of findAll(document, ".saved-mark, .account-link")) link.remove();
  addEventListener("online", () => location.replace("/"));
}
