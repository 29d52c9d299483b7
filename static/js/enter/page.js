import { embedded, find, findAll } from "../lib/dom.js";
import { startModules } from "../lib/page.js";
import { store } from "../saves/store.js";
import { Editor } from "./editor.js";
import { startPasting } from "./paste.js";

const NAME = "entering:way";
const FORMAT = 1;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  const changed = () => withdrawVerdict(root);
  const clues = embedded("clues");
  startPasting(find(root, ".paste"), signal, changed);
  await Promise.all(
    findAll(root, ".editor").map(async (form) => {
      const editor = new Editor(form, await import(`../kinds/${form.dataset.way}/editor.js`), signal, changed);
      if (clues?.kind === form.dataset.way) editor.load(clues);
    }),
  );
  // A reload must not put the link's clues back over the player's changes.
  if (clues) history.replaceState(null, "", location.pathname);

  const saved = store.read(NAME);
  offerWays(root, clues?.kind ?? (saved?.format === FORMAT && saved.way), signal);
  root.addEventListener("htmx:beforeRequest", () => clearAlerts(root), { signal });
  root.addEventListener("htmx:afterSwap", () => presentVerdict(root, signal), { signal });
  root.inert = false;
}

/**
 * @param {HTMLElement} root
 * @param {unknown} first the way to open with, if it is one
 * @param {AbortSignal} signal
 */
function offerWays(root, first, signal) {
  const radios = /** @type {HTMLInputElement[]} */ (findAll(root, "[name=way]"));
  /** @param {HTMLInputElement} radio */
  const show = (radio) => {
    radio.checked = true;
    for (const part of findAll(root, "[data-way]")) part.hidden = part.dataset.way !== radio.value;
    store.write(NAME, { format: FORMAT, way: radio.value });
    withdrawVerdict(root);
  };
  for (const radio of radios) radio.addEventListener("change", () => show(radio), { signal });
  show(radios.find((radio) => radio.value === first) ?? radios[0]);
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
function presentVerdict(root, signal) {
  const finding = find(root, "#finding");
  startModules(finding, signal);
  find(finding, "h2").focus({ preventScroll: true });
  finding.scrollIntoView({ block: "nearest" });
}

/**
 * A verdict, shown or still on its way, is about clues that have now changed.
 * @param {HTMLElement} root
 */
function withdrawVerdict(root) {
  for (const form of findAll(root, "form.htmx-request")) {
    form.dispatchEvent(new CustomEvent("htmx:abort", { bubbles: true, detail: { elt: form } }));
  }
  find(root, "#finding").replaceChildren();
  clearAlerts(root);
}

/** @param {HTMLElement} root */
function clearAlerts(root) {
  for (const alert of findAll(root, "[role=alert]")) alert.textContent = "";
}
