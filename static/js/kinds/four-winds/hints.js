/** Check and the hint. Only a line that is longer than the solution's is a mistake, and never a mark. */

import { drawn, Position } from "./rules.js";
import { HEADINGS, place, squares } from "./words.js";

/** @typedef {import("./rules.js").Line} Line */
/** @typedef {import("../../game/kind.js").Help} Help */

/** @type {import("../../game/kind.js").KindScript["isMistake"]} */
export const isMistake = (_clues, solution, [slot, , length]) => slot < solution.length / 2 && length > solution[slot];

/** @type {(position: Position, line: Line) => string} */
const numberOf = (position, { hub }) => `${hub.count} in ${place(position, hub.square)}`;

/** @type {Help} */
function check(clues, solution, entries) {
  const position = new Position(clues, entries);
  const lines = position.lines.filter(({ slot, length }) => length > solution[slot]);
  const wrong = lines.map(({ slot }) => slot);
  if (!position.lines.some(({ length }) => length)) return { text: "There are no lines to check yet." };
  if (!lines.length) return { text: "No line is too long." };
  const names = lines.map((line) => `${HEADINGS[line.wind]} from the ${numberOf(position, line)}`);
  if (lines.length === 1) return { text: `The line ${names[0]} is too long.`, wrong };
  if (lines.length === 2) return { text: `2 lines are too long: ${names.join("; ")}.`, wrong };
  return { text: `${lines.length} lines are too long. Each is marked on the board.`, wrong };
}

/**
 * Corrects one wrong line if there is any, and otherwise completes one.
 * @type {Help}
 */
function hint(clues, solution, entries, selected) {
  const position = new Position(clues, entries);
  const wrong = position.lines.filter(({ slot, length }) => length > solution[slot]);
  const lines = wrong.length ? wrong : unfinishedLines(position, solution);
  if (!lines.length) return { text: "Every line is already in place." };
  const line = lines.find(({ hub }) => hub.square === selected) ?? lines[0];
  const [length, number, heading] = [solution[line.slot], numberOf(position, line), HEADINGS[line.wind]];
  let text = `The ${number} covers ${squares(length)} ${heading}.`;
  if (wrong.length && length) text = `Corrected: the ${number} covers only ${squares(length)} ${heading}.`;
  if (wrong.length && !length) text = `Corrected: the ${number} has no line ${heading}.`;
  return { text, move: drawn(line, length), square: line.hub.square };
}

/**
 * Those that the player could work out next come first, and of these the ones with most to add.
 * @type {(position: Position, solution: number[]) => Line[]}
 */
function unfinishedLines(position, solution) {
  const forced = new Set(forcedLines(position));
  const missing = (/** @type {Line} */ { slot, length }) => solution[slot] - length;
  const unfinished = position.lines.filter((line) => missing(line) > 0);
  return unfinished.sort((one, other) => +forced.has(other) - +forced.has(one) || missing(other) - missing(one));
}

/**
 * Each that alone reaches some square, or failing those, each that must take what its number's other lines cannot.
 * @param {Position} position
 */
function forcedLines(position) {
  const soleReachers = position.bare.map((square) => position.reachers(square)).filter((lines) => lines.length === 1);
  if (soleReachers.length) return soleReachers.flat();
  return position.lines.filter((line) => {
    const others = line.hub.lines.filter((other) => other !== line);
    return others.flatMap((other) => position.reach(other)).length < line.hub.unspent;
  });
}

export const helps = { check, hint };
