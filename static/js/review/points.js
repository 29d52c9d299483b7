/** The turning points: fetching them, opening one on the board, and showing its reason. */

import { Panel } from "../game/panel.js";
import { find, findAll } from "../lib/dom.js";
import { loadHtmx } from "../lib/load-htmx.js";
import { Failure, messageOf, request } from "../lib/request.js";
import { askForReview } from "./ask.js";
import { drawEvents } from "./chart.js";

export class Points {
  #host;
  #solve;
  #timeline;
  #player;
  #panel;
  #list;
  #trouble;
  #isAsking = false;
  /** @type {HTMLElement | null} */
  #open = null;

  /**
   * @param {import("../game/kind.js").BoardHost} host
   * @param {import("./opening.js").Opened} solve
   * @param {import("./timeline.js").Timeline} timeline
   * @param {import("./player.js").Player} player
   */
  constructor(host, solve, timeline, player) {
    this.#host = host;
    this.#solve = solve;
    this.#timeline = timeline;
    this.#player = player;
    this.#panel = new Panel(host, (frame) => this.#fetchReason(frame));
    this.#list = find(host.root, "[data-points]");
    this.#trouble = find(host.root, ".no-points");
    addEventListener("online", () => this.#trouble.hidden || this.ask(), { signal: host.signal });
  }

  /** @returns {import("../game/controls.js").Actions} */
  get actions() {
    return {
      ...this.#panel.actions,
      close: () => {
        this.#panel.close();
        if (this.#open) find(this.#open, "[data-action=why]").focus({ preventScroll: true });
      },
      ask: () => this.ask(),
      seek: (button) => this.#seek(button),
      point: (button) => {
        const card = /** @type {HTMLElement} */ (button.closest(".point"));
        this.#show(card);
        card.scrollIntoView({ block: "nearest" });
      },
      why: () => this.#showReason(),
    };
  }

  async ask() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      const [{ html }] = await Promise.all([askForReview(this.#solve.result, this.#solve.log), loadHtmx()]);
      htmx.swap(this.#list, html, { swapStyle: "innerHTML" });
    } catch (error) {
      const isOffline = error instanceof Failure && !error.status;
      find(this.#trouble, "[data-refusal]").textContent = isOffline ? "" : messageOf(error);
      find(this.#trouble, "[data-offline]").hidden = !isOffline;
      [this.#list.hidden, this.#trouble.hidden, this.#isAsking] = [true, false, false];
      return;
    }
    [this.#list.hidden, this.#trouble.hidden, this.#list.ariaBusy] = [false, true, null];
    drawEvents(find(this.#host.root, ".chart"), this.#timeline, findAll(this.#list, "[data-sort]"));
    const cards = findAll(this.#list, ".point");
    if (cards.length && this.#player.isUntouched) this.#show(cards[history.state?.point] ?? cards[0]);
  }

  /** The replay has moved, so the board no longer shows what the open point is about. */
  leave() {
    if (!this.#open) return;
    this.#panel.close();
    for (const cell of this.#host.cursor.cells) delete cell.dataset.look;
    find(this.#open, "h3 button").ariaExpanded = "false";
    delete this.#open.dataset.open;
    this.#open = null;
  }

  /** @param {HTMLElement} event */
  #seek({ dataset: { number, at } }) {
    this.#player.show(Number(number), at ? Number(at) : undefined);
  }

  /** @param {HTMLElement} card */
  #show(card) {
    this.#seek(card);
    this.#open = card;
    card.dataset.open = "";
    find(card, "h3 button").ariaExpanded = "true";
    for (const square of card.dataset.lit?.match(/\d+/g) ?? [])
      this.#host.cursor.cells[Number(square)].dataset.look = "";
    // So that Back from its drill returns to it.
    history.replaceState({ point: findAll(this.#list, ".point").indexOf(card) }, "");
  }

  async #showReason() {
    const html = await this.#fetchReason(1);
    if (!html || !this.#open) return;
    this.#open.append(find(this.#host.root, ".explanation"));
    this.#panel.open(html);
  }

  /** @param {number} frame */
  async #fetchReason(frame) {
    const card = this.#open;
    if (!card) return null;
    const alert = find(card, "[role=alert]");
    try {
      const { text } = await request(`/p/${this.#solve.result.code}/why/${frame}/${card.dataset.why}`);
      alert.textContent = "";
      return card === this.#open ? text : null;
    } catch (error) {
      alert.textContent = messageOf(error);
      return null;
    }
  }
}
