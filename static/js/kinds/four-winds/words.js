/** @typedef {import("./rules.js").Position} Position */
/** @typedef {import("./rules.js").Line} Line */
/** @typedef {import("./rules.js").Hub} Hub */

export const HEADINGS = ["up", "to the right", "down", "to the left"];
// Where a number stands, seen from a square on its line.
const SIDES = ["below", "on the left", "above", "on the right"];

const TROUBLES = {
  crossing: "lines cross here",
  overspent: "covers too many",
  hemmed: "has too little room",
  unreached: "no number reaches it",
};

/** @param {number} count */
export const squares = (count) => `${count} square${count === 1 ? "" : "s"}`;

/** @type {(position: Position, square: number) => string} */
export const place = ({ columns }, square) =>
  `row ${Math.floor(square / columns) + 1}, column ${(square % columns) + 1}`;

/** @param {Line} line */
const numberOnSide = ({ hub, wind }) => `the ${hub.count} ${SIDES[wind]}`;

/**
 * @param {Line} line as it was
 * @param {number} length
 */
export function lineText({ hub, wind, length: before }, length) {
  const unspent = hub.unspent + before - length;
  const drawn = length ? `covers ${squares(length)}` : "has no line";
  const state = unspent ? `needs ${unspent} more` : "is complete";
  return `The ${hub.count} ${drawn} ${HEADINGS[wind]}, and ${state}.`;
}

/** @param {Line} line */
export const tooLongText = ({ hub, wind }) => `The line ${HEADINGS[wind]} from the ${hub.count} is too long.`;

/** @param {Line} line as it was */
export function markText({ hub, wind, length, isClosed }) {
  if (isClosed) return `The ${hub.count} is open again ${HEADINGS[wind]}.`;
  if (!length) return `Closed: the ${hub.count} has no line ${HEADINGS[wind]}.`;
  return `Closed: the ${hub.count} goes no further ${HEADINGS[wind]}.`;
}

/** @type {(position: Position, hub: Hub, struck: Set<number>) => string} */
export function selectedText(position, hub, struck) {
  const { count, unspent, square } = hub;
  const tooLong = hub.lines.filter(({ slot }) => struck.has(slot));
  if (tooLong.length) return tooLong.map(tooLongText).join(" ");
  const violation = position.violations.find(({ squares }) => squares[0] === square);
  if (violation) return violationText(position, violation);
  if (!unspent) return `The ${count} is complete.`;
  return `The ${count} has ${squares(unspent)} to cover. Choose one that it reaches.`;
}

/** @param {Line[]} lines */
export const whichText = (lines) =>
  `Which number: ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(lines.map(numberOnSide))}?`;

/**
 * @param {Position} position
 * @param {number | null} near the square last touched, whose number's trouble comes first
 */
export function troubleText(position, near) {
  const { violations } = position;
  const touched = position.covering.get(near ?? -1)?.hub.square ?? near;
  const first = violations.find(({ squares }) => squares[0] === touched) ?? violations[0];
  return first ? violationText(position, first) : "";
}

/** @type {(position: Position, violation: import("../../game/kind.js").Violation) => string} */
function violationText(position, { code, squares: [square] }) {
  const where = place(position, square);
  const hub = position.hubs.get(square);
  if (code === "crossing") return `Two lines cross in ${where}.`;
  if (!hub) return `No number reaches ${where} any more.`;
  if (code === "overspent") return `The ${hub.count} in ${where} covers ${squares(-hub.unspent)} too many.`;
  const room = position.room(hub) ? `only ${position.room(hub)}` : "none";
  return `The ${hub.count} in ${where} needs ${hub.unspent} more, but has room for ${room}.`;
}

/**
 * What a screen reader says for a square.
 * @param {import("./paint.js").View} view
 * @param {number} square
 * @param {string[]} states
 */
export function squareName(view, square, states) {
  const { position } = view;
  const [hub, line] = [position.hubs.get(square), position.covering.get(square)];
  const parts = [
    place(position, square).replace("row", "Row"),
    ...(hub ? numberParts(view, hub) : line ? coveredParts(view, line, square) : ["empty"]),
    states.includes("tentative") && "tentative",
    states.includes("selected") && "selected",
    states.includes("reached") && "within reach",
    ...Object.entries(TROUBLES).map(([code, words]) => states.includes(code) && words),
  ];
  return parts.filter(Boolean).join(", ");
}

/** @type {(view: import("./paint.js").View, line: Line) => string | false} */
function closedWord({ trial, finished }, { isClosed, markSlot, length }) {
  return isClosed && !finished && (trial && trial[markSlot] !== length + 1 ? "tentatively closed" : "closed");
}

/** @type {(view: import("./paint.js").View, hub: Hub) => (string | false)[]} */
function numberParts(view, { count, unspent, lines }) {
  const lineParts = lines.flatMap((line) => {
    const [heading, closed] = [HEADINGS[line.wind], closedWord(view, line)];
    if (!line.length) return [closed && `${closed} ${heading}`];
    return [`${line.length} ${heading}`, view.struck.has(line.slot) && "too long", closed && `end ${closed}`];
  });
  return [`number ${count}`, ...lineParts, unspent === 0 && "complete", unspent > 0 && `${unspent} to cover`];
}

/** @type {(view: import("./paint.js").View, line: Line, square: number) => (string | false)[]} */
function coveredParts(view, line, square) {
  const end = line.ray[line.length - 1] === square ? ["end of line", closedWord(view, line)] : [];
  return [`covered by ${numberOnSide(line)}`, ...end, view.struck.has(line.slot) && "line too long"];
}
