/** Makes every plain form carry the current CSRF token, and stops it from being sent twice. */

import { TIMEOUT, tokenInCookie } from "./request.js";

export function guardForms() {
  // A late reply to the page before, or to another tab, may have replaced the token that a form was drawn with.
  document.addEventListener("formdata", (event) => {
    const { formData } = /** @type {FormDataEvent} */ (event);
    const current = tokenInCookie();
    if (current && formData.has("csrfmiddlewaretoken")) formData.set("csrfmiddlewaretoken", current);
  });

  // A second press would drop the first one's reply, and with it the new session. A page that was stopped may try again.
  let sentAt = -Infinity;
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || /** @type {HTMLFormElement} */ (event.target).method !== "post") return;
    if (performance.now() - sentAt < TIMEOUT) event.preventDefault();
    else sentAt = performance.now();
  });
  addEventListener("pageshow", (event) => {
    if (event.persisted) sentAt = -Infinity;
  });
}
