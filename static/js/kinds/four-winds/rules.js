/**
 * The rules of Four Winds. Each number, in reading order, has four slots: its lengths north, east, south and west.
 * After all the lengths comes a mark for each line: 0, or 1 more than the length at which the player closed it.
 */

/** @typedef {(number | null)[][]} Clues */
/** @typedef {readonly number[]} Entries */
/** @typedef {import("../../game/kind.js").Violation} Violation */

/**
 * @typedef {object} Line
 * @property {number} slot
 * @property {number} wind
 * @property {Hub} hub
 * @property {number[]} ray the squares up to the next number or the edge, nearest first
 * @property {number} length
 * @property {number} markSlot
 * @property {number} mark
 * @property {boolean} isClosed only a note, which no rule reads
 */

/**
 * A number with its lines.
 * @typedef {object} Hub
 * @property {number} square
 * @property {number} count
 * @property {number} unspent below 0 when overspent
 * @property {Line[]} lines
 */

export const WINDS = [
  { down: -1, across: 0 },
  { down: 0, across: 1 },
  { down: 1, across: 0 },
  { down: 0, across: -1 },
];

/** The board under one set of entries. */
export class Position {
  /** @type {Map<number, Hub>} by square */
  hubs = new Map();
  /** @type {Line[]} by slot */
  lines = [];
  /** @type {Map<number, Line>} by square */
  covering = new Map();
  /** @type {Set<number>} Drawing never makes these, but a saved game may hold anything. */
  crossings = new Set();
  /** @type {Violation[] | undefined} */
  #violations;

  /**
   * @param {Clues} clues
   * @param {Entries} entries
   */
  constructor(clues, entries) {
    const { squares, numbers, rays } = geometryOf(clues);
    this.columns = clues[0].length;
    this.squares = squares;
    for (const { square, count } of numbers) {
      /** @type {Hub} */
      const hub = { square, count, unspent: count, lines: [] };
      this.hubs.set(square, hub);
      for (const wind of WINDS.keys()) {
        const slot = this.lines.length;
        const markSlot = rays.length + slot;
        const [length, mark] = [entries[slot], entries[markSlot]];
        this.#add({ slot, wind, hub, ray: rays[slot], length, markSlot, mark, isClosed: mark === length + 1 });
      }
    }
  }

  /** @param {Line} line */
  #add(line) {
    this.lines.push(line);
    line.hub.lines.push(line);
    line.hub.unspent -= line.length;
    for (const square of line.ray.slice(0, line.length)) {
      if (this.covering.has(square)) this.crossings.add(square);
      this.covering.set(square, line);
    }
  }

  get bare() {
    return [...this.squares.keys()].filter((square) => !this.hubs.has(square) && !this.covering.has(square));
  }

  /**
   * The length at which a line halts, whatever its count.
   * @param {Line} line
   */
  longest({ ray, length }) {
    const blocked = ray.findIndex((square, index) => index >= length && this.covering.has(square));
    return blocked < 0 ? ray.length : blocked;
  }

  /**
   * The bare squares that a line reaches.
   * @param {Line} line
   */
  reach(line) {
    return line.ray.slice(line.length, Math.min(this.longest(line), line.length + Math.max(line.hub.unspent, 0)));
  }

  /** @param {number} square */
  reachers(square) {
    return this.lines.filter((line) => line.ray.includes(square) && this.reach(line).includes(square));
  }

  /** @param {Hub} hub */
  room(hub) {
    return hub.lines.reduce((room, line) => room + this.longest(line) - line.length, 0);
  }

  get violations() {
    this.#violations ??= this.#findViolations();
    return this.#violations;
  }

  /** @returns {Violation[]} */
  #findViolations() {
    const hubs = [...this.hubs.values()];
    const reached = new Set(this.lines.flatMap((line) => this.reach(line)));
    const found = {
      crossing: [...this.crossings],
      overspent: hubs.filter((hub) => hub.unspent < 0).map((hub) => hub.square),
      hemmed: hubs.filter((hub) => this.room(hub) < hub.unspent).map((hub) => hub.square),
      unreached: this.bare.filter((square) => !reached.has(square)),
    };
    return Object.entries(found).flatMap(([code, squares]) => squares.map((square) => ({ code, squares: [square] })));
  }
}

/**
 * How long a line is when it ends on this square.
 * @type {(line: Line, square: number) => number}
 */
export const lengthTo = (line, square) => line.ray.indexOf(square) + 1;

/**
 * The move that gives a line another length. A mark goes when the end that it closed moves.
 * @type {(line: Line, length: number) => import("../../saves/history.js").Move}
 */
export function drawn({ slot, markSlot, mark }, length) {
  /** @type {import("../../saves/history.js").Move} */
  const move = [[slot, length]];
  return mark ? [...move, [markSlot, 0]] : move;
}

/** @type {(clues: Clues, entries: Entries) => Violation[]} */
export const violations = (clues, entries) => new Position(clues, entries).violations;

/** @type {(clues: Clues, entries: Entries) => boolean} */
export function isSolved(clues, entries) {
  const { hubs, bare, crossings } = new Position(clues, entries);
  return !bare.length && !crossings.size && [...hubs.values()].every((hub) => !hub.unspent);
}

/** @type {WeakMap<Clues, ReturnType<typeof measure>>} */
const geometries = new WeakMap();

/**
 * What no move changes, worked out once for each board.
 * @param {Clues} clues
 */
function geometryOf(clues) {
  const geometry = geometries.get(clues) ?? measure(clues);
  geometries.set(clues, geometry);
  return geometry;
}

/** @param {Clues} clues */
function measure(clues) {
  const squares = clues.flat();
  const numbers = squares.flatMap((count, square) => (count === null ? [] : [{ square, count }]));
  const rays = numbers.flatMap(({ square }) => WINDS.map((_, wind) => rayFrom(clues, square, wind)));
  return { squares, numbers, rays };
}

/** @type {(clues: Clues, square: number, wind: number) => number[]} */
function rayFrom(clues, square, wind) {
  const { down, across } = WINDS[wind];
  const columns = clues[0].length;
  const ray = [];
  let row = Math.floor(square / columns) + down;
  let column = (square % columns) + across;
  for (; clues[row]?.[column] === null; row += down, column += across) ray.push(row * columns + column);
  return ray;
}
