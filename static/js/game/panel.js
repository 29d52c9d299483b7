/** Shows reasoning a frame at a time: its words beside the board, and its picture over it. */

import { find, findAll } from "../lib/dom.js";

const MAIN_BUTTON = ".primary, :only-child";

export class Panel {
  #host;
  #words;
  #pictures;
  #fetchFrame;
  #frame = 0;
  /** The entries that the explanation is about. */
  #about = "";

  /**
   * @param {import("./kind.js").BoardHost} host
   * @param {(frame: number) => Promise<string | null>} [fetchFrame] for an argument that comes in parts
   */
  constructor(host, fetchFrame) {
    const { root, cursor, signal } = host;
    this.#host = host;
    this.#fetchFrame = fetchFrame;
    this.#words = find(root, ".explanation");
    this.#pictures = find(root, ".overlay");
    // Whoever touches the board means to play, and needs to see it and its controls.
    cursor.grid.addEventListener("pointerdown", () => this.close(), { signal, capture: true });
    root.addEventListener("keydown", (event) => event.key === "Escape" && this.close(), { signal });
  }

  get isOpen() {
    return !this.#words.hidden;
  }

  /** @returns {import("./controls.js").Actions} */
  get actions() {
    return {
      next: () => this.turn(1),
      back: () => this.#frame > 1 && this.turn(-1),
      close: () => this.close(),
    };
  }

  /** @param {string} html from the template learn/panel.html */
  open(html) {
    htmx.swap(this.#words, html, { swapStyle: "innerHTML" });
    this.#about = this.#host.entries().join();
    this.#words.hidden = false;
    this.#host.root.toggleAttribute("data-explaining", true);
    this.#show(Number(find(this.#words, "[data-frame]").dataset.frame));
    this.#words.scrollIntoView({ block: "nearest" });
  }

  /** @param {1 | -1} by */
  async turn(by) {
    const [from, to] = [this.#frame, this.#frame + by];
    if (!this.#words.querySelector(`[data-frame="${to}"]`)) {
      const html = await this.#fetchFrame?.(to);
      if (!html || !this.isOpen || this.#frame !== from) return;
      htmx.swap(this.#words, html, { swapStyle: "innerHTML" });
    }
    this.#show(to, by < 0 ? "[data-action=back]" : MAIN_BUTTON);
  }

  /** Lets the key that opened the panel lead all the way through it. */
  goOn() {
    this.#button(MAIN_BUTTON).click();
  }

  close() {
    if (!this.isOpen) return;
    const { root, cursor } = this.#host;
    const hadFocus = this.#words.contains(document.activeElement);
    this.#words.hidden = true;
    root.removeAttribute("data-explaining");
    this.#words.replaceChildren();
    this.#pictures.replaceChildren();
    if (hadFocus) (cursor.square === null ? root : cursor.cells[cursor.square]).focus({ preventScroll: true });
  }

  closeIfStale() {
    if (this.isOpen && this.#about !== this.#host.entries().join()) this.close();
  }

  /** @param {number} frame */
  #show(frame, focused = MAIN_BUTTON) {
    this.#frame = frame;
    this.#host.say("");
    for (const part of findAll(this.#host.root, "[data-frame]")) part.hidden = part.dataset.frame !== `${frame}`;
    this.#button(focused).focus({ preventScroll: true });
  }

  /** @param {string} selector */
  #button(selector) {
    return find(this.#words, `[data-frame="${this.#frame}"] button:is(${selector})`);
  }
}
