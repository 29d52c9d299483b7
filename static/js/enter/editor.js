import { ask, find, findAll, targetOf } from "../lib/dom.js";
import { Draft } from "./draft.js";
import { followDrags } from "./dragging.js";
import { Grid } from "./grid.js";
import { digitOf, isShortcut, isUndo } from "./keys.js";
import { Sizes } from "./sizes.js";

// A digit that comes later than this after another starts a new number.
const SAME_NUMBER_WITHIN = 2000;

/** A board that takes clues. It sends "edited" after each edit, and "shown" whenever it has a different board. */
export class Editor extends EventTarget {
  #form;
  #script;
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
   */
  constructor(form, script, signal) {
    super();
    this.#form = form;
    this.#script = script;
    this.#sizes = new Sizes(form);
    this.#draft = new Draft(script.SIDE, script.SIDE);
    this.#grid = this.#newGrid();
    form.addEventListener("change", () => this.change(this.#draft.resized(this.#sizes.chosen())), { signal });
    form.addEventListener("click", (event) => this.#click(event), { signal });
    form.addEventListener("mousedown", (event) => this.#keepFocus(event), { signal });
    form.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault(), { signal });
    followDrags(form, signal, (from) => this.#beginDrag(from));
    this.#paint();
  }

  get draft() {
    return this.#draft;
  }

  /** The board as the server reads it. */
  get json() {
    return { kind: this.#form.dataset.way, ...this.#script.toJson(this.#draft) };
  }

  /** @param {Draft} draft */
  canShow(draft) {
    return this.#sizes.offers(draft);
  }

  /**
   * Shows a board that was not made by an edit here.
   * @param {Draft} draft
   * @param {Draft[]} [earlier] what Undo is to bring back
   */
  open(draft, earlier = []) {
    this.#earlier = earlier;
    this.#show(draft);
  }

  /** @param {Draft} draft this one, as another tab has changed it */
  catchUp(draft) {
    this.open(draft, [...this.#earlier, this.#draft]);
  }

  /** @param {import("./grid.js").Mark[]} marks they last until the board changes */
  mark(marks) {
    this.#grid.paint(this.#draft, this.#script, marks);
  }

  bringIntoView() {
    this.#grid.focus();
    find(this.#form, ".editor-frame").scrollIntoView({ block: "nearest" });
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
    else if (edit === "clear") this.#clear();
  }

  /** It asks, since Undo does not outlast a reload or a change of draft. */
  async #clear() {
    if (!Object.keys(this.#draft.clues).length || !(await ask(find(document, "#clear-draft")))) return;
    this.change(new Draft(this.#draft.rows, this.#draft.columns));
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
    if (edited) this.change(edited);
    return Boolean(edited);
  }

  /** @param {string} digit */
  #type(digit) {
    const [least, most] = this.#script.range(this.#draft);
    const begun = performance.now() - this.#typedAt < SAME_NUMBER_WITHIN ? this.#typed : "";
    const number = [begun + digit, digit].map(Number).find((each) => each >= least && each <= most);
    if (number === undefined) return this.#say(`On a board of this size, a square holds ${least} to ${most}.`);
    this.#put(number);
    this.#typed = `${number}`;
    this.#typedAt = performance.now();
  }

  #erase() {
    this.#put(null);
  }

  /** @param {number | null} number */
  #put(number) {
    const [draft, place] = [this.#draft, this.#place];
    this.change(this.#script.withNumber?.(draft, place, number) ?? draft.with(place, number));
  }

  /**
   * A whole drag is one step for Undo.
   * @param {HTMLElement} from
   * @returns {(to: HTMLElement) => void}
   */
  #beginDrag(from) {
    const [start, steps] = [this.#draft, this.#earlier.length];
    const placeOf = (/** @type {HTMLElement} */ cell) => start.place(this.#grid.cursor.cells.indexOf(cell));
    let latest = start;
    return (to) => {
      // A key, another tab or "Finish it for me" may have changed the board in mid-drag.
      if (this.#draft !== latest) return;
      const drawn = this.#script.drag?.(start, placeOf(from), placeOf(to));
      if (!drawn || drawn.equals(latest)) return;
      this.#earlier.splice(steps, 1, ...(drawn.equals(start) ? [] : [start]));
      latest = drawn;
      this.#save(drawn);
    };
  }

  /** @param {Draft} draft */
  change(draft) {
    if (draft.equals(this.#draft)) return;
    this.#earlier.push(this.#draft);
    this.#save(draft);
  }

  #undo() {
    const draft = this.#earlier.pop();
    if (draft) this.#save(draft);
  }

  /** @param {Draft} draft */
  #save(draft) {
    this.#show(draft);
    this.dispatchEvent(new Event("edited"));
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.#draft = draft;
    this.#typed = "";
    if (!this.#grid.fits(draft)) {
      const hadFocus = this.#grid.cursor.grid.contains(document.activeElement);
      this.#grid.stop();
      this.#grid = this.#newGrid();
      if (hadFocus) this.#grid.focus();
    }
    this.#paint();
    this.dispatchEvent(new Event("shown"));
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
    this.#grid.paint(draft, this.#script, []);
    find(this.#form, "[data-edit=undo]").ariaDisabled = `${!this.#earlier.length}`;
    this.#say(this.#script.summary(draft));
  }

  /** @param {string} words */
  #say(words) {
    find(this.#form, ".tally").textContent = words;
  }
}
