import { find } from "../lib/dom.js";
import { store } from "../saves/store.js";

const NAME = "entering:text";
const FORMAT = 1;
const PAUSE_IN_TYPING = 700;

/**
 * Saves the pasted text for a reload, checks it when typing pauses, and points out the line that the server refused.
 * @param {HTMLElement} form
 * @param {AbortSignal} signal
 * @param {() => void} changed
 * @returns {() => void} what asks for a check of the text that is there
 */
export function startPasting(form, signal, changed) {
  const box = /** @type {HTMLTextAreaElement} */ (find(form, "textarea"));
  const kind = /** @type {HTMLSelectElement} */ (find(form, "select"));
  const saved = store.read(NAME);
  if (saved?.format === FORMAT) {
    box.value = saved.text ?? "";
    kind.value = saved.kind ?? "";
  }

  let pause = 0;
  const checkSoon = () => {
    clearTimeout(pause);
    const check = () => !form.hidden && box.value.trim() && form.dispatchEvent(new Event("paused"));
    pause = window.setTimeout(check, PAUSE_IN_TYPING);
  };
  const save = () => {
    const tooLong = box.value.length > Number(box.dataset.longest);
    box.setCustomValidity((tooLong && box.dataset.tooLong) || "");
    // A huge paste would take the room that saved games need.
    if (!tooLong) store.write(NAME, { format: FORMAT, text: box.value, kind: kind.value });
    changed();
    checkSoon();
  };
  /** @param {Event} event */
  const pointOut = (event) => {
    const line = /** @type {CustomEvent} */ (event).detail.xhr.getResponseHeader("Faulty-Line");
    // Unasked, the selection would be typed over.
    if (line && wasAskedFor(event)) selectLine(box, Number(line));
  };
  form.addEventListener("input", save, { signal });
  form.addEventListener("htmx:responseError", pointOut, { signal });
  form.addEventListener("submit", () => clearTimeout(pause), { signal });
  return checkSoon;
}

/** @param {Event} event one of htmx's, about a check that the button or a pause in typing began */
export const wasAskedFor = (event) =>
  /** @type {CustomEvent} */ (event).detail.requestConfig.triggeringEvent?.type === "submit";

/**
 * @param {HTMLTextAreaElement} box
 * @param {number} number
 */
function selectLine(box, number) {
  const lines = box.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  box.focus();
  box.setSelectionRange(end - lines[lines.length - 1].length, end);
}
