/** Merges two records of one game. */

import { continues, isBegun, roundOf, withTimeAndHelp } from "../saves/record.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */

/**
 * @param {GameRecord} mine
 * @param {GameRecord} theirs wins a tie, so that devices settle on the server's record
 * @param {(attempt: string) => boolean} hasResult
 * @param {boolean} isBroughtIn whether theirs is the guest's or a file's, which must alter no result's help
 * @returns {GameRecord | null} null if each holds moves that the other lacks, so that the player must choose
 */
export function reconcile(mine, theirs, hasResult, isBroughtIn) {
  if (roundOf(mine) < roundOf(theirs)) return acrossRounds(mine, theirs, hasResult);
  if (roundOf(mine) > roundOf(theirs)) return acrossRounds(theirs, mine, hasResult);
  if (mine.finished || theirs.finished) {
    const isMineFirst = (mine.finished?.at ?? Infinity) < (theirs.finished?.at ?? Infinity);
    const [winner, other] = isMineFirst ? [mine, theirs] : [theirs, mine];
    return isBroughtIn && mine.attempt !== theirs.attempt ? winner : prefer(winner, other);
  }
  if (continues(theirs, mine)) return prefer(theirs, mine);
  return continues(mine, theirs) ? prefer(mine, theirs) : null;
}

/**
 * @param {GameRecord} earlier
 * @param {GameRecord} replay
 * @param {(attempt: string) => boolean} hasResult
 */
function acrossRounds(earlier, replay, hasResult) {
  if (earlier.finished || hasResult(earlier.attempt) || !isBegun(earlier) || replay.finished) return replay;
  return isBegun(replay) ? null : earlier;
}

/**
 * `winner`, with the other's time and help, unless those belong to another solve.
 * @param {GameRecord} winner
 * @param {GameRecord} other
 */
export function prefer(winner, other) {
  const anotherSolve =
    roundOf(winner) !== roundOf(other) || other.finished || (winner.finished && winner.finished.at < other.createdAt);
  return winner.attempt !== other.attempt && anotherSolve ? winner : withTimeAndHelp(winner, other);
}
