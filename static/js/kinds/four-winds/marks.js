/** Notes: a line's end, or a direction with no line, is marked as closed. */

import { HEADINGS, markText, whichText } from "./words.js";

/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Line} Line */

export class Marks {
  /**
   * A number that waits for its direction, or a bare square that waits for its number.
   * @type {number | null}
   */
  selected = null;
  #host;

  /** @param {import("../../game/kind.js").BoardHost} host */
  constructor(host) {
    this.#host = host;
  }

  /**
   * @param {Position} position
   * @param {number} square
   * @param {number} [side] the wind on whose side of the square the tap fell, if it was near one
   */
  tap(position, square, side = -1) {
    const hub = position.hubs.get(square);
    const asked = this.selected ?? -1;
    const answer =
      position.hubs.get(asked)?.lines.find(({ ray }) => ray.includes(square)) ??
      linesEndingBefore(position, asked).find((line) => line.hub === hub);
    const aimedAt = hub?.lines[side]?.ray.length ? hub.lines[side] : undefined;
    const line = answer ?? aimedAt ?? position.covering.get(square);
    if (line) this.toggle(line);
    else if (square === asked) this.#select(null, "Nothing is selected.");
    else if (hub) this.#select(square, `Choose a square beside the ${hub.count}, to close or open that direction.`);
    else this.#tapBare(position, square, side);
  }

  /** @param {Line} line */
  toggle(line) {
    const { hub, wind, ray, length, markSlot, isClosed } = line;
    if (!ray.length) return this.#select(null, `The ${hub.count} has no room ${HEADINGS[wind]}.`);
    this.selected = null;
    this.#host.move([[markSlot, isClosed ? 0 : length + 1]], markText(line));
  }

  /**
   * What the selected square offers to the next tap.
   * @param {Position} position
   * @returns {import("./paint.js").Selection | null}
   */
  selection(position) {
    const square = this.selected;
    if (square === null) return null;
    const beside = position.hubs.get(square)?.lines.flatMap(({ ray }) => ray.slice(0, 1));
    return { square, reached: [], offered: beside ?? linesEndingBefore(position, square).map(({ hub }) => hub.square) };
  }

  /** @type {(position: Position, square: number, side: number) => void} */
  #tapBare(position, square, side) {
    const lines = linesEndingBefore(position, square);
    // A line enters by the side opposite to its wind.
    const line = lines.length === 1 ? lines[0] : lines.find(({ wind }) => (wind + 2) % 4 === side);
    if (line) this.toggle(line);
    else if (lines.length) this.#select(square, whichText(lines));
    else this.#select(null, "There is nothing to close here. Choose a line, or a square beside a number.");
  }

  /** @type {(square: number | null, words: string) => void} */
  #select(square, words) {
    this.selected = square;
    this.#host.say(words);
    this.#host.repaint();
  }
}

/**
 * The lines that would cover this square next, those of no length too.
 * @type {(position: Position, square: number) => Line[]}
 */
const linesEndingBefore = (position, square) => position.lines.filter(({ ray, length }) => ray[length] === square);
