/** What the shared game code and a kind's script know of each other. */

import type { Change, Move } from "../saves/history.js";
import type { Label } from "../saves/record.js";
import type { Settings } from "../saves/settings.js";
import type { Cursor } from "./cursor.js";

/** What the server puts beside a board. */
export interface BoardData extends Label {
  title: string;
  rows: number;
  columns: number;
  clues: any;
  solution: number[];
  limits: number[];
  /** A saved game may leave out the slots after these. */
  requiredSlots: number;
  hintAllowance: number | null;
  /** The presets that a beginner is offered in turn. */
  ladder: string[];
  /** Whether each of them unlocks the next. */
  hasLevels: boolean;
  /** The preset that is offered after the last level. */
  afterLadder: string | null;
}

/** A broken rule. Its wording is looked up by its code. */
export interface Violation {
  code: string;
  squares: number[];
}

/** What a hint or a check has to say, and to do. */
export interface Advice {
  text: string;
  move?: Move;
  /** The square to select. */
  square?: number;
  /** Slots to mark as wrong. */
  wrong?: number[];
}

/** `selected` is a square. */
export type Help = (clues: any, solution: number[], entries: readonly number[], selected: number | null) => Advice;

/** What the page that shows a board gives to the kind's script. */
export interface BoardHost {
  /** Holds the kind's board and controls. */
  root: HTMLElement;
  cursor: Cursor;
  /** Aborts when the board leaves the page. */
  signal: AbortSignal;
  entries(): readonly number[];
  /** False while paused, and after the finish. */
  isPlaying(): boolean;
  /** One undo step. The status line gets the board's trouble if it has any, else `words`. */
  move(move: Move, words: string): void;
  say(words: string): void;
  /** For a change in the script's own state, such as a line being dragged. */
  repaint(): void;
}

export interface Scene {
  entries: readonly number[];
  /** Slots that a check showed to be wrong. */
  struck: Set<number>;
  /** The entries when "Try it" was pressed; whatever differs from them is tentative. */
  trial: readonly number[] | null;
  finished: boolean;
  settings: Settings;
}

/** What a kind's script gives back. */
export interface Board {
  paint(scene: Scene): void;
  /** Asked before the shared keys; true if the key was the kind's. */
  key(event: KeyboardEvent): boolean;
  /** What is wrong with the board, in words, or "". */
  trouble(scene: Scene): string;
  /** Says what there is to know of a square that the player has chosen, unless a tap already does. */
  describe?(scene: Scene, square: number): void;
  /** The move with what an aid that the player has switched on adds to it, and that aid's name among the help. */
  aid?(scene: Scene, move: Move): { move: Move; name: string } | null;
  /** For the buttons of the kind's controls, by `data-action`. */
  actions: Record<string, (button: HTMLElement) => void>;
}

/** The exports of kinds/<slug>/board.js. */
export interface KindScript {
  isSolved(clues: any, entries: readonly number[]): boolean;
  violations(clues: any, entries: readonly number[]): Violation[];
  /** By the `data-help` of their buttons. */
  helps: Record<string, Help>;
  /** Whether a change leaves a mistake in its slot, which may have held one before it. */
  isMistake(clues: any, solution: number[], change: Change, wasMistake: boolean): boolean;
  mount(clues: any, host: BoardHost): Board;
}
