/** Four Winds on the page: ties the pen, taps and keys to the painter. */

import { find } from "../../lib/dom.js";
import { painter } from "./paint.js";
import { Pen } from "./pen.js";
import { Position } from "./rules.js";
import { Taps } from "./taps.js";
import { troubleText } from "./words.js";

export { helps, isMistake } from "./hints.js";
export { isSolved, violations } from "./rules.js";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

/**
 * @param {import("./rules.js").Clues} clues
 * @param {import("../../game/kind.js").BoardHost} host
 * @returns {import("../../game/kind.js").Board}
 */
export function mount(clues, host) {
  const { cursor } = host;
  const [positionOf, draggedPositionOf] = [cachingLatest(clues), cachingLatest(clues)];
  const position = () => positionOf(host.entries());
  const taps = new Taps(host);
  const pen = new Pen(host, position, taps);
  const paint = painter(cursor.cells, position());

  /**
   * What a key would do just now, if it is one of this board's.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  const actionFor = ({ key, shiftKey, repeat }) => {
    const { square } = cursor;
    const now = position();
    if (key === "?") return () => repeat || find(host.root, "[data-help=hint]").click();
    if (key === "Escape" && pen.drawing) return () => pen.cancel();
    if (key === "Escape" && taps.selected !== null) return () => taps.deselect();
    if (square === null) return undefined;
    if (key === "Enter" || key === " ") return () => repeat || taps.tap(now, square);
    if (key === "Backspace" || key === "Delete") return () => taps.erase(now, square);
    const line = shiftKey ? now.hubs.get(square)?.lines[ARROWS.indexOf(key)] : undefined;
    return line && (() => taps.lengthen(now, line));
  };

  return {
    paint({ entries, trial, finished }) {
      if (finished) taps.selected = null;
      const { drawing } = pen;
      const drawn = drawing && draggedPositionOf(entries.with(drawing.line.slot, Math.round(drawing.tip)));
      paint({ position: drawn ?? position(), drawing, selected: taps.selected, trial });
    },

    key(event) {
      const action = actionFor(event);
      action?.();
      return Boolean(action);
    },

    trouble: () => troubleText(position(), cursor.square),

    actions: {},
  };
}

/**
 * A drag asks for the same position many times.
 * @param {import("./rules.js").Clues} clues
 * @returns {(entries: readonly number[]) => Position}
 */
function cachingLatest(clues) {
  /** @type {Position | undefined} */
  let latest;
  return (entries) => {
    if (!latest?.lines.every(({ slot, length }) => entries[slot] === length)) latest = new Position(clues, entries);
    return latest;
  };
}
