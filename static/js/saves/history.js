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
 * What one press of Undo or Redo does. Keep is a step too, though it changes no entry.
 * @typedef {object} Step
 * @property {Change[]} changes
 * @property {number[] | null} trial the one that taking this step returns to
 * @property {boolean} endsTrial
 */

/**
 * @typedef {object} Position
 * @property {number[]} entries
 * @property {Step[]} done what Undo can take back, latest last
 * @property {Step[]} undone what Redo can bring back, next last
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
  const { entries, done, undone, trial } = position;
  for (const [slot, , after] of changes) entries[slot] = after;
  if (deed === "try") {
    position.trial = [...entries];
  } else if (deed === "undo") {
    const step = takeStep(done, changes);
    undone.push({ changes: reversed(changes), trial, endsTrial: step?.endsTrial ?? false });
    position.trial = step?.trial ?? null;
  } else {
    const redone = deed === "redo" ? takeStep(undone, changes) : undefined;
    const endsTrial = redone?.endsTrial ?? ["keep", "discard"].includes(deed);
    if (deed !== "redo") position.undone = [];
    done.push({ changes, trial, endsTrial });
    position.trial = endsTrial ? null : (trial ?? redone?.trial ?? null);
  }
}

/**
 * In older logs an undo passes over Keep, to the move before it.
 * @param {Step[]} steps
 * @param {Change[]} changes what the undo or redo changed
 */
function takeStep(steps, changes) {
  while (changes.length && steps.at(-1)?.changes.length === 0) steps.pop();
  return steps.pop();
}

/** @type {(changes: Change[]) => Change[]} */
const reversed = (changes) => changes.map(([slot, before, after]) => [slot, after, before]);

/**
 * @param {Position} position
 * @returns {Change[] | null} null if there is nothing to undo
 */
export function changesToUndo({ done }) {
  const step = done.at(-1);
  return step ? reversed(step.changes) : null;
}

/** @param {Step[]} steps */
export const moveCount = (steps) => steps.filter(({ changes }) => changes.length).length;

/**
 * @param {readonly number[]} entries
 * @param {Move} move
 * @returns {Change[] | null} null if the move changes nothing
 */
export function changesFor(entries, move) {
  const changed = [...new Map(move)].filter(([slot, value]) => entries[slot] !== value);
  return changed.length ? changed.map(([slot, value]) => [slot, entries[slot], value]) : null;
}

/** @type {(entries: readonly number[], move: Move) => number[]} */
export function entriesAfter(entries, move) {
  const after = [...entries];
  for (const [slot, value] of move) after[slot] = value;
  return after;
}
