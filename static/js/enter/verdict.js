import { copyOfTemplate, find, findAll, targetOf } from "../lib/dom.js";
import { startModules } from "../lib/page.js";
import { Failure, jsonOf, post } from "../lib/request.js";
import { inTurn } from "./pacing.js";

/** @typedef {{form: HTMLElement, editor: import("./editor.js").Editor}} Board */

const PAUSE_IN_EDITING = 300;
const SECONDS_IF_BUSY = 3;
const CHECKING = "Checking…";
const NO_NETWORK = "There is no connection, so no verdict yet.";
const FAILED = "This board could not be checked.";
const FAULTY = "Something on this board is not allowed. The verdict says what.";
const BUSY = "The server is busy. The verdict will follow by itself.";

/** The verdict on the board that is in view. Each change withdraws it at once, and asks for another after a pause. */
export class LiveVerdict {
  #root;
  #signal;
  #finding;
  /** @type {Board | null} a new object for each state of the board, by which a late reply is known */
  #board = null;
  #timer = 0;
  #hasFailed = false;
  /** @type {Set<string | undefined>} */
  #unfolded = new Set();

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.#root = root;
    this.#signal = signal;
    this.#finding = find(root, "#finding");
    const retry = () => this.#hasFailed && this.#board && this.follow(this.#board);
    addEventListener("online", retry, { signal });
    this.#finding.addEventListener("click", (event) => targetOf(event, "[data-retry]") && retry(), { signal });
    this.#finding.addEventListener("toggle", (event) => this.#noteFold(event), { signal, capture: true });
    signal.addEventListener("abort", () => this.withdraw());
  }

  withdraw() {
    clearTimeout(this.#timer);
    if (this.#board) find(this.#board.form, ".outcome").textContent = "";
    this.#board = null;
    this.#hasFailed = false;
    this.#finding.replaceChildren();
  }

  /** @param {Board} board */
  follow({ form, editor }) {
    const height = this.#finding.offsetHeight;
    this.withdraw();
    this.#board = { form, editor };
    // The same height, so that what lies below does not jump at each edit.
    this.#wait(CHECKING).style.minHeight = `${height}px`;
    this.#askIn(PAUSE_IN_EDITING, this.#board);
  }

  /**
   * @param {number} milliseconds
   * @param {Board} board
   */
  #askIn(milliseconds, board) {
    this.#timer = window.setTimeout(() => this.#ask(board), milliseconds);
  }

  /** @param {Board} board */
  async #ask(board) {
    const isCurrent = () => this.#board === board;
    const url = this.#root.dataset.verdictUrl ?? "";
    try {
      const reply = await inTurn(async () => isCurrent() && jsonOf(await post(url, board.editor.json)));
      if (isCurrent()) this.#show(board, reply);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      if (isCurrent()) this.#fail(board, error);
    }
  }

  /**
   * @param {Board} board
   * @param {{html: string, summary: string, marks: import("./grid.js").Mark[]}} reply
   */
  #show({ form, editor }, { html, summary, marks }) {
    this.#finding.innerHTML = html;
    for (const details of findAll(this.#finding, "[data-stays-open]")) {
      details.toggleAttribute("open", this.#unfolded.has(details.dataset.staysOpen));
    }
    startModules(this.#finding, this.#signal);
    editor.mark(marks);
    find(form, ".outcome").textContent = summary;
  }

  /**
   * @param {Board} board
   * @param {Failure} failure
   */
  #fail(board, { status, message, retryAfter }) {
    const isBusy = status === 429;
    const words = isBusy ? BUSY : status ? message : NO_NETWORK;
    if (isBusy) this.#askIn(1000 * (retryAfter || SECONDS_IF_BUSY), board);
    // After a 400 the board itself is at fault, and asking again cannot help.
    this.#hasFailed = !isBusy && status !== 400;
    find(this.#wait(words), "[data-retry]").hidden = !this.#hasFailed;
    // Beside the board there is no room for a long reason.
    find(board.form, ".outcome").textContent = words !== message ? words : status === 400 ? FAULTY : FAILED;
  }

  /** @param {string} words */
  #wait(words) {
    this.#finding.replaceChildren(copyOfTemplate(this.#root, "#waiting"));
    find(this.#finding, "p").textContent = words;
    return find(this.#finding, "section");
  }

  /** @param {Event} event */
  #noteFold({ target }) {
    if (target instanceof HTMLDetailsElement) this.#unfolded[target.open ? "add" : "delete"](target.dataset.staysOpen);
  }
}
