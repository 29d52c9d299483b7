/** What a tap or a key does to the square under it. */

import { drawn, lengthTo } from "./rules.js";
import { HEADINGS, lineText, place, selectedText, tooLongText, whichText } from "./words.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Line} Line */
/** @typedef {import("./rules.js").Hub} Hub */

export class Taps {
  /**
   * A number that waits for its square, or a bare square that waits for its number.
   * @type {number | null}
   */
  selected = null;
  #host;
  #struck;

  /**
   * @param {import("../../game/kind.js").BoardHost} host
   * @param {() => Set<number>} struck the lines that Check found too long
   */
  constructor(host, struck) {
    this.#host = host;
    this.#struck = struck;
  }

  /**
   * @param {Position} position
   * @param {number} square
   */
  tap(position, square) {
    const hub = position.hubs.get(square);
    const line = position.covering.get(square);
    if (square === this.selected && !line) this.deselect();
    else if (hub) this.#tapNumber(position, hub);
    else if (line) this.#tapLine(line, square);
    else this.#tapBare(position, square);
  }

  /**
   * @param {Position} position
   * @param {Line} line
   */
  lengthen(position, line) {
    if (line.length < position.longest(line)) this.draw(line, line.length + 1);
    else this.#host.say(`The ${line.hub.count} can go no further ${HEADINGS[line.wind]}.`);
  }

  /**
   * @param {Position} position
   * @param {number} square
   */
  erase(position, square) {
    const hub = position.hubs.get(square);
    const line = position.covering.get(square);
    if (line) this.draw(line, lengthTo(line, square) - 1);
    if (hub) {
      this.#host.move(
        hub.lines.flatMap(({ slot, markSlot }) => [slot, markSlot]).map((slot) => [slot, 0]),
        `The ${hub.count} has no lines now.`,
      );
    }
  }

  /**
   * @param {Line} line
   * @param {number} length
   */
  draw(line, length) {
    this.selected = null;
    if (length === line.length) this.#host.repaint();
    else this.#host.move(drawn(line, length), lineText(line, length));
  }

  /**
   * What the selected square offers to the next tap.
   * @param {Position} position
   * @returns {import("./paint.js").Selection | null}
   */
  selection(position) {
    const square = this.selected;
    if (square === null) return null;
    const reached = position.hubs.get(square)?.lines.flatMap((line) => position.reach(line)) ?? [];
    return { square, reached, offered: position.reachers(square).map(({ hub }) => hub.square) };
  }

  deselect() {
    this.#select(null, "Nothing is selected.");
  }

  /**
   * @param {Position} position
   * @param {Hub} hub
   */
  #tapNumber(position, hub) {
    const asked = this.selected ?? -1;
    const line = position.reachers(asked).find((reacher) => reacher.hub === hub);
    if (line) this.draw(line, lengthTo(line, asked));
    else this.#select(hub.square, selectedText(position, hub, this.#struck()));
  }

  /**
   * A red line first says what is wrong with it, as every red mark does.
   * @param {Line} line
   * @param {number} square
   */
  #tapLine(line, square) {
    const isUntold = this.#struck().has(line.slot) && !line.ray.slice(0, line.length).includes(this.selected ?? -1);
    if (isUntold) this.#select(square, `${tooLongText(line)} Tap it again to shorten it.`);
    else this.draw(line, Math.min(lengthTo(line, square), line.length - 1));
  }

  /**
   * @param {Position} position
   * @param {number} square
   */
  #tapBare(position, square) {
    const chosen = position.hubs.get(this.selected ?? -1);
    // A number with nothing left to spend was only being looked at.
    const hub = chosen && chosen.unspent > 0 ? chosen : null;
    const lines = position.reachers(square).filter((line) => !hub || line.hub === hub);
    const where = place(position, square);
    if (lines.length === 1) this.draw(lines[0], lengthTo(lines[0], square));
    else if (lines.length) this.#select(square, whichText(lines));
    else if (hub && position.reachers(square).length) this.#select(null, `The ${hub.count} does not reach ${where}.`);
    else this.#select(null, `No number reaches ${where}: each is blocked, or has no squares to spare. Shorten a line.`);
  }

  /**
   * @param {number | null} square
   * @param {string} words
   */
  #select(square, words) {
    this.selected = square;
    this.#host.say(words);
    this.#host.repaint();
  }
}
