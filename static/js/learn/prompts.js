/** Which prompt of a first puzzle a board has come to. */

/**
 * @param {string | undefined} until such as "6=1 | 6=4"; the last prompt has none, and stands to the end
 * @param {readonly number[]} entries
 */
function isDone(until, entries) {
  const holds = (/** @type {string} */ goal) => {
    const [slot, value] = goal.split("=").map(Number);
    return entries[slot] === value;
  };
  return until?.split("|").some(holds) ?? false;
}

/**
 * It passes over whatever the player has done ahead of it, and goes back to a step that they have undone.
 * @param {{until?: string, once?: string}[]} prompts
 * @param {number} furthest the latest prompt that has been shown
 * @param {readonly number[]} entries
 */
export const promptFor = (prompts, furthest, entries) =>
  prompts.findIndex(({ until, once }, index) => (once === undefined || index >= furthest) && !isDone(until, entries));
