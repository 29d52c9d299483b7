/** Makes every plain form carry the current CSRF token, and stops it from being sent twice. */

import { TIMEOUT, tokenInCookie } from "./request.js";

/** @param {(form: HTMLFormElement) => boolean} [leavesPage] false for a form that may be sent again at once */
export function guardForms(leavesPage = () => true) {
  // A late reply to the page before, or to another tab, may have replaced the token that a form was drawn with.
  document.addEventListener("formdata", (event) => {
    const { formData } = /** @type {FormDataEvent} */ (event);
    const current = tokenInCookie();
    if (current && formData.has("csrfmiddlewaretoken")) formData.set("csrfmiddlewaretoken", current);
  });

  // A second press would drop the first one's reply, and with it the new session. A page that was stopped may try again.
  let sentAt = -Infinity;
  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (event.defaultPrevented || form.method !== "post" || !leavesPage(form)) return;
    if (performance.now() - sentAt < TIMEOUT) event.preventDefault();
    else sentAt = performance.now();
  });
  addEventListener("pageshow", (event) => {
    if (event.persisted) sentAt = -Infinity;
  });
}
