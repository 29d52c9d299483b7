import { ask, copyOfTemplate, find, findAll, targetOf } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { Draft } from "./draft.js";
import { SavedDrafts } from "./saved-drafts.js";

/** @typedef {import("./saved-drafts.js").Saved} Saved */

const MOST_DRAFTS = 30;
const TOO_MANY = `You can keep ${MOST_DRAFTS} drafts of each puzzle. Delete one to make room.`;

/** Lists one kind's drafts, puts the chosen one in the editor, and saves its edits. */
export class DraftList {
  #panel;
  #editor;
  #script;
  #slug;
  #drafts;

  /**
   * @param {HTMLElement} panel
   * @param {import("./editor.js").Editor} editor
   * @param {import("./kind.js").EditorScript} script
   * @param {AbortSignal} signal
   */
  constructor(panel, editor, script, signal) {
    this.#panel = panel;
    this.#editor = editor;
    this.#script = script;
    this.#slug = panel.dataset.way ?? "";
    this.#drafts = new SavedDrafts(this.#slug, (draft) => editor.canShow(draft));
    editor.addEventListener("edited", () => this.#save(), { signal });
    panel.addEventListener("click", (event) => this.#click(event), { signal });
    this.#drafts.watch(() => this.#catchUp(), signal);
    this.#open(this.#named(history.state?.drafts?.[this.#slug]) ?? this.#latest());
  }

  /** @param {Draft} draft from a link. It replaces no draft. */
  add(draft) {
    const before = this.#editor.draft;
    const same = this.#drafts.all().find((saved) => saved.draft.equals(draft));
    if (same) return this.#open(same);
    this.#drafts.openNew();
    this.#editor.open(draft, [before]);
    this.#save();
  }

  /** @param {unknown} name */
  #named(name) {
    return this.#drafts.all().find((saved) => saved.name === name);
  }

  /** @returns {Saved | undefined} */
  #latest() {
    return this.#drafts.all().sort((one, other) => other.changedAt - one.changedAt)[0];
  }

  /** @param {Saved} [saved] without one, a blank board */
  #open(saved) {
    if (saved) this.#drafts.open(saved.name);
    else this.#drafts.openNew();
    this.#editor.open(saved?.draft ?? new Draft(this.#editor.draft.rows, this.#editor.draft.columns));
    this.#rememberOpen();
    this.#paint();
  }

  #save() {
    this.#drafts.save(this.#editor.draft);
    this.#rememberOpen();
  }

  /** In the tab's own history, so that a reload or Back opens this draft, whatever other tabs are doing. */
  #rememberOpen() {
    const drafts = history.state?.drafts;
    if (drafts?.[this.#slug] === this.#drafts.openName) return;
    history.replaceState({ drafts: { ...drafts, [this.#slug]: this.#drafts.openName } }, "");
  }

  #catchUp() {
    const draft = this.#drafts.takeChange();
    if (draft) this.#editor.catchUp(draft);
    this.#paint();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const name = targetOf(event, "li")?.dataset.name ?? "";
    if (targetOf(event, "[data-delete]")) this.#delete(name);
    else if (targetOf(event, "[data-open]")) this.#switchTo(name);
    else if (targetOf(event, "[data-new]")) this.#startNew();
    else if (targetOf(event, "[data-from-guest] button")) this.#takeFromGuest();
  }

  #takeFromGuest() {
    this.#drafts.takeFromGuest();
    this.#open(this.#latest());
    this.#editor.bringIntoView();
  }

  /** @param {string} name */
  #switchTo(name) {
    if (name !== this.#drafts.openName) this.#open(this.#named(name));
    this.#editor.bringIntoView();
  }

  #startNew() {
    if (this.#drafts.all().length >= MOST_DRAFTS) {
      find(this.#panel, "[role=alert]").textContent = TOO_MANY;
      return;
    }
    this.#open();
    this.#editor.bringIntoView();
  }

  /** @param {string} name */
  async #delete(name) {
    const dialog = find(document, "#delete-draft");
    find(dialog, "b").textContent = this.#titleOf(this.#named(name)?.draft ?? this.#editor.draft);
    if (!(await ask(dialog))) return;
    this.#drafts.delete(name);
    if (name === this.#drafts.openName) this.#open(this.#latest());
    find(this.#panel, "[data-new]").focus();
  }

  #paint() {
    const { openName } = this.#drafts;
    const all = this.#drafts.all();
    if (!all.some(({ name }) => name === openName))
      all.push({ name: openName, draft: this.#editor.draft, changedAt: 0 });
    const focused = findAll(this.#panel, "li button").indexOf(/** @type {HTMLElement} */ (document.activeElement));
    find(this.#panel, "ul").replaceChildren(...all.map((saved) => this.#item(saved)));
    findAll(this.#panel, "li button")[focused]?.focus({ preventScroll: true });
    find(this.#panel, "[role=alert]").textContent = "";
    find(this.#panel, "[data-from-guest]").hidden = !this.#drafts.fromGuest().length;
  }

  /** @param {Draft} draft */
  #titleOf(draft) {
    return `${draft.columns}×${draft.rows}, ${counted(this.#script.countClues(draft), "clue", "clues")}`;
  }

  /** @param {Saved} saved */
  #item({ name, draft, changedAt }) {
    const item = find(copyOfTemplate(document, "#draft"), "li");
    const title = this.#titleOf(draft);
    const isOpen = name === this.#drafts.openName;
    const when = changedAt
      ? new Date(changedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })
      : "";
    item.dataset.name = name;
    find(item, "b").textContent = title;
    find(item, "small").textContent = isOpen ? "On the board" : when;
    find(item, "[data-open]").setAttribute("aria-current", `${isOpen}`);
    find(item, "[data-delete]").ariaLabel = `Delete the draft ${title}`;
    return item;
  }
}
