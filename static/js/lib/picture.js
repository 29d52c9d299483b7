import { loadHtmx } from "./load-htmx.js";
import { messageOf, request } from "./request.js";

/**
 * Draws a saved game's board. Without a connection the frame stays as it is.
 * @param {HTMLElement} frame
 * @param {string} code
 * @param {number[]} entries
 * @param {boolean} [isDescribed] whether a screen reader is told the entries
 * @returns {Promise<string | void>} why it could not be drawn
 */
export async function showPicture(frame, code, entries, isDescribed = false) {
  const url = `/p/${encodeURIComponent(code)}/picture/?entries=${entries.join(".")}${isDescribed ? "&described" : ""}`;
  if (frame.dataset.shows === url) return;
  frame.dataset.shows = url;
  return Promise.all([request(url), loadHtmx()]).then(
    ([reply]) => htmx.swap(frame, reply.text, { swapStyle: "innerHTML" }),
    (error) => {
      frame.dataset.shows = "";
      return messageOf(error);
    },
  );
}
