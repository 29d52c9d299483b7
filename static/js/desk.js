/** The curator's desk. Its pages work without this, which only guards their buttons and reports failed requests. */

import { guardForms } from "./lib/forms.js";

// An export is a download, so its page stays, and must take the next action.
guardForms((form) => !new FormData(form).get("action")?.toString().startsWith("export"));

// The second click of a double click may land on the next page, where "Restore" has taken the place of "Retire".
addEventListener(
  "click",
  (event) => {
    const button = /** @type {Element} */ (event.target).closest("button, input");
    if (event.detail > 1 && /** @type {HTMLButtonElement | null} */ (button)?.type === "submit") event.preventDefault();
  },
  { capture: true },
);

addEventListener("htmx:afterRequest", (event) => {
  const warning = document.getElementById("not-updating");
  if (warning) warning.hidden = Boolean(/** @type {CustomEvent} */ (event).detail.successful);
});
