import { find, findAll, targetOf } from "../lib/dom.js";
import { store } from "../saves/store.js";
import { Draft } from "./draft.js";
import { Grid } from "./grid.js";
import { digitOf, isShortcut, isUndo } from "./keys.js";
import { Sizes } from "./sizes.js";

// A digit that comes later than this after another starts a new number.
const SAME_NUMBER_WITHIN = 2000;

/** A blank board that takes clues, and writes them to its form as the kind's JSON. */
export class Editor {
  #form;
  #script;
  #changed;
  #sizes;
  #draft;
  #grid;
  /** @type {Draft[]} */
  #earlier = [];
  /** The number just typed, which a further digit may lengthen. */
  #typed = "";
  #typedAt = 0;

  /**
   * @param {HTMLElement} form
   * @param {import("./kind.js").EditorScript} script
   * @param {AbortSignal} signal
   * @param {() => void} changed
   */
  constructor(form, script, signal, changed) {
    this.#form = form;
    this.#script = script;
    this.#changed = changed;
    this.#sizes = new Sizes(form);
    const saved = Draft.revive(store.read(this.#name));
    this.#draft = saved && this.#sizes.offers(saved) ? saved : new Draft(script.SIDE, script.SIDE);
    this.#grid = this.#newGrid();
    form.addEventListener("change", () => this.#change(this.#draft.resized(this.#sizes.chosen())), { signal });
    form.addEventListener("click", (event) => this.#click(event), { signal });
    form.addEventListener("mousedown", (event) => this.#keepFocus(event), { signal });
    form.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault(), { signal });
    this.#paint();
  }

  /** @param {object} json */
  load(json) {
    this.#change(this.#script.fromJson(json));
  }

  get #name() {
    return `entering:${this.#form.dataset.way}`;
  }

  get #place() {
    return this.#draft.place(this.#grid.cursor.square ?? 0);
  }

  /**
   * A click leaves the focus on the board. On the button, the next Enter would press it again.
   * @param {MouseEvent} event
   */
  #keepFocus(event) {
    if (!targetOf(event, "button[type=button]")) return;
    event.preventDefault();
    this.#grid.focus();
  }

  /** @param {MouseEvent} event */
  #click(event) {
    const { cursor } = this.#grid;
    const cell = targetOf(event, "[role=gridcell]");
    const { digit, edit } = targetOf(event, "button")?.dataset ?? {};
    if (cell) {
      this.#typed = "";
      cursor.select(cursor.cells.indexOf(cell));
    } else if (targetOf(event, ".editor-pad button")) {
      this.#grid.focus();
    }
    if (this.#letKindEdit(event)) return;
    if (digit) this.#type(digit);
    else if (edit === "erase") this.#erase();
    else if (edit === "undo") this.#undo();
    else if (edit === "clear") this.#change(new Draft(this.#draft.rows, this.#draft.columns));
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} whether the key was the editor's
   */
  #key(event) {
    const digit = digitOf(event);
    if (isUndo(event)) this.#undo();
    else if (isShortcut(event) || !targetOf(event, "[role=grid]")) return false;
    else if (this.#letKindEdit(event)) return true;
    else if (digit) this.#type(digit);
    else if (event.key === "Backspace" || event.key === "Delete") this.#erase();
    else if (this.#grid.cursor.key(event)) document.activeElement?.scrollIntoView({ block: "nearest" });
    else return false;
    return true;
  }

  /** @param {Event} event */
  #letKindEdit(event) {
    const edited = this.#script.edit?.(event, this.#draft, this.#place);
    if (edited) this.#change(edited);
    return Boolean(edited);
  }

  /** @param {string} digit */
  #type(digit) {
    const [least, most] = this.#script.range(this.#draft);
    const begun = performance.now() - this.#typedAt < SAME_NUMBER_WITHIN ? this.#typed : "";
    const number = [begun + digit, digit].map(Number).find((each) => each >= least && each <= most);
    if (number === undefined) return this.#say(`On a board of this size, a square holds ${least} to ${most}.`);
    this.#change(this.#draft.with(this.#place, number));
    this.#typed = `${number}`;
    this.#typedAt = performance.now();
  }

  #erase() {
    this.#change(this.#draft.with(this.#place, null));
  }

  /** @param {Draft} draft */
  #change(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.#draft)) return;
    this.#earlier.push(this.#draft);
    this.#save(draft);
  }

  #undo() {
    const draft = this.#earlier.pop();
    if (draft) this.#save(draft);
  }

  /** @param {Draft} draft */
  #save(draft) {
    this.#draft = draft;
    this.#typed = "";
    if (!this.#grid.fits(draft)) {
      const hadFocus = this.#grid.cursor.grid.contains(document.activeElement);
      this.#grid.stop();
      this.#grid = this.#newGrid();
      if (hadFocus) this.#grid.focus();
    }
    this.#paint();
    this.#changed();
    store.write(this.#name, draft);
  }

  #newGrid() {
    return new Grid(this.#form, this.#draft, () => {
      this.#typed = "";
    });
  }

  #paint() {
    const draft = this.#draft;
    const [least, most] = this.#script.range(draft);
    for (const key of findAll(this.#form, "[data-digit]")) {
      const digit = Number(key.dataset.digit);
      key.hidden = most < 10 && (digit < least || digit > most);
    }
    this.#sizes.show(draft);
    this.#grid.paint(draft, this.#script);
    find(this.#form, "[data-edit=undo]").ariaDisabled = `${!this.#earlier.length}`;
    const json = { kind: this.#form.dataset.way, ...this.#script.toJson(draft) };
    find(this.#form, "[name=text]").setAttribute("value", JSON.stringify(json));
    this.#say(this.#script.summary(draft));
  }

  /** @param {string} words */
  #say(words) {
    find(this.#form, ".tally").textContent = words;
  }
}
