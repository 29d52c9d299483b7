import { Draft } from "../../enter/draft.js";
import { find } from "../../lib/dom.js";
import { dragged, linesOf, nudged, WINDS, withNumber } from "./setting/lines.js";

/** @typedef {import("../../enter/kind.js").Place} Place */

export { dragged as drag, withNumber };

export const SIDE = 7;

/** @type {(draft: Draft) => [number, number]} */
export const range = (draft) => [0, draft.rows + draft.columns - 2];

/** @param {Draft} draft */
export const toJson = (draft) => ({ clues: draft.numbers(), lines: linesOf(draft).all.map(({ length }) => length) });

/** @param {Draft} draft */
export const countClues = (draft) => draft.places().filter((place) => draft.at(place) !== null).length;

/** @param {{clues: (number | null)[][]}} json */
export const fromJson = ({ clues }) => Draft.of(clues);

/**
 * The numbers of a whole puzzle add up to its empty squares, which catches most slips in copying.
 * @param {Draft} draft
 */
export function summary(draft) {
  const squares = draft.numbers().flat();
  const numbers = squares.filter((number) => number !== null);
  if (!numbers.length) return "Give a square its number, or draw a line from it.";
  const total = numbers.reduce((sum, number) => sum + number);
  const empty = squares.length - numbers.length;
  if (total === empty) return `The numbers add up to ${total}, as they should.`;
  return `The numbers add up to ${total}, for ${empty} empty ${empty === 1 ? "square" : "squares"}.`;
}

/**
 * @param {HTMLElement} cell
 * @param {Draft} draft
 * @param {Place} place
 */
export function paint(cell, draft, place) {
  const lines = linesOf(draft);
  const { line, distance } = lines.over(place) ?? {};
  const own = lines.from(place).filter(({ length }) => length);
  Object.assign(find(cell, ".stroke").dataset, { wind: line?.wind.name ?? "", end: `${distance === line?.length}` });
  if (line) return [`on the line from row ${line.from.row + 1}, column ${line.from.column + 1}`];
  return own.map(({ length, wind }) => `a line of ${length} going ${wind.name}`);
}

/**
 * @param {Event} event
 * @param {Draft} draft
 * @param {Place} place
 */
export function edit(event, draft, place) {
  const wind = event instanceof KeyboardEvent && event.shiftKey && WINDS.find(({ key }) => key === event.key);
  return wind ? nudged(draft, place, wind) : null;
}
