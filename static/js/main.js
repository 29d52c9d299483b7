import { reportFinishes } from "./game/tally.js";
import { showAppearance } from "./lib/appearance.js";
import { ask, find, targetOf } from "./lib/dom.js";
import { ignoreSecondTaps } from "./lib/double-tap.js";
import { guardForms } from "./lib/forms.js";
import { loadHtmx, pageLoaded } from "./lib/load-htmx.js";
import { say, startModules } from "./lib/page.js";
import { csrfToken, Failure, messageOf, refusalText, request } from "./lib/request.js";
import { listen } from "./saves/changes.js";
import { connection } from "./saves/connection.js";
import { isAllSaved } from "./saves/local.js";
import { APART, IS_MEMBER, isSigningOut, ownership } from "./saves/owner.js";
import { settings } from "./saves/settings.js";
import { store } from "./saves/store.js";
import { startUpkeep } from "./saves/upkeep.js";

ownership.addEventListener("change", () => location.reload());
connection.addEventListener("interrupted", () => location.reload());
startUpkeep();
guardForms();
ignoreSecondTaps();
startModules(find(document, "#page"));
if (IS_MEMBER) import("./account/member.js").catch(() => say("Your account could not be reached. Please reload."));

listen(() => {
  const warning = /** @type {HTMLElement | null} */ (document.querySelector("[data-unsaved]"));
  if (!warning || warning.hidden === isAllSaved()) return;
  warning.hidden = isAllSaved();
  find(warning, "[data-guests]").hidden = IS_MEMBER;
  find(warning, "[data-members]").hidden = !IS_MEMBER;
});

store.follow(["settings", "result:"], undefined, async () => {
  if (APART) return;
  const hasSolved = (await store.namesTagged("finish:", 1)).length > 0;
  showAppearance({ theme: settings().theme, hasSolved });
});

const noRivalsYet = new AbortController();
store.follow(["rival:"], noRivalsYet.signal, async () => {
  if (!store.localNames("rival:").length) return;
  const choice = await import("./account/choice.js").catch(() => null);
  if (choice) noRivalsYet.abort();
  choice?.watchRivals();
});

// A sign-out made offline takes effect with the next request, and a cached page has made none.
const finishSigningOut = () => isSigningOut() && request("/csrf/").catch(messageOf);
finishSigningOut();
addEventListener("online", finishSigningOut);

document.addEventListener("click", (event) => {
  const opener = targetOf(event, "[data-opens]");
  if (opener) ask(find(document, `#${opener.dataset.opens}`));
  targetOf(event, "[data-closes]")?.closest("dialog")?.close();
  const { target, clientX: x, clientY: y } = event;
  if (!(target instanceof HTMLDialogElement && target.matches(".sheet"))) return;
  // A tap on a dialog's backdrop has the dialog as its target.
  const { left, right, top, bottom } = target.getBoundingClientRect();
  if (x < left || x > right || y < top || y > bottom) target.close();
});

// Load htmx at the first input: by the time it is needed, the connection or this version may be gone.
for (const name of ["pointerdown", "keydown"])
  addEventListener(name, () => loadHtmx().catch(messageOf), { once: true });
document.addEventListener("click", (event) => {
  const early = !("htmx" in window) && targetOf(event, "button[hx-get]");
  if (early) loadHtmx().then(() => early.click(), messageOf);
});

let token = "";
document.addEventListener("htmx:confirm", async (event) => {
  const { verb, issueRequest } = /** @type {CustomEvent} */ (event).detail;
  if (verb === "get") return;
  event.preventDefault();
  // Without a token the request itself fails, and that failure is the one reported.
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
    const { message } = new Failure(xhr.status, refusalText(xhr.getResponseHeader("Content-Type"), xhr.responseText));
    const alert = targetOf(event, "form")?.querySelector("[role=alert]");
    if (alert) alert.textContent = message;
    else say(message);
  });
}

reportFinishes();
addEventListener("online", reportFinishes);

// If offline play cannot start, the site still works online.
if (!APART && "serviceWorker" in navigator)
  pageLoaded.then(async () => (await import("./offline/scheduler.js")).start()).catch(() => {});
