/** Which prompt of a first puzzle a board has come to. */

/**
 * The slots and values of which any one ends a prompt.
 * @param {string | undefined} until such as "6=1 | 6=4"; the last prompt has none, and stands to the end
 */
const goalsOf = (until) => until?.split("|").map((goal) => goal.split("=").map(Number)) ?? [];

/** @type {(until: string | undefined, entries: readonly number[]) => boolean} */
const isDone = (until, entries) => goalsOf(until).some(([slot, value]) => entries[slot] === value);

/** @type {(until: string | undefined, move: import("../saves/history.js").Move) => boolean} */
export const isAskedFor = (until, move) =>
  goalsOf(until).some(([slot, value]) => move.some((change) => change[0] === slot && change[1] === value));

/**
 * It passes over whatever the player has done ahead of it, and goes back to a step that they have undone.
 * @param {{until?: string, once?: string}[]} prompts
 * @param {number} furthest the latest prompt that has been shown
 * @param {readonly number[]} entries
 */
export const promptFor = (prompts, furthest, entries) =>
  prompts.findIndex(({ until, once }, index) => (once === undefined || index >= furthest) && !isDone(until, entries));
