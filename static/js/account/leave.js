/** Signing out and deleting the account. Once the server has agreed, the browser forgets all of it. */

import { ask, find } from "../dom.js";
import { forgetKept } from "../offline/kept.js";
import { csrfToken, request, wordsFor } from "../request.js";
import { GUEST, OWNER, OWNER_KEY, store } from "../saves/store.js";
import { downloadProgress } from "./holdings.js";

/** @param {HTMLElement} element */
export function start(element) {
  const form = /** @type {HTMLFormElement} */ (element);
  const warning = document.getElementById(form.dataset.warning ?? "");
  if (warning) find(warning, "[data-export]").onclick = downloadProgress;

  form.onsubmit = async (event) => {
    event.preventDefault();
    if (warning && (await hasUnsent()) && (await ask(warning)) !== "yes") return;
    try {
      const headers = { "X-CSRFToken": await csrfToken() };
      await request(form.action, { method: "POST", headers, body: new FormData(form) });
    } catch (error) {
      find(form, "[role=alert]").textContent = wordsFor(error);
      return;
    }
    forget();
    await forgetKept();
    location.replace("/");
  };
  form.inert = false;
}

async function hasUnsent() {
  if (OWNER === GUEST) return false;
  const { sync } = await import("./member.js");
  await sync.run();
  return !sync.outbox.isEmpty;
}

function forget() {
  if (OWNER === GUEST) return;
  // The owner first: from then on no tab, and no late reply, can write anything back.
  localStorage.removeItem(OWNER_KEY);
  for (const name of store.names()) store.remove(name);
}
