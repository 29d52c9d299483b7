/** htmx is a fifth of a first visit, and a board needs it only for replies. So a board's page loads it late. */

import { Failure } from "./request.js";

/** @type {Promise<unknown>} */
export const pageLoaded = new Promise((resolve) => {
  if (document.readyState === "complete") resolve(null);
  else addEventListener("load", resolve);
});

/** @type {Promise<unknown> | null} */
let loading = null;

/** Await this before calling `htmx` on a board's page. It fails as a request does. */
export function loadHtmx() {
  const held = /** @type {HTMLTemplateElement | null} */ (document.querySelector("[data-holds-htmx]"));
  if (!held) return Promise.resolve();
  const src = held.content.querySelector("script")?.getAttribute("src");
  const load = () =>
    new Promise((onload, reject) => {
      const onerror = () => {
        loading = null;
        reject(new Failure(0));
      };
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
  // Any sooner, htmx would wait for an event that has passed.
  loading ??= pageLoaded.then(load);
  return loading;
}
