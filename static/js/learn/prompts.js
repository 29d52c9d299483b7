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
 * It never goes back, and passes over whatever the player has done ahead of it.
 * @param {(string | undefined)[]} untils
 * @param {number} from
 * @param {readonly number[]} entries
 */
export const promptFor = (untils, from, entries) =>
  untils.findIndex((until, index) => index >= from && !isDone(until, entries));
