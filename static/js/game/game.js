/** One game in play: its record, which follows what is stored and so what every other tab does. */

import { gameName, logOf, parse, resultOf } from "../saves/documents.js";
import { helpElsewhere } from "../saves/games.js";
import { advance, changesFor, changesToUndo, replay } from "../saves/history.js";
import { saveAsRival } from "../saves/local.js";
import * as records from "../saves/record.js";
import { finishesOf } from "../saves/results.js";
import { forgetSolutionShown, shownName, withSolutionShown } from "../saves/solution-shown.js";
import { dateOfDaily, solveOf } from "../saves/solves.js";
import { oneAtATime, store } from "../saves/store.js";
import { today } from "../saves/today.js";
import { Clock } from "./clock.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/record.js").Label & {requiredSlots?: number, set?: string}} Label */
/** @typedef {import("../saves/history.js").Move} Move */
/** @typedef {import("../saves/history.js").LogLine} LogLine */

/** @typedef {import("../saves/documents.js").Result} Result */
/** @typedef {{text: string | null, isShown: boolean, finishes: Result[], otherHelp: GameRecord["help"]}} Stored */

// An archive that is busy or stuck must not stop a board from opening. Its record is taken in when it arrives.
const ARCHIVE_TIMEOUT = 3000;

/** Sends "change" whenever there is something new to show. */
export class Game extends EventTarget {
  /** @type {"damaged" | "newer" | null} why the stored record cannot be read, and so is not written over */
  unreadable = null;
  clock = new Clock();
  #label;
  #limits;
  #requiredSlots;
  #isSolved;
  #signal;
  /** The results of this puzzle, in any context. */
  #finishes;
  #otherHelp;
  /**
   * The stored text that was last merged into the record.
   * @type {string | null}
   */
  #seen = null;

  /**
   * @param {Label} label
   * @param {number[]} limits
   * @param {(entries: readonly number[]) => boolean} isSolved
   * @param {AbortSignal} signal
   * @returns {Promise<Game | null>} null if the signal aborted meanwhile
   */
  static async open(label, limits, isSolved, signal) {
    /** @type {Promise<Stored>} */
    const late = new Promise((resolve) =>
      setTimeout(resolve, ARCHIVE_TIMEOUT, { text: null, isShown: false, finishes: [], otherHelp: [] }),
    );
    const stored = await Promise.race([load(label), late]);
    return signal.aborted ? null : new Game(label, limits, isSolved, signal, stored);
  }

