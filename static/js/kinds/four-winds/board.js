/** Four Winds on the page: ties the pen, taps, marks and keys to the painter. */

import { find } from "../../lib/dom.js";
import { letterOf } from "../../lib/keys.js";
import { Marks } from "./marks.js";
import { painter } from "./paint.js";
import { Pen } from "./pen.js";
import { Position } from "./rules.js";
import { Taps } from "./taps.js";
import { troubleText } from "./words.js";

export { helps, isMistake } from "./hints.js";
export { isSolved, violations } from "./rules.js";

const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const NOTES_ON = "Tap a line to mark its end as closed, or tap beside a number. Drags still draw.";

/**
 * @param {import("./rules.js").Clues} clues
 * @param {import("../../game/kind.js").BoardHost} host
 * @returns {import("../../game/kind.js").Board}
 */
export function mount(clues, host) {
  const { cursor } = host;
  const positionOf = cachingLatest(clues);
  const position = () => positionOf(host.entries());
  /** @type {import("../../game/kind.js").Scene} */
  let scene;
  let isNoting = false;
  const [taps, marks] = [new Taps(host, () => scene.struck), new Marks(host)];
  const paint = painter(cursor, position());

  const deselect = () => {
    [taps.selected, marks.selected] = [null, null];
  };

  /** @type {import("./pen.js").Gestures} */
  const gestures = {
    isMarking: () => isNoting || marks.selected !== null,
    tap: (square, side) => (gestures.isMarking() ? gestures.mark(square, side) : taps.tap(position(), square)),
    mark(square, side) {
      taps.selected = null;
      marks.tap(position(), square, side);
    },
    // The game is as it was, so there is no need to ask the host for it.
    drag: () => show(),
    draw(line, length) {
      deselect();
      taps.draw(line, length);
    },
  };
  const pen = new Pen(host, position, gestures);

  const show = () => {
    const { entries, struck, trial, finished, settings } = scene;
    const { drawing } = pen;
    const shown = drawing ? positionOf(entries.with(drawing.line.slot, Math.round(drawing.tip))) : position();
    const selection = drawing ? null : (marks.selection(shown) ?? taps.selection(shown));
    // A line that the pen has moved is no longer the one that was checked.
    const unmoved = new Set([...struck].filter((slot) => shown.lines[slot]?.length === entries[slot]));
    paint({ position: shown, drawing, selection, struck: unmoved, trial, finished, showNeeded: settings.showNeeded });
  };

  /**
   * What a key would do just now, if it is one of this board's.
   * @param {KeyboardEvent} event
   * @returns {(() => void) | undefined}
   */
  const actionFor = (event) => {
    const { key, shiftKey, repeat } = event;
    const { square } = cursor;
    const now = position();
    if (key === "?") return () => repeat || find(host.root, "[data-help=hint]").click();
    if (key === "Escape" && pen.drawing) return () => pen.cancel();
    if (key === "Escape" && (taps.selected ?? marks.selected) !== null)
      return () => {
        deselect();
        taps.deselect();
      };
    if (square === null) return undefined;
    if (key === "Enter" || key === " ") return () => repeat || gestures.tap(square);
    if (letterOf(event) === "X") return () => repeat || gestures.mark(square);
    if (key === "Backspace" || key === "Delete") return () => taps.erase(now, square);
    const line = shiftKey ? now.hubs.get(square)?.lines[ARROWS.indexOf(key)] : undefined;
    if (line && gestures.isMarking()) return () => repeat || marks.toggle(line);
    return line && (() => taps.lengthen(now, line));
  };

  return {
    paint(latest) {
      scene = latest;
      if (scene.finished) deselect();
      show();
    },

    key(event) {
      const action = actionFor(event);
      action?.();
      return Boolean(action);
    },

    trouble: () => troubleText(position(), cursor.square),

    actions: {
      notes(button) {
        if (!host.isPlaying()) return;
        isNoting = !isNoting;
        button.ariaPressed = `${isNoting}`;
        deselect();
        host.say(isNoting ? NOTES_ON : "Taps draw lines again.");
        host.repaint();
      },
    },
  };
}

/**
 * A drag asks for the same two positions many times, and its move ends on the later one.
 * @param {import("./rules.js").Clues} clues
 * @returns {(entries: readonly number[]) => Position}
 */
function cachingLatest(clues) {
  /** @type {{entries: number[], position: Position}[]} */
  let latest = [];
  return (entries) => {
    const known = latest.find((each) => each.entries.every((value, slot) => value === entries[slot]));
    const found = known ?? { entries: [...entries], position: new Position(clues, entries) };
    if (found !== latest[0]) latest = [found, ...latest.slice(0, 1)];
    return found.position;
  };
}
