/** Undoes moves as far as the latest board that holds no mistake, so that Redo can go forward again. */

import { messageOf, request } from "../lib/request.js";
import { counted } from "../lib/words.js";
import { lineCount } from "../saves/record.js";

/**
 * @param {import("./play.js").Play} play
 * @returns {import("./controls.js").Actions}
 */
export function offerRewind(play) {
  const { game, data, signal, say } = play;
  let waiting = false;

  /** @param {number | null} moves */
  const goBack = (moves) => {
    if (game.entries.some(Boolean)) game.tookHelp({ name: "rewind" });
    if (moves === null) return say("Your first mistake is older than the moves that Undo remembers.");
    if (moves === 0) return say("There is no mistake on your board.");
    for (let undone = 0; undone < moves; undone++) game.undo();
    say(`Back ${counted(moves, "move", "moves")}, to just before your first mistake. Redo goes forward.`);
  };

  return {
    async rewind() {
      if (waiting || !play.isPlaying()) return;
      waiting = true;
      const lines = lineCount(game.record);
      try {
        const moves = await movesSinceRight(data.code, game.position);
        if (signal.aborted || !play.isPlaying()) return;
        if (lines === lineCount(game.record)) goBack(moves);
        else say("The board changed meanwhile, so nothing was rewound.");
      } catch (error) {
        say(messageOf(error));
      } finally {
        waiting = false;
      }
    },
  };
}

/**
 * A board that still holds a known mistake needs no asking about, so two requests are usually enough.
 * @param {string} code
 * @param {import("../saves/history.js").Position} position
 * @returns {Promise<number | null>} null if no board in the history is right
 */
async function movesSinceRight(code, position) {
  const board = [...position.entries];
  const done = [...position.done];
  const total = done.length;
  /** @type {import("../saves/history.js").Move} */
  const known = [];
  for (;;) {
    /** @type {{wrong: number[]}} */
    const { wrong } = JSON.parse((await request(`/p/${code}/mistakes/?entries=${board.join(".")}`)).text);
    if (!wrong.length) return total - done.length;
    for (const slot of wrong) known.push([slot, board[slot]]);
    while (known.some(([slot, value]) => board[slot] === value)) {
      const changes = done.pop();
      if (!changes) return null;
      for (const [slot, before] of changes) board[slot] = before;
    }
  }
}
