import { find } from "../lib/dom.js";
import { store } from "../saves/store.js";

const NAME = "entering:text";
const FORMAT = 1;

/**
 * Saves the pasted text for a reload, and points out the line that the server refused.
 * @param {HTMLElement} form
 * @param {AbortSignal} signal
 * @param {() => void} changed
 */
export function startPasting(form, signal, changed) {
  const box = /** @type {HTMLTextAreaElement} */ (find(form, "textarea"));
  const kind = /** @type {HTMLSelectElement} */ (find(form, "select"));
  const saved = store.read(NAME);
  if (saved?.format === FORMAT) {
    box.value = saved.text ?? "";
    kind.value = saved.kind ?? "";
  }

  const save = () => {
    const tooLong = box.value.length > Number(box.dataset.longest);
    box.setCustomValidity((tooLong && box.dataset.tooLong) || "");
    // A huge paste would take the room that saved games need.
    if (!tooLong) store.write(NAME, { format: FORMAT, text: box.value, kind: kind.value });
    changed();
  };
  /** @param {Event} event */
  const pointOut = (event) => {
    const line = /** @type {CustomEvent} */ (event).detail.xhr.getResponseHeader("Faulty-Line");
    if (line) selectLine(box, Number(line));
  };
  form.addEventListener("input", save, { signal });
  form.addEventListener("htmx:responseError", pointOut, { signal });
}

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
