/** The forms that sign out and delete the account. */

import { ask, find } from "../lib/dom.js";
import { messageOf } from "../lib/request.js";
import { FORMAT } from "../saves/documents.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { store } from "../saves/store.js";
import { chooseBoards } from "./choice.js";
import { downloadProgress } from "./export.js";
import { clearBrowser, DELETING, GONE, SIGN_OUT_TIMEOUT, UNSENT_LOCK } from "./forget.js";
import { postForm, resetOnClose } from "./forms.js";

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
  resetOnClose(form, alert);
  form.inert = false;
}

/** @param {string} warningId */
async function signOut(warningId) {
  const warning = find(document, `#${warningId}`);
  find(warning, "[data-export]").onclick = () => downloadProgress(false);
  if ((await hasUnsent()) && (await ask(warning)) !== "yes") return "";
  if (!hasDrafts() || (await ask(find(document, "#drafts"))) === "yes") await clearBrowser();
  return "";
}

const hasDrafts = () =>
  OWNER !== GUEST && store.localNames("entering:").some((name) => Object.keys(store.read(name)?.clues ?? {}).length);

async function hasUnsent() {
  if (OWNER === GUEST) return false;
  const { sync, syncAndLink } = await import("./member.js");
  // A game with two boards cannot be sent until one is chosen.
  await chooseBoards();
  await Promise.race([syncAndLink(), new Promise((resolve) => setTimeout(resolve, SIGN_OUT_TIMEOUT))]);
  await sync.outbox.refresh();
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
    await postForm(form.action, new FormData(form));
  } catch (error) {
    const words = messageOf(error);
    const { status } = /** @type {import("../lib/request.js").Failure} */ (error);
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
  await clearBrowser();
  return "";
}
