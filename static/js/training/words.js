/** What Train says about a round. */

/** @typedef {import("./dealing.js").Item} Item */

export const OUTCOMES = { right: "Right", missed: "Missed", skipped: "Skipped" };

/**
 * @param {Item[]} items
 * @returns {{heading: string, words: string, button: string}}
 */
export function wordsFor(items) {
  const count = (/** @type {Item["outcome"]} */ outcome) => items.filter((item) => item.outcome === outcome).length;
  const [right, missed, left] = [count("right"), count("missed"), count(undefined)];
  if (left === items.length) return { heading: "Today’s training", words: introduction(items), button: "Start" };
  if (left) {
    const heading = `${items.length - left} of ${items.length} done`;
    return { heading, words: "Your place is saved in this browser. Carry on whenever you like.", button: "Continue" };
  }
  const heading = right ? `${right} of ${items.length} right` : "Round finished";
  return { heading, words: summary(right, missed, items.length), button: "Train again" };
}

/** @param {Item[]} items */
function introduction(items) {
  if (items.every(({ origin }) => origin === "new"))
    return "Here are five positions. Find one move in each. There is no clock, and Explain can help.";
  return "Here are five positions, picked from what you have played. Find one move in each. There is no clock.";
}

/** @type {(right: number, missed: number, length: number) => string} */
function summary(right, missed, length) {
  if (right === length) return "You found every move. Well done! Now try those techniques in a whole puzzle.";
  if (missed === 1)
    return `${right ? "Good work. " : ""}The one that you missed will come back on another day, for a fresh try.`;
  if (missed)
    return "Hard ones teach you the most. Those that you missed will come back on another day, for a fresh try.";
  if (right) return "Good work. You were right every time that you answered.";
  return "Skipping costs you nothing. A lesson or a puzzle may suit you better today.";
}
