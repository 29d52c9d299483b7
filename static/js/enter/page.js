import { embedded, find, findAll } from "../lib/dom.js";
import { startModules } from "../lib/page.js";
import { store } from "../saves/store.js";
import { DraftList } from "./draft-list.js";
import { Editor } from "./editor.js";
import { offerFinishing } from "./finisher.js";
import { startPasting, wasAskedFor } from "./paste.js";
import { LiveVerdict } from "./verdict.js";

const NAME = "entering:way";
const FORMAT = 1;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  const forms = findAll(root, ".editor");
  const scripts = await Promise.all(forms.map((form) => import(`../kinds/${form.dataset.way}/editor.js`)));
  if (signal.aborted) return;
  const clues = embedded("clues");
  const verdict = new LiveVerdict(root, signal);
  /** @type {Record<string, () => void>} for each way, what asks for its verdict */
  const checks = { text: startPasting(find(root, ".paste"), signal, () => withdrawVerdict(root)) };
  for (const [index, form] of forms.entries()) {
    checks[form.dataset.way ?? ""] = startBoard(root, form, scripts[index], verdict, clues, signal);
  }
  // A reload must not put the link's clues back over the player's changes.
  if (clues) history.replaceState(history.state, "", location.pathname);

  const saved = store.read(NAME);
  offerWays(root, clues?.kind ?? (saved?.format === FORMAT && saved.way), signal, (way) => {
    verdict.withdraw();
    withdrawVerdict(root);
    checks[way]();
  });
  root.addEventListener("htmx:beforeRequest", () => clearAlerts(root), { signal });
  root.addEventListener("htmx:afterSwap", (event) => presentVerdict(root, event, signal), { signal });
  root.inert = false;
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} form
 * @param {import("./kind.js").EditorScript} script
 * @param {LiveVerdict} verdict
 * @param {{kind: string} | null} clues from the link
 * @param {AbortSignal} signal
 * @returns {() => void} what asks for this board's verdict
 */
function startBoard(root, form, script, verdict, clues, signal) {
  const slug = form.dataset.way;
  const editor = new Editor(form, script, signal);
  const drafts = new DraftList(find(root, `.drafts[data-way=${slug}]`), editor, script, signal);
  if (clues?.kind === slug) drafts.add(script.fromJson(clues));
  offerFinishing(form, editor, script, root.dataset.finishUrl ?? "", signal);
  const check = () => (script.countClues(editor.draft) ? verdict.follow({ form, editor }) : verdict.withdraw());
  editor.addEventListener("shown", () => form.hidden || check(), { signal });
  return check;
}

/**
 * @param {HTMLElement} root
 * @param {unknown} first the way to open with, if it is one
 * @param {AbortSignal} signal
 * @param {(way: string) => void} chosen
 */
function offerWays(root, first, signal, chosen) {
  const radios = /** @type {HTMLInputElement[]} */ (findAll(root, "[name=way]"));
  /** @param {HTMLInputElement} radio */
  const show = (radio) => {
    radio.checked = true;
    for (const part of findAll(root, "[data-way]")) part.hidden = part.dataset.way !== radio.value;
    store.write(NAME, { format: FORMAT, way: radio.value });
    chosen(radio.value);
  };
  for (const radio of radios) radio.addEventListener("change", () => show(radio), { signal });
  show(radios.find((radio) => radio.value === first) ?? radios[0]);
}

/**
 * @param {HTMLElement} root
 * @param {Event} event
 * @param {AbortSignal} signal
 */
function presentVerdict(root, event, signal) {
  const finding = find(root, "#finding");
  startModules(finding, signal);
  if (!wasAskedFor(event)) return;
  find(finding, "h2").focus({ preventScroll: true });
  finding.scrollIntoView({ block: "nearest" });
}

/**
 * A verdict on pasted text, shown or still on its way, is about clues that have now changed.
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