  /**
   * @param {Label} label
   * @param {number[]} limits
   * @param {(entries: readonly number[]) => boolean} isSolved
   * @param {AbortSignal} signal
   * @param {Stored} stored
   */
  constructor(label, limits, isSolved, signal, { text, isShown, finishes, otherHelp }) {
    super();
    this.#label = label;
    this.#limits = limits;
    this.#requiredSlots = label.requiredSlots ?? limits.length;
    this.#isSolved = isSolved;
    this.#signal = signal;
    this.#finishes = finishes;
    this.#otherHelp = otherHelp;
    this.name = gameName(label);
    const timesSolved = finishes.filter(({ context }) => context === label.context).length;
    const isSaved = records.isRecord(parse(text ?? store.text(this.name)));
    this.record = records.newRecord(label, this.#requiredSlots, isSaved ? 0 : timesSolved);
    this.position = replay(records.padded([], limits.length), []);
    this.#mergeStored(text);
    if (isShown) this.record = withSolutionShown(this.record);
    if (records.isUnfinished(this.record) && isSolved(this.entries)) {
      this.#finish();
      this.#write();
    }
    this.save();
    this.#reload();
    store.watch((touches, { names, inArchive }) => {
      if (touches(this.name)) this.follow();
      const isOfThisPuzzle = (/** @type {string} */ name) =>
        name.startsWith(`game:${label.code}:`) && (inArchive || name !== this.name);
      if (touches("result:", "shown:") || names?.some(isOfThisPuzzle)) this.#reload();
    }, signal);
  }

  /** The earlier finish that makes this game's a repeat, if there is one. */
  get repeatOf() {
    const { finished, attempt } = this.record;
    const own = finished ? [resultOf(this.record, finished)] : [];
    const solve = solveOf(this.record, [...this.#finishes.filter((each) => each.attempt !== attempt), ...own]);
    return solve?.attempt === attempt ? undefined : solve;
  }

  /** Until the puzzle is solved, that includes the help taken at its other addresses. */
  get help() {
    const { help, finished } = this.record;
    if (finished || !this.#otherHelp.length || this.repeatOf) return help;
    return [...new Map([...this.#otherHelp, ...help].map((use) => [use.id, use])).values()];
  }

  /** @returns {readonly number[]} */
  get entries() {
    return this.position.entries;
  }

  /** The slots that a check showed to be wrong and that have not changed since. */
  get struck() {
    const { help, log, folded } = this.record;
    const slots = help.flatMap(({ line, wrong }) => {
      if (!wrong?.length) return [];
      const since = log.slice(Math.max(0, line - folded));
      const changed = new Set(since.flatMap(({ changes }) => changes.map(([slot]) => slot)));
      return wrong.filter(([slot, value]) => this.entries[slot] === value && !changed.has(slot));
    });
    return new Set(slots.map(([slot]) => slot));
  }

  /**
   * Calls `show` only when the value changes. Writing to the page at every move, even the same text, slows the move.
   * @template T
   * @param {() => T} read
   * @param {(value: T) => void} show
   */
  whenChanged(read, show) {
    /** @type {T | undefined} */
    let shown;
    this.addEventListener("change", () => {
      const value = read();
      if (value !== shown) show(value);
      shown = value;
    });
  }

  /**
   * Each action tells whether it changed anything.
   * @param {Move} move
   */
  move(move) {
    return this.#act("move", () => changesFor(this.entries, move));
  }

  undo() {
    return this.#act("undo", () => changesToUndo(this.position));
  }

  redo() {
    return this.#act("redo", () => this.position.undone.at(-1)?.changes ?? null);
  }

  /** @param {"try" | "keep" | "discard"} deed */
  trial(deed) {
    return this.#act(deed, () => {
      const { trial } = this.position;
      // Another tab may have just done the same.
      if (Boolean(trial) === (deed === "try")) return null;
      return (deed === "discard" && trial && changesFor(this.entries, [...trial.entries()])) || [];
    });
  }

  /** @param {Omit<import("../saves/record.js").Help, "id" | "line" | "at">} help */
  tookHelp(help) {
    this.follow();
    if (this.record.finished) return;
    const id = records.randomId().slice(0, 12);
    this.record.help.push({ id, line: records.lineCount(this.record), at: this.clock.now, ...help });
    this.#write();
  }

  /** A new attempt at a solved puzzle. */
  restart() {
    this.follow();
    if (!this.record.finished) return;
    this.#setRecord(records.newRecord(this.#label, this.#requiredSlots, records.roundOf(this.record) + 1));
    this.#write();
  }

  /** @param {boolean} running */
  runClock(running) {
    if (running === this.clock.running) return;
    this.clock.running = running;
    this.#noteDailyDate();
  }

  /** Takes in what another tab, or another device, has put in localStorage since this one last looked. */
  follow() {
    this.#mergeStored(store.text(this.name));
  }

  /** Saves the clock. */
  save() {
    this.follow();
    if (!this.record.finished) this.#write();
  }

  /** Only once the player has agreed: puts this board in place of a record that cannot be read. */
  replaceUnreadable() {
    this.follow();
    this.unreadable = null;
    this.#write();
    this.#reload();
  }

  /**
   * @param {LogLine["deed"]} deed
   * @param {() => LogLine["changes"] | null} findChanges asked only once the board is up to date; null does nothing
   */
  #act(deed, findChanges) {
    this.follow();
    const changes = findChanges();
    if (this.record.finished || !changes) return false;
    const line = { at: this.clock.now, deed, changes };
    // No sooner, so that opening a game changes nothing, and a page from before an upgrade can go on reading it.
    if (changes.some(([slot]) => slot >= this.record.base.length))
      this.record.base = records.padded(this.record.base, this.#limits.length);
    this.record.log.push(line);
    this.record.clock = line.at;
    this.record.sinceMove = 0;
    this.record.startedOn ??= today();
    this.#noteDailyDate();
    advance(this.position, line);
    if (this.#isSolved(this.entries)) this.#finish();
    else if (records.isTooLong(this.record))
      this.#setRecord(records.fold(this.record, Math.ceil(this.record.log.length / 2)));
    this.#write();
    return true;
  }

  /** A finish is final, so the record's history moves to a separate log. */
  #finish() {
    this.record.help = this.help;
    const log = logOf(this.record);
    // After every finish of the puzzle that is known, even if a clock was wrong: a repeat must not become the solve.
    const at = Math.max(Date.now(), ...this.#finishes.map(({ finishedAt }) => finishedAt + 1));
    const finished = { at, on: today() };
    this.#setRecord({ ...records.fold(this.record, this.record.log.length), finished });
    const { attempt, code } = this.record;
    const result = resultOf(this.record, finished);
    this.#finishes = [...this.#finishes, result];
    store.write(`result:${attempt}`, result);
    store.write(`unreported:${attempt}`, { format: 1, set: this.#label.set });
    store.write(`log:${attempt}`, log);
    forgetSolutionShown(code);
  }

  /** A daily counts for the streak if its clock ran on its own date, whenever the first move came. */
  #noteDailyDate() {
    const date = dateOfDaily(this.record.context);
    if (date && !this.record.finished && this.record.startedOn !== date && date === today())
      this.record.startedOn = date;
  }

  /** @param {GameRecord} record */
  #setRecord(record) {
    // An older record lacks the size.
    this.record = { ...record, rows: this.#label.rows, columns: this.#label.columns };
    this.position = replay(records.padded(record.base, this.#limits.length), record.log);
    this.clock.now = record.clock;
  }

  /** Does what `follow` does for the archive, which cannot be asked before each move. */
  #reload = oneAtATime(async () => {
    const { text, isShown, finishes, otherHelp } = await load(this.#label);
    if (this.#signal.aborted) return;
    this.#finishes = finishes;
    this.#otherHelp = otherHelp;
    this.#mergeStored(text);
    const helped = isShown ? withSolutionShown(this.record) : this.record;
    if (helped === this.record) return void this.dispatchEvent(new Event("change"));
    this.record = helped;
    this.#write();
  });

  /** @param {string | null} text */
  #mergeStored(text) {
    if (text === null || text === this.#seen) return;
    this.#seen = text;
    const theirs = parse(text);
    if (records.isRecord(theirs, this.#limits, this.#requiredSlots)) {
      if (!this.record.finished) this.#noteClock();
      const mine = this.record;
      // These moves were never saved, since what was stored could not be read.
      if (this.unreadable && records.isUnfinished(mine)) saveAsRival(store.owner, mine);
      this.unreadable = null;
      if (isAhead(mine, theirs)) {
        this.#setRecord(records.withTimeAndHelp(mine, theirs));
        this.#write();
      } else {
        this.#setRecord(mine.attempt === theirs.attempt ? records.withTimeAndHelp(theirs, mine) : theirs);
      }
    } else {
      this.unreadable = theirs?.format > records.FORMAT ? "newer" : "damaged";
    }
    this.dispatchEvent(new Event("change"));
  }

  #noteClock() {
    const lastMove = records.clockAtLastMove(this.record);
    this.record.clock = this.clock.now;
    this.record.sinceMove = Math.max(0, this.record.clock - lastMove);
  }

  #write() {
    if (!this.record.finished) this.#noteClock();
    if (this.clock.running) this.#noteDailyDate();
    this.record.updatedAt = Date.now();
    if (!this.unreadable) {
      // It may have gone to the archive because another tab finished it.
      if (this.#seen !== null && store.text(this.name) === null) this.#reload();
      store.write(this.name, this.record);
      this.#seen = store.text(this.name);
    }
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {Label} label
 * @returns {Promise<Stored>}
 */
async function load(label) {
  const [finishes, otherHelp] = await Promise.all([finishesOf(label.code), helpElsewhere(label)]);
  // Last, so that no move can come between this reading and its use.
  const [text, shown] = await store.loadTexts([gameName(label), shownName(label.code)]);
  return { text, isShown: shown !== null, finishes, otherHelp };
}

/**
 * Whether the stored record is a stale tab's. Tabs see each other's writes a moment late, so that can happen.
 * @param {GameRecord} mine
 * @param {GameRecord} theirs
 */
function isAhead(mine, theirs) {
  if (theirs.finished && records.roundOf(theirs) < records.roundOf(mine)) return true;
  if (theirs.finished || records.roundOf(theirs) > records.roundOf(mine)) return false;
  if (mine.finished) return true;
  return records.lineCount(mine) > records.lineCount(theirs) && records.continues(mine, theirs);
}
