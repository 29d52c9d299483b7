import { Draft } from "../../enter/draft.js";

export const SIDE = 7;

/** @type {(draft: Draft) => [number, number]} */
export const range = (draft) => [0, draft.rows + draft.columns - 2];

/** @param {Draft} draft */
export const toJson = (draft) => ({ clues: draft.numbers() });

/** @param {{clues: (number | null)[][]}} json */
export const fromJson = ({ clues }) => Draft.of(clues);

/**
 * The numbers of a whole puzzle add up to its empty squares, which catches most slips in copying.
 * @param {Draft} draft
 */
export function summary(draft) {
  const squares = draft.numbers().flat();
  const numbers = squares.filter((number) => number !== null);
  if (!numbers.length) return "Select a square, and give it its number.";
  const total = numbers.reduce((sum, number) => sum + number);
  const empty = squares.length - numbers.length;
  if (total === empty) return `The numbers add up to ${total}, as they should.`;
  return `The numbers add up to ${total}, for ${empty} empty ${empty === 1 ? "square" : "squares"}.`;
}
