/** Explain, in three stages: where to look, why, and Apply. */

import { embedded } from "../lib/dom.js";
import { loadHtmx } from "../lib/load-htmx.js";
import { messageOf, request } from "../lib/request.js";
import { lineCount } from "../saves/record.js";
import { Panel } from "./panel.js";

/** @returns {{technique: string, move: import("../saves/history.js").Move}} */
const explainedStep = () => embedded("explained-step");

/**
 * Asks about the board as it stands, and again if the player has moved meanwhile.
 * @param {import("./kind.js").BoardHost} host
 * @param {string} code
 * @param {number} [frame] for the part of a long explanation that holds it
 * @returns {Promise<string | null>} null if there is no answer to use; the status line then says why
 */
export async function fetchExplanation(host, code, frame) {
  const isWanted = () => host.isPlaying() && !host.signal.aborted;
  const path = frame === undefined ? `/p/${code}/explain/` : `/p/${code}/explain/${frame}/`;
  try {
    while (isWanted()) {
      const entries = host.entries().join(".");
      const reply = await request(`${path}?entries=${entries}${host.root.dataset.explainQuery ?? ""}`);
      await loadHtmx();
      if (entries === host.entries().join(".") && isWanted()) return reply.text;
    }
  } catch (error) {
    host.say(messageOf(error));
  }
  return null;
}

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function offerExplain(play) {
  const { game } = play;
  const panel = new Panel(play, (frame) => fetchExplanation(play, play.data.code, frame));
  game.addEventListener("change", () => panel.closeIfStale());

  /**
   * Looking again at the same board counts once.
   * @param {string} name
   */
  const hasHad = (name) => game.record.help.some((help) => help.name === name && help.line === lineCount(game.record));

  return {
    ...panel.actions,

    async explain(button) {
      if (button.ariaBusy || !play.isPlaying()) return;
      if (panel.isOpen) return panel.goOn();
      button.ariaBusy = "true";
      const reply = await fetchExplanation(play, play.data.code);
      button.ariaBusy = null;
      if (reply === null) return;
      panel.open(reply);
      if (!hasHad("nudge")) game.tookHelp({ name: "nudge" });
    },

    why() {
      if (!hasHad("explanation")) game.tookHelp({ name: "explanation", technique: explainedStep().technique });
      // Taking help catches up with other tabs, whose move would have closed the panel.
      if (panel.isOpen) panel.turn(1);
    },

    apply: () => play.move(explainedStep().move, "Applied. Undo takes it back."),
  };
}
