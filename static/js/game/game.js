/** One game in play: its record, kept in step with storage and so with every other tab. */

import { gameName, savedGame } from "../saves/games.js";
import { advance, changesFor, replay, reversed } from "../saves/history.js";
import * as records from "../saves/record.js";
import { keepResult, timesSolved } from "../saves/results.js";
import { store } from "../saves/store.js";
import { today } from "../time.js";
import { Clock } from "./clock.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/history.js").Move} Move */
/** @typedef {import("../saves/history.js").LogLine} LogLine */

/** Sends "change" whenever there is something new to show. */
export class Game extends EventTarget {
  /** @type {"saved" | "refused" | "damaged" | "newer"} */
  saving = "saved";
  clock = new Clock();
  #label;
  #limits;
  #isSolved;
  /**
   * The stored text that the record already takes in.
   * @type {string | null}
   */
  #seen = null;

  /**
   * @param {import("../saves/record.js").Label} label
   * @param {number[]} limits
   * @param {(entries: readonly number[]) => boolean} isSolved
   * @param {AbortSignal} signal
   */
  constructor(label, limits, isSolved, signal) {
    super();
    this.#label = label;
    this.#limits = limits;
    this.#isSolved = isSolved;
    this.name = gameName(label);
    this.record = records.newRecord(label, limits.length, savedGame(label) ? 0 : timesSolved(label));
    this.position = replay(this.record.base, []);
    this.save();
    store.watch((name) => (name === null || name === this.name) && this.#follow(), signal);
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
   * For what few moves change. Writing to the page at every move, even the same thing, takes from the frame.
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
    return this.#act("undo", () => reversed(this.position.done.at(-1) ?? []));
  }

  redo() {
    return this.#act("redo", () => this.position.undone.at(-1) ?? []);
  }

  /** @param {"try" | "keep" | "discard"} deed */
  trial(deed) {
    const back = () => changesFor(this.entries, [...(this.position.trial ?? []).entries()]);
    return this.#act(deed, () => (deed === "discard" ? back() : []), true);
  }

  /** @param {Omit<import("../saves/record.js").Help, "id" | "line">} help */
  tookHelp(help) {
    this.#follow();
    if (this.record.finished) return;
    this.record.help.push({ id: records.randomId().slice(0, 12), line: records.lineCount(this.record), ...help });
    this.#write();
  }

  /** A new attempt at a solved puzzle. */
  restart() {
    this.#follow();
    if (!this.record.finished) return;
    this.#take(records.newRecord(this.#label, this.#limits.length, records.roundOf(this.record) + 1));
    this.#write();
  }

  /** Saves the clock. */
  save() {
    this.#follow();
    if (!this.record.finished) this.#write();
  }

  /** Only on the player's word: puts this board in place of a record that cannot be read. */
  replaceUnreadable() {
    this.#follow();
    this.saving = "saved";
    this.#write();
  }

  /**
   * @param {LogLine["deed"]} deed
   * @param {() => LogLine["changes"]} changes asked for only once the board is up to date
   * @param {boolean} [evenIfNone]
   */
  #act(deed, changes, evenIfNone = false) {
    this.#follow();
    const line = { at: this.clock.now, deed, changes: changes() };
    if (this.record.finished || !(line.changes.length || evenIfNone)) return false;
    this.record.log.push(line);
    this.record.clock = line.at;
    this.record.startedOn ??= today();
    advance(this.position, line);
    if (this.#isSolved(this.entries)) {
      // A finish is final, so its history would only fill the storage.
      const finished = { at: Date.now(), on: today() };
      this.#take({ ...records.fold(this.record, this.record.log.length), finished });
    } else if (records.isTooLong(this.record)) {
      this.#take(records.fold(this.record, Math.ceil(this.record.log.length / 2)));
    }
    this.#write();
    return true;
  }

  /** @param {GameRecord} record */
  #take(record) {
    this.record = record;
    this.position = replay(record.base, record.log);
    this.clock.now = record.clock;
    keepResult(record);
  }

  /** Takes in what another tab, or another device, has stored since this one last looked. */
  #follow() {
    const text = store.text(this.name);
    if (text === this.#seen) return;
    this.#seen = text;
    const theirs = store.read(this.name);
    if (records.isRecord(theirs, this.#limits)) {
      this.saving = "saved";
      const mine = this.record.finished ? this.record : { ...this.record, clock: this.clock.now };
      if (isAhead(mine, theirs)) {
        this.#take(records.absorb(mine, theirs));
        this.#write();
      } else {
        this.#take(mine.attempt === theirs.attempt ? records.absorb(theirs, mine) : theirs);
      }
    } else if (text !== null) {
      this.saving = theirs?.format > records.FORMAT ? "newer" : "damaged";
    }
    this.dispatchEvent(new Event("change"));
  }

  #write() {
    if (!this.record.finished) this.record.clock = this.clock.now;
    this.record.updatedAt = Date.now();
    if (this.saving === "saved" || this.saving === "refused") {
      this.saving = store.write(this.name, this.record) ? "saved" : "refused";
      this.#seen = store.text(this.name);
    }
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * Whether the stored record is a stale tab's. Tabs see each other's writes a moment late, so that can happen.
 * @param {GameRecord} mine
 * @param {GameRecord} theirs
 */
function isAhead(mine, theirs) {
  if (theirs.finished || records.roundOf(theirs) > records.roundOf(mine)) return false;
  if (mine.finished) return true;
  return records.lineCount(mine) > records.lineCount(theirs) && records.continues(mine, theirs);
}
