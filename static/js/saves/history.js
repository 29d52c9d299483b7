/** A game's log, and the position that it leads to. */

/** @typedef {[slot: number, before: number, after: number]} Change */
/** @typedef {[slot: number, value: number][]} Move */

export const DEEDS = /** @type {const} */ (["move", "undo", "redo", "try", "keep", "discard"]);

/**
 * Every line carries its changes, an undo too, so the entries can be worked out without knowing the deeds.
 * @typedef {object} LogLine
 * @property {number} at the clock, in milliseconds
 * @property {typeof DEEDS[number]} deed
 * @property {Change[]} changes
 */

/**
 * @typedef {object} Position
 * @property {number[]} entries
 * @property {Change[][]} done what Undo can take back, latest last
 * @property {Change[][]} undone what Redo can bring back, next last
 * @property {number[] | null} trial the entries when "Try it" was pressed
 */

/**
 * @param {number[]} base
 * @param {LogLine[]} log
 * @returns {Position}
 */
export function replay(base, log) {
  /** @type {Position} */
  const position = { entries: [...base], done: [], undone: [], trial: null };
  for (const line of log) advance(position, line);
  return position;
}

/**
 * @param {Position} position
 * @param {LogLine} line
 */
export function advance(position, { deed, changes }) {
  for (const [slot, , after] of changes) position.entries[slot] = after;
  if (deed === "undo") {
    position.done.pop();
    position.undone.push(reversed(changes));
  } else if (deed === "redo") {
    position.undone.pop();
    position.done.push(changes);
  } else if (changes.length) {
    position.undone = [];
    position.done.push(changes);
  }
  if (deed === "try") position.trial = [...position.entries];
  if (deed === "keep" || deed === "discard") position.trial = null;
}

/**
 * @param {Change[]} changes
 * @returns {Change[]}
 */
export function reversed(changes) {
  return changes.map(([slot, before, after]) => [slot, after, before]);
}

/**
 * @param {readonly number[]} entries
 * @param {Move} move
 * @returns {Change[]}
 */
export function changesFor(entries, move) {
  const changed = [...new Map(move)].filter(([slot, value]) => entries[slot] !== value);
  return changed.map(([slot, value]) => [slot, entries[slot], value]);
}
