/** Undoes moves as far as the latest board that holds no mistake, so that Redo can go forward again. */

import { counted } from "../lib/words.js";
import { moveCount } from "../saves/history.js";

/** @typedef {import("../saves/history.js").Change} Change */

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function offerRewind({ game, data, kind, isPlaying, say }) {
  return {
    rewind() {
      game.follow();
      if (!isPlaying()) return;
      if (game.entries.some(Boolean)) game.tookHelp({ name: "rewind" });
      const steps = stepsSinceRight(game.position, (change, was) =>
        kind.isMistake(data.clues, data.solution, change, was),
      );
      if (!steps) return say("Your first mistake is older than the moves that Undo remembers.");
      if (!steps.length) return say("There is no mistake to go back to.");
      for (const _ of steps) game.undo();
      say(`Back ${counted(moveCount(steps), "move", "moves")}, to just before your first mistake. Redo goes forward.`);
    },
  };
}

/**
 * @param {import("../saves/history.js").Position} position
 * @param {(change: Change, wasMistake: boolean) => boolean} isMistake
 * @returns {import("../saves/history.js").Step[] | null} null if no board in the history is right
 */
function stepsSinceRight({ entries, done }, isMistake) {
  const oldest = [...entries];
  for (const { changes } of done.toReversed()) for (const [slot, before] of changes) oldest[slot] = before;
  const wrong = new Set([...oldest.keys()].filter((slot) => isMistake([slot, 0, oldest[slot]], false)));
  let right = wrong.size ? null : 0;
  for (const [index, { changes }] of done.entries()) {
    for (const change of changes) {
      if (isMistake(change, wrong.has(change[0]))) wrong.add(change[0]);
      else wrong.delete(change[0]);
    }
    if (!wrong.size) right = index + 1;
  }
  return right === null ? null : done.slice(right);
}
