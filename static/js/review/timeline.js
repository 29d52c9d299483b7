/** A solve's log as something to move about in. It needs neither the page nor the server. */

import { advance, DEEDS, replay } from "../saves/history.js";
import { isCount, isListOf, padded } from "../saves/record.js";

/** @typedef {import("../saves/history.js").Change} Change */
/** @typedef {import("../saves/history.js").LogLine} LogLine */
/** @typedef {(change: Change, wasMistake: boolean) => boolean} IsMistake */

/**
 * A log that passes is safe to replay and to paint.
 * @param {any} log
 * @param {{code: string, limits: number[], requiredSlots: number}} board
 */
export function fitsBoard(log, { code, limits, requiredSlots }) {
  /** @type {(value: any, slot: number) => boolean} */
  const fits = (value, slot) => isCount(value) && value <= limits[slot];
  /** @param {any} line */
  const isLine = (line) =>
    isListOf(line, isCount) &&
    line[1] in DEEDS &&
    line.length % 3 === 2 &&
    changesIn(line).every(([slot, before, after]) => fits(before, slot) && fits(after, slot));
  return (
    log?.code === code &&
    isCount(log.folded) &&
    isListOf(log.base, fits) &&
    [limits.length, requiredSlots].includes(log.base.length) &&
    isListOf(log.lines, isLine)
  );
}

/** @type {(line: number[]) => Change[]} */
const changesIn = ([, , ...rest]) =>
  Array.from({ length: rest.length / 3 }, (_, index) => /** @type {Change} */ (rest.slice(3 * index, 3 * index + 3)));

export class Timeline {
  /** How many lines lead to the board that is shown. */
  number = 0;
  /** @type {Set<number>} the slots that hold a mistake there */
  wrong = new Set();
  /** @type {number[]} the share of the solution on the board, from 0 to 1, after each number of lines */
  progress = [];
  #base;
  #isMistake;

  /**
   * @param {import("../saves/documents.js").SolveLog} log
   * @param {number[]} solution
   * @param {IsMistake} isMistake
   */
  constructor(log, solution, isMistake) {
    let at = 0;
    /** @type {LogLine[]} */
    this.lines = log.lines.map((line) => {
      at = Math.max(at, line[0]);
      return { at, deed: DEEDS[line[1]], changes: changesIn(line) };
    });
    this.start = log.folded ? (this.lines[0]?.at ?? 0) : 0;
    this.end = at;
    this.#base = padded(log.base, solution.length);
    this.#isMistake = isMistake;
    this.position = this.#rewound();

    const answers = [...solution.keys()].filter((slot) => solution[slot]);
    for (let number = 0; number <= this.lines.length; number++) {
      this.goTo(number);
      const { entries } = this.position;
      const right = answers.reduce((sum, slot) => sum + (this.wrong.has(slot) ? 0 : entries[slot] / solution[slot]), 0);
      this.progress.push(right / answers.length);
    }
    this.goTo(0);
  }

  /** @param {number} number */
  goTo(number) {
    if (number < this.number) this.position = this.#rewound();
    for (const line of this.lines.slice(this.number, Math.max(0, number))) {
      for (const change of line.changes) {
        if (this.#isMistake(change, this.wrong.has(change[0]))) this.wrong.add(change[0]);
        else this.wrong.delete(change[0]);
      }
      advance(this.position, line);
      this.number++;
    }
  }

  /** @param {number} number */
  timeOf(number) {
    return this.lines[number - 1]?.at ?? this.start;
  }

  /** @param {number} time */
  numberAt(time) {
    return this.lines.findLastIndex(({ at }) => at <= time) + 1;
  }

  #rewound() {
    const base = this.#base;
    this.number = 0;
    this.wrong = new Set([...base.keys()].filter((slot) => this.#isMistake([slot, 0, base[slot]], false)));
    return replay(base, []);
  }
}
