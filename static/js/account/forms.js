/** What the account's forms share when a script sends them. */

import { csrfToken, request } from "../lib/request.js";

/**
 * @param {string} url
 * @param {FormData} body
 */
export async function postForm(url, body) {
  return request(url, { method: "POST", headers: { "X-CSRFToken": await csrfToken() }, body });
}

/**
 * A form in a dialog leaves no password or error for the next time.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} alert
 */
export function resetOnClose(form, alert) {
  form.closest("dialog")?.addEventListener("close", () => {
    form.reset();
    alert.textContent = "";
  });
}
