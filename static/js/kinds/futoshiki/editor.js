/** A square owns the gaps to its right and below it. A sign there says what the square is to that neighbour. */

import { Draft } from "../../enter/draft.js";
import { find, targetOf } from "../../lib/dom.js";
import { letterOf } from "../../lib/keys.js";

/** @typedef {import("../../enter/kind.js").Place} Place */

export const SIDE = 5;

const LESS = 1;
const GREATER = 2;
const RELATIONS = ["", "less", "greater"];
const GAPS = { right: "to the right", below: "below" };

export const MARK_WORDS = {
  "spare-right": "the sign to its right could go",
  "spare-below": "the sign below it could go",
};

/** @type {Record<string, [string, number]>} */
const SIGN_KEYS = {
  "<": ["right", LESS],
  ">": ["right", GREATER],
  "^": ["below", LESS],
  // Many layouts have ^ only as an accent, and a browser does not say which accent was pressed.
  Dead: ["below", LESS],
  V: ["below", GREATER],
};
/** @type {Record<string, [string, number]>} each arrow's gap, and the step to the square that owns it */
const ARROWS = { ArrowRight: ["right", 0], ArrowDown: ["below", 0], ArrowLeft: ["right", -1], ArrowUp: ["below", -1] };

/** @type {(draft: Draft) => [number, number]} */
export const range = (draft) => [1, draft.rows];

/** @param {Draft} draft */
export function toJson(draft) {
  const less = draft.places().flatMap((place) =>
    signsOf(draft, place).map(({ gap, sign }) => {
      const ends = [place, beyond(place, gap)].map(({ row, column }) => [row, column]);
      return sign === LESS ? ends : ends.reverse();
    }),
  );
  return { givens: draft.numbers(), less };
}

/** @param {{givens: (number | null)[][], less: number[][][]}} json */
export function fromJson({ givens, less }) {
  return less.reduce((draft, [[row, column], [largerRow, largerColumn]]) => {
    const owner = { row: Math.min(row, largerRow), column: Math.min(column, largerColumn) };
    const sign = row + column < largerRow + largerColumn ? LESS : GREATER;
    return draft.with(owner, sign, row === largerRow ? "right" : "below");
  }, Draft.of(givens));
}

/** @param {Draft} draft */
export function countClues(draft) {
  const { givens, less } = toJson(draft);
  return givens.flat().filter(Boolean).length + less.length;
}

/** @param {Draft} draft */
export function summary(draft) {
  const { givens, less } = toJson(draft);
  const digits = givens.flat().filter(Boolean).length;
  if (!digits && !less.length) return "Put digits in the squares, and signs in the gaps.";
  return `${digits} ${digits === 1 ? "digit" : "digits"} and ${less.length} ${less.length === 1 ? "sign" : "signs"}.`;
}

/**
 * @param {HTMLElement} cell
 * @param {Draft} draft
 * @param {Place} place
 */
export function paint(cell, draft, place) {
  for (const gap of Object.keys(GAPS)) {
    const element = find(cell, `[data-gap=${gap}]`);
    element.hidden = !hasGap(draft, place, gap);
    element.dataset.sign = RELATIONS[draft.at(place, gap) ?? 0];
  }
  return signsOf(draft, place).map(({ sign, side }) => `${RELATIONS[sign]} than the square ${side}`);
}

/**
 * @param {Event} event
 * @param {Draft} draft
 * @param {Place} place
 */
export function edit(event, draft, place) {
  if (!(event instanceof KeyboardEvent)) {
    const gap = targetOf(event, "[data-gap]")?.dataset.gap;
    return gap ? turn(draft, place, gap) : null;
  }
  if (event.shiftKey && event.key in ARROWS) {
    const [gap, step] = ARROWS[event.key];
    return turn(draft, beyond(place, gap, step), gap);
  }
  // Space after the accent types it at last, which would take its sign away again.
  if (event.code === "Space") return draft;
  const key = letterOf(event) || event.key;
  if (!(key in SIGN_KEYS)) return null;
  const [gap, sign] = SIGN_KEYS[key];
  return put(draft, place, gap, draft.at(place, gap) === sign ? null : sign);
}

/** @type {(draft: Draft, place: Place, gap: string) => Draft} */
const turn = (draft, place, gap) => put(draft, place, gap, ((draft.at(place, gap) ?? 0) + 1) % 3 || null);

/** @type {(draft: Draft, place: Place, gap: string, sign: number | null) => Draft} */
const put = (draft, place, gap, sign) => (hasGap(draft, place, gap) ? draft.with(place, sign, gap) : draft);

/** @type {(draft: Draft, place: Place, gap: string) => boolean} */
const hasGap = (draft, place, gap) => draft.holds(place) && draft.holds(beyond(place, gap));

/** @type {(place: Place, gap: string, step?: number) => Place} */
const beyond = ({ row, column }, gap, step = 1) =>
  gap === "right" ? { row, column: column + step } : { row: row + step, column };

/**
 * @param {Draft} draft
 * @param {Place} place
 */
function signsOf(draft, place) {
  return Object.entries(GAPS)
    .map(([gap, side]) => ({ gap, side, sign: draft.at(place, gap) ?? 0 }))
    .filter(({ gap, sign }) => sign && hasGap(draft, place, gap));
}
