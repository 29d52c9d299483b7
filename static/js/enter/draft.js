/** @typedef {import("./kind.js").Place} Place */

const FORMAT = 2;
// Format 1 lacks only the time of the last change, and any clue that a kind has gained since.
const READABLE = [1, FORMAT];

/**
 * A half-entered board. Each change gives a new draft. Clues are stored by their place, so those that a smaller size
 * hides come back with a larger one.
 */
export class Draft {
  /**
   * @param {number} rows
   * @param {number} columns
   * @param {Record<string, number>} [clues]
   */
  constructor(rows, columns, clues = {}) {
    this.rows = rows;
    this.columns = columns;
    this.clues = clues;
  }

  /** @param {(number | null)[][]} numbers */
  static of(numbers) {
    const blank = new Draft(numbers.length, numbers[0].length);
    return blank.places().reduce((draft, place) => draft.with(place, numbers[place.row][place.column]), blank);
  }

  /**
   * @param {any} saved
   * @returns {Draft | null} null for anything that `toJSON` did not write
   */
  static revive(saved) {
    if (!READABLE.includes(saved?.format) || !saved.clues) return null;
    const whole = [saved.rows, saved.columns, ...Object.values(saved.clues)].every(Number.isInteger);
    return whole ? new Draft(saved.rows, saved.columns, saved.clues) : null;
  }

  toJSON() {
    return { format: FORMAT, rows: this.rows, columns: this.columns, clues: this.clues };
  }

  /** @returns {Place[]} in reading order */
  places() {
    return Array.from({ length: this.rows * this.columns }, (_, square) => this.place(square));
  }

  /** @param {number} square */
  place(square) {
    return { row: Math.floor(square / this.columns), column: square % this.columns };
  }

  /** @param {Place} place */
  holds({ row, column }) {
    return row >= 0 && row < this.rows && column >= 0 && column < this.columns;
  }

  /** @returns {(number | null)[][]} */
  numbers() {
    return Array.from({ length: this.rows }, (_, row) =>
      Array.from({ length: this.columns }, (_, column) => this.at({ row, column })),
    );
  }

  /**
   * @param {Place} place
   * @param {string} [name] a kind's own clue, in place of the square's number
   * @returns {number | null}
   */
  at({ row, column }, name = "number") {
    return this.clues[`${row} ${column} ${name}`] ?? null;
  }

  /**
   * @param {Place} place
   * @param {number | null} value
   * @param {string} [name]
   */
  with({ row, column }, value, name = "number") {
    const key = `${row} ${column} ${name}`;
    const { [key]: _replaced, ...others } = this.clues;
    return new Draft(this.rows, this.columns, value === null ? others : { ...others, [key]: value });
  }

  /** @param {Draft} other whose clues are added to these */
  withAllOf(other) {
    return new Draft(this.rows, this.columns, { ...this.clues, ...other.clues });
  }

  /** @param {Draft} other */
  equals({ rows, columns, clues }) {
    const keys = Object.keys({ ...clues, ...this.clues });
    return rows === this.rows && columns === this.columns && keys.every((key) => clues[key] === this.clues[key]);
  }

  /** @param {{rows?: number, columns?: number}} size */
  resized({ rows = this.rows, columns = this.columns }) {
    return new Draft(rows, columns, this.clues);
  }
}
