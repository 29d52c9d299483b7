import { ask, find, targetOf } from "./dom.js";
import { loadHtmx, pageLoaded } from "./markup.js";
import { say, startModules } from "./page.js";
import { csrfToken, Failure, refusal, tokenInCookie, wordsFor } from "./request.js";
import { reportFinishes } from "./saves/results.js";
import { GUEST, OWNER } from "./saves/store.js";

startModules(find(document, "#page"));
if (OWNER !== GUEST)
  import("./account/member.js").catch(() => say("Your account could not be reached. Please reload."));

document.addEventListener("click", (event) => {
  const opener = targetOf(event, "[data-opens]");
  if (opener) ask(find(document, `#${opener.dataset.opens}`));
  targetOf(event, "[data-closes]")?.closest("dialog")?.close();
});

// While the connection and this version are still there, rather than at the first need.
for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => loadHtmx().catch(wordsFor), { once: true });
document.addEventListener("click", (event) => {
  const early = !("htmx" in window) && targetOf(event, "button[hx-get]");
  if (early) loadHtmx().then(() => early.click(), wordsFor);
});

// A late reply to the page before, or to another tab, may have replaced the token that a form was drawn with.
document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  const current = tokenInCookie();
  if (current && formData.has("csrfmiddlewaretoken")) formData.set("csrfmiddlewaretoken", current);
});

let token = "";
document.addEventListener("htmx:confirm", async (event) => {
  const { verb, issueRequest } = /** @type {CustomEvent} */ (event).detail;
  if (verb === "get") return;
  event.preventDefault();
  // Without a token the request fails in its turn, and that failure is the one reported.
  token = await csrfToken().catch(() => "");
  issueRequest();
});
document.addEventListener("htmx:configRequest", (event) => {
  /** @type {CustomEvent} */ (event).detail.headers["X-CSRFToken"] = token;
});

for (const name of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, (event) => {
    /** @type {XMLHttpRequest} */
    const xhr = /** @type {CustomEvent} */ (event).detail.xhr;
    const { message } = new Failure(xhr.status, refusal(xhr.getResponseHeader("Content-Type"), xhr.responseText));
    const alert = targetOf(event, "form")?.querySelector("[role=alert]");
    if (alert) alert.textContent = message;
    else say(message);
  });
}

reportFinishes();
addEventListener("online", reportFinishes);

// Where it cannot be had, the site works as any other does.
if ("serviceWorker" in navigator)
  pageLoaded.then(async () => (await import("./offline/keep.js")).start()).catch(() => {});
