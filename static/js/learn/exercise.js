/** What a drill and a first puzzle share: the kind's own board with Undo and a panel, and no saved game. */

import { listen } from "../game/controls.js";
import { Cursor } from "../game/cursor.js";
import { Panel } from "../game/panel.js";
import { showBoard } from "../game/show-board.js";
import { find } from "../lib/dom.js";
import { say } from "../lib/page.js";
import { advance, changesFor, changesToUndo } from "../saves/history.js";

/** @typedef {import("../saves/history.js").LogLine} LogLine */

/**
 * @typedef {object} Exercise
 * @property {import("../game/kind.js").BoardData} data
 * @property {import("../game/kind.js").KindScript} kind
 * @property {ReturnType<typeof import("../saves/history.js").replay>} position
 * @property {() => boolean} isPlaying
 * @property {() => import("../game/kind.js").Scene} scene
 * @property {(line: LogLine, words: string) => void} onMove after a move or an undo, before it is painted
 * @property {(frame: number) => Promise<string | null>} [fetchFrame] for the panel
 */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {Exercise} exercise
 */
export function mountExercise(root, signal, { data, kind, position, isPlaying, scene, onMove, fetchFrame }) {
  const repaint = () => {
    board.paint(scene());
    find(root, "[data-action=undo]").ariaDisabled = `${!position.done.length}`;
  };

  /**
   * @param {"move" | "undo"} deed
   * @param {LogLine["changes"] | null} changes
   * @param {string} words
   */
  const act = (deed, changes, words) => {
    if (!changes || !isPlaying()) return;
    const line = { at: 0, deed, changes };
    advance(position, line);
    panel.close();
    onMove(line, words);
    repaint();
  };

  /** @type {import("../game/kind.js").BoardHost} */
  const host = {
    root,
    signal,
    cursor: new Cursor(find(root, "[role=grid]"), data.columns, signal, repaint),
    entries: () => position.entries,
    move: (move, words) => act("move", changesFor(position.entries, move), words),
    isPlaying,
    repaint,
    say,
  };
  const panel = new Panel(host, fetchFrame);
  const board = kind.mount(data.clues, host);
  const undo = () => act("undo", changesToUndo(position), "Undone.");

  /** @param {import("../game/controls.js").Actions} own the page's actions */
  const begin = (own) => {
    const actions = { undo, ...panel.actions, ...board.actions, ...own };
    listen(root, signal, actions, (event) => isPlaying() && (board.key(event) || host.cursor.key(event)));
    showBoard(root, data);
    repaint();
    root.focus({ preventScroll: true });
  };
  return { host, panel, board, undo, begin };
}
