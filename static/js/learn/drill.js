/** A drill: the kind's own board, with no saved game. The server judges the step. */

import { embedded } from "../lib/dom.js";
import { say } from "../lib/page.js";
import { messageOf, request } from "../lib/request.js";
import { replay } from "../saves/history.js";
import { settings } from "../saves/settings.js";
import { mountExercise } from "./exercise.js";
import { onwardFrom } from "./onward.js";

/** @typedef {import("../saves/documents.js").DrillPosition} DrillPosition */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  /** @type {import("../game/kind.js").BoardData} */
  const data = embedded("board-data");
  /** @type {{entries: number[], look: number[], byNotes: boolean, position: DrillPosition}} */
  const { entries: given, look, byNotes, position: drilled } = embedded("drill-start");
  /** @type {import("../game/kind.js").KindScript} */
  const kind = await import(`../kinds/${data.kind}/board.js`);
  if (signal.aborted) return;

  const position = replay(given, []);
  /** @type {Set<number>} */
  let struck = new Set();
  const onward = onwardFrom(root, signal, { kind: data.kind, technique: drilled.technique, position: drilled });
  let isAnswered = false;
  /** @param {boolean} isRight */
  const answerOnce = (isRight) => {
    if (!isAnswered) onward.answer(isRight);
    isAnswered = true;
  };

  const scene = () => ({ entries: position.entries, struck, trial: given, finished: false, settings: settings() });
  const { host, panel, board, begin } = mountExercise(root, signal, {
    data,
    kind,
    position,
    scene,
    isPlaying: () => true,
    onMove({ changes }, words) {
      for (const [slot] of changes) struck.delete(slot);
      say(board.trouble(scene()) || words);
    },
  });

  /**
   * @param {readonly number[]} answer
   * @returns {Promise<{outcome: string, wrong: number[]} | null>} null if there is no verdict on the board as it stands
   */
  const showVerdict = async (answer) => {
    const asked = position.entries.join();
    const query = new URLSearchParams(location.search);
    query.set("answer", answer.join("."));
    const reply = await request(`${location.pathname}verdict/?${query}`).catch((error) => say(messageOf(error)));
    if (!reply || signal.aborted || asked !== position.entries.join()) return null;
    panel.open(reply.text);
    return embedded("verdict");
  };

  /** @type {import("../game/controls.js").Actions} */
  const actions = {
    explain: () => (panel.isOpen ? panel.goOn() : showVerdict(given)),
    async check() {
      const verdict = await showVerdict(position.entries);
      if (!verdict) return;
      if (verdict.outcome === "none") {
        panel.close();
        if (position.entries.join() === given.join()) return say("Make your move on the board first.");
        if (byNotes) return say("Nothing is ruled out yet. Strike a note, and leave the others in its square.");
        return say("Notes are not answers. Make the move itself.");
      }
      struck = new Set(verdict.wrong);
      // A true move that is not the step is no mistake, so the player may still find it.
      if (verdict.outcome !== "other") answerOnce(verdict.outcome === "right");
      host.repaint();
    },
    nextDrill: onward.goOn,
    next() {
      // Being shown the reason is a miss, so the position comes back.
      answerOnce(false);
      panel.turn(1);
    },
  };

  for (const square of look) host.cursor.cells[square].dataset.look = "";
  begin(actions);
}
