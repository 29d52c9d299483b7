/** A drill: the kind's own board, with nothing saved. The server judges the step. */

import { embedded, find } from "../lib/dom.js";
import { say, visit } from "../lib/page.js";
import { messageOf, request } from "../lib/request.js";
import { replay } from "../saves/history.js";
import { settings } from "../saves/settings.js";
import { mountExercise } from "./exercise.js";

/** Only the first answer to a drill is scored. The score lasts while one drill is swapped for the next. */
const score = { right: 0, answered: 0 };

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  /** @type {import("../game/kind.js").BoardData} */
  const data = embedded("board-data");
  /** @type {{entries: number[], look: number[], byNotes: boolean}} */
  const { entries: given, look, byNotes } = embedded("drill-start");
  /** @type {import("../game/kind.js").KindScript} */
  const kind = await import(`../kinds/${data.kind}/board.js`);
  if (signal.aborted) return;

  const position = replay(given, []);
  /** @type {Set<number>} */
  let struck = new Set();
  let isScored = false;

  const scene = () => ({ entries: position.entries, struck, trial: given, finished: false, settings: settings() });
  const showScore = () => {
    find(root, ".score").textContent = score.answered ? `${score.right} of ${score.answered} right` : "";
  };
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
    const query = `entries=${given.join(".")}&answer=${answer.join(".")}`;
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
      if (!isScored) {
        score.answered += 1;
        score.right += Number(verdict.outcome === "right");
        isScored = true;
      }
      showScore();
      host.repaint();
    },
    nextDrill: () => visit(root.dataset.next ?? "", "replace"),
    next() {
      // An answer copied from the reason is not scored.
      isScored = true;
      panel.turn(1);
    },
  };

  for (const square of look) host.cursor.cells[square].dataset.look = "";
  showScore();
  begin(actions);
}
