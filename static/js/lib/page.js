/** Starts the modules that a page names in `data-module`, and swaps one board's page for another's. */

import { find, findAll } from "./dom.js";
import { loadHtmx } from "./load-htmx.js";
import { messageOf, request } from "./request.js";

export const STATIC_PATH = new URL("../..", import.meta.url).pathname;

export const siteName = () => find(document, "meta[name=application-name]").getAttribute("content") ?? "";

let running = new AbortController();
let latestVisit = 0;
let shownPath = location.pathname;

// Swapped pages leave no snapshots, so Back asks for the page again. A jump to an anchor is not a new page.
addEventListener("popstate", () => location.pathname !== shownPath && location.reload());

/**
 * A module exports `start(element, signal)`, and stops all it began when the signal aborts.
 * @param {ParentNode} root
 * @param {AbortSignal} [signal]
 */
export function startModules(root, signal = running.signal) {
  for (const element of findAll(root, "[data-module]")) {
    import(`../${element.dataset.module}.js`).then(
      (module) => signal.aborted || module.start(element, signal),
      () => say("Part of this page could not be loaded. Check your connection and reload."),
    );
  }
}

const statusLine = () => document.querySelector("#page [role=status]");

/** @param {string} text */
export function say(text) {
  const status = statusLine();
  if (status) status.textContent = text;
}

/**
 * For a screen reader alone, where the page already shows it.
 * @param {string} text
 */
export function announce(text) {
  statusLine()?.replaceChildren(
    Object.assign(document.createElement("span"), { className: "unseen", textContent: text }),
  );
}

/**
 * Also scrolls to the status line, which on a phone may be off the screen.
 * @param {string} text
 */
export function sayInView(text) {
  say(text);
  statusLine()?.scrollIntoView({ block: "nearest" });
}

/**
 * Swaps in another page. If the request fails, says why and leaves this one as it is.
 * @param {string | (() => Promise<{url: string, text: string}>)} source its address, or what fetches it
 * @param {"push" | "replace" | "none"} [address] what to do with the address bar
 * @returns {Promise<boolean>} false if the request failed
 */
export async function visit(source, address = "push") {
  const turn = ++latestVisit;
  try {
    // This header tells the service worker that the request is for a page.
    const page = await (typeof source === "string" ? request(source, { headers: { "X-Page": "1" } }) : source());
    // After a deploy, the new markup must not meet the old scripts.
    const fits = page.text.includes(STATIC_PATH);
    if (fits) await loadHtmx();
    if (turn !== latestVisit) return true;
    if (fits) show(page, address);
    else location[address === "push" ? "assign" : "replace"](page.url);
    return true;
  } catch (error) {
    sayInView(messageOf(error));
    return false;
  }
}

/**
 * @param {{url: string, text: string}} page
 * @param {"push" | "replace" | "none"} address
 */
function show(page, address) {
  running.abort();
  running = new AbortController();
  if (address !== "none") history[`${address}State`](null, "", page.url);
  shownPath = location.pathname;
  htmx.swap(find(document, "#page"), page.text, { swapStyle: "outerHTML" }, { select: "#page" });
  scrollTo(0, 0);
  startModules(find(document, "#page"));
}
