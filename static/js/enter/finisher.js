/** "Finish it for me". */

import { find } from "../lib/dom.js";
import { jsonOf, messageOf, post } from "../lib/request.js";
import { inTurn } from "./pacing.js";

const OVERTAKEN = "The board changed while it was being finished, so nothing was added. Try again when you are ready.";

/** @param {number} count */
const addedWords = (count) =>
  count === 1 ? "One clue was added. Undo takes it away." : `${count} clues were added. Undo takes them away.`;

/**
 * @param {HTMLElement} form
 * @param {import("./editor.js").Editor} editor
 * @param {import("./kind.js").EditorScript} script
 * @param {string} url
 * @param {AbortSignal} signal
 */
export function offerFinishing(form, editor, script, url, signal) {
  const button = find(form, ".finisher button");
  const levels = /** @type {HTMLSelectElement} */ (find(form, "[name=level]"));
  /** @param {string} words */
  const say = (words) => {
    find(form, ".finisher p").textContent = words;
    if (words) find(form, ".finisher p").scrollIntoView({ block: "nearest" });
  };

  const finish = async () => {
    const { draft, json } = editor;
    const { puzzle, added } = jsonOf(await inTurn(() => post(url, { ...json, level: levels.value })));
    if (signal.aborted || editor.draft !== draft) return OVERTAKEN;
    editor.change(draft.withAllOf(script.fromJson(puzzle)));
    return addedWords(added);
  };
  /** @param {Event} event */
  const submit = async (event) => {
    event.preventDefault();
    if (button.ariaBusy) return;
    button.ariaBusy = "true";
    say("");
    say(await finish().catch(messageOf));
    button.ariaBusy = null;
  };
  form.addEventListener("submit", submit, { signal });
  editor.addEventListener("shown", () => say(""), { signal });
  addEventListener("online", () => say(""), { signal });
}
