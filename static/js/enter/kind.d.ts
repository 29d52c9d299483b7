/** What the shared editor and a kind's editor script know of each other. */

import type { Draft } from "./draft.js";

export interface Place {
  row: number;
  column: number;
}

/** The exports of kinds/<slug>/editor.js. The shared editor puts numbers in squares; any other clue is the kind's. */
export interface EditorScript {
  /** The side of a new board. */
  SIDE: number;
  /** The least and the most that a square can hold. */
  range(draft: Draft): [number, number];
  /** To and from the kind's JSON form, without its `kind` key. */
  toJson(draft: Draft): object;
  fromJson(json: any): Draft;
  /** How many clues the board shows. */
  countClues(draft: Draft): number;
  /** For the status line. */
  summary(draft: Draft): string;
  /** Draws a square's other clues, and gives them in words. */
  paint?(cell: HTMLElement, draft: Draft, place: Place): string[];
  /** The words for each mark on one of those clues: "spare-", and the name that the server gives the clue. */
  MARK_WORDS?: Record<string, string>;
  /** Sets or erases a square's number, if that changes more than the square. */
  withNumber?(draft: Draft, place: Place, number: number | null): Draft;
  /** What a drag has made of the board that it began on. */
  drag?(draft: Draft, from: Place, to: Place): Draft;
  /** A key, or a click on the board or the pad, with `place` selected. Null leaves it to the shared editor. */
  edit?(event: Event, draft: Draft, place: Place): Draft | null;
}
