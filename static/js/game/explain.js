/** Explain, in three stages: where to look, why, and Apply. */

import { embedded } from "../lib/dom.js";
import { lineCount } from "../saves/record.js";
import { askAboutBoard, hintsLeft } from "./help.js";
import { Panel } from "./panel.js";

/** @returns {{technique: string, move: import("../saves/history.js").Move}} */
const explainedStep = () => embedded("explained-step");

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function offerExplain(play) {
  const { root, game } = play;
  const panel = new Panel(play, (frame) => askAboutBoard(play, `explain/${frame}`));
  game.addEventListener("change", () => panel.closeIfStale());

  /**
   * Looking again at the same board costs nothing more.
   * @param {string} name
   */
  const hasHad = (name) => game.record.help.some((help) => help.name === name && help.line === lineCount(game.record));

  return {
    ...panel.actions,

    async explain(button) {
      if (button.ariaBusy || !play.isPlaying()) return;
      if (panel.isOpen) return panel.goOn();
      button.ariaBusy = "true";
      const reply = await askAboutBoard(play, "explain");
      button.ariaBusy = null;
      if (reply === null) return;
      panel.open(reply);
      if (hasHad("explanation")) root.querySelector("[data-cost]")?.remove();
      if (!hasHad("nudge")) game.tookHelp({ name: "nudge" });
    },

    why() {
      if (!hasHad("explanation")) {
        if (!hintsLeft(play)) return play.say("The reason costs a hint, and there are no hints left for this board.");
        game.tookHelp({ name: "explanation", spent: true, technique: explainedStep().technique });
      }
      // Taking help catches up with other tabs, whose move would have closed the panel.
      if (panel.isOpen) panel.turn(1);
    },

    apply: () => play.move(explainedStep().move, "Applied. Undo takes it back."),
  };
}
