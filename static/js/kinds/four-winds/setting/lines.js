/** The lines that a setter draws. A draft stores each length on its number's square, under the wind's name. */

/** @typedef {import("../../../enter/draft.js").Draft} Draft */
/** @typedef {import("../../../enter/kind.js").Place} Place */
/** @typedef {(typeof WINDS)[number]} Wind */
/** @typedef {{from: Place, wind: Wind, length: number}} Line */

/** In the server's order. */
export const WINDS = [
  { name: "up", key: "ArrowUp", down: -1, across: 0 },
  { name: "right", key: "ArrowRight", down: 0, across: 1 },
  { name: "down", key: "ArrowDown", down: 1, across: 0 },
  { name: "left", key: "ArrowLeft", down: 0, across: -1 },
];

/** @type {(place: Place, wind: Wind, distance: number) => Place} */
const along = ({ row, column }, wind, distance) => ({
  row: row + wind.down * distance,
  column: column + wind.across * distance,
});

/** @type {(from: Place, wind: Wind, to: Place) => number} */
const reach = (from, wind, to) => (to.row - from.row) * wind.down + (to.column - from.column) * wind.across;

/** @param {Place} place */
const keyOf = ({ row, column }) => `${row} ${column}`;

/** @param {Line[]} lines */
const total = (lines) => lines.reduce((sum, { length }) => sum + length, 0);

/** A number's lines count only while they all fit and add up to it. On a board made smaller, they may not. */
class Lines {
  #draft;
  /** @type {Map<string, Line[]>} */
  #byNumber = new Map();
  /** @type {Map<string, {line: Line, distance: number}>} */
  #covering = new Map();

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    for (const from of draft.places().filter((place) => draft.at(place) !== null)) {
      const stored = WINDS.map((wind) => ({ from, wind, length: Math.max(0, draft.at(from, wind.name) ?? 0) }));
      const fit = total(stored) === draft.at(from) && stored.every((line) => line.length <= this.room(from, line.wind));
      const lines = fit ? stored : stored.map((line) => ({ ...line, length: 0 }));
      this.#byNumber.set(keyOf(from), lines);
      for (const line of lines) {
        for (let distance = 1; distance <= line.length; distance++) {
          this.#covering.set(keyOf(along(from, line.wind, distance)), { line, distance });
        }
      }
    }
  }

  /** Four to a number, in reading order. */
  get all() {
    return [...this.#byNumber.values()].flat();
  }

  /** @param {Place} place */
  from(place) {
    return this.#byNumber.get(keyOf(place)) ?? WINDS.map((wind) => ({ from: place, wind, length: 0 }));
  }

  /** @param {Place} place */
  over(place) {
    return this.#covering.get(keyOf(place));
  }

  /**
   * How long a line can be before it meets a number, another line or the edge.
   * @param {Place} from
   * @param {Wind} wind
   */
  room(from, wind) {
    for (let length = 0; ; length++) {
      const next = along(from, wind, length + 1);
      const owner = this.over(next)?.line.from ?? from;
      if (!this.#draft.holds(next) || this.#draft.at(next) !== null || keyOf(owner) !== keyOf(from)) return length;
    }
  }
}

/** @type {WeakMap<Draft, Lines>} */
const known = new WeakMap();

/** @param {Draft} draft */
export function linesOf(draft) {
  const lines = known.get(draft) ?? new Lines(draft);
  known.set(draft, lines);
  return lines;
}

/**
 * Makes one line as near to this length as it has room for, and fills in its number.
 * @param {Draft} draft
 * @param {Line} wanted
 */
function withLine(draft, { from, wind, length }) {
  const lines = linesOf(draft);
  const drawn = { from, wind, length: Math.max(0, Math.min(length, lines.room(from, wind))) };
  if (lines.from(from)[WINDS.indexOf(wind)].length === drawn.length) return draft;
  const own = lines.from(from).map((line) => (line.wind === wind ? drawn : line));
  return own.reduce((next, line) => next.with(from, line.length || null, line.wind.name), draft.with(from, total(own)));
}

/**
 * From a square of a line, a drag moves that line's end. From any other, it draws the way that it has gone furthest.
 * @param {Draft} draft
 * @param {Place} from
 * @param {Place} to
 */
export function dragged(draft, from, to) {
  if (keyOf(from) === keyOf(to)) return draft;
  const line = linesOf(draft).over(from)?.line;
  if (line) return withLine(draft, { ...line, length: reach(line.from, line.wind, to) });
  const wind = WINDS.reduce((best, each) => (reach(from, each, to) > reach(from, best, to) ? each : best));
  return withLine(draft, { from, wind, length: reach(from, wind, to) });
}

/**
 * Lengthens a square's line by one. On a square of a line, it moves that line's end by one, forwards or back.
 * @param {Draft} draft
 * @param {Place} place
 * @param {Wind} wind
 */
export function nudged(draft, place, wind) {
  const lines = linesOf(draft);
  const line = lines.over(place)?.line ?? lines.from(place)[WINDS.indexOf(wind)];
  return withLine(draft, { ...line, length: line.length + reach(place, line.wind, along(place, wind, 1)) });
}

/**
 * A line over the square is cut short before it, and a number that changes loses its lines.
 * @param {Draft} draft
 * @param {Place} place
 * @param {number | null} number
 */
export function withNumber(draft, place, number) {
  const over = linesOf(draft).over(place);
  if (over) return withLine(draft, { ...over.line, length: over.distance - 1 }).with(place, number);
  if (draft.at(place) === number) return draft;
  return WINDS.reduce((next, { name }) => next.with(place, null, name), draft.with(place, number));
}
