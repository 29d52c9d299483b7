/** The browser's half of the save protocol. docs/accounts.md describes it. */

import { csrfToken, Failure, jsonOf, request } from "../lib/request.js";
import { accountRivalName, FORMAT, gameName, isHistory, isResult, isRevision } from "../saves/documents.js";
import { OWNER } from "../saves/owner.js";
import { forAnotherDevice, randomId } from "../saves/record.js";
import { oneAtATime, store } from "../saves/store.js";
import { moveToArchive } from "../saves/upkeep.js";
import { mergeGame, mergeSavedSettings, namesFor, retryRivals, rivals } from "./merge.js";
import { Outbox } from "./outbox.js";
import { baseRevision, receiptFor, saveGameReceipt, saveReceipt } from "./receipts.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/documents.js").Result} Result */
/** @typedef {import("../saves/documents.js").TrainingRecord} TrainingRecord */
/** @typedef {import("../saves/transaction.js").Transaction} Transaction */
/** @typedef {import("./outbox.js").Item} Item */
/** @typedef {{revision: number, stamp: string}} Seen */
/** @typedef {{since: number, seen: Seen}} Cursor how far the account has been fetched, and its latest revision seen */
/** @typedef {{id: string, base: number, record: GameRecord}} Save */

/**
 * @typedef {object} Reply
 * @property {Record<string, {revision: number, record?: GameRecord}>} answers by save id; with a record if refused
 * @property {{revision: number, record: GameRecord}[]} games
 * @property {Result[]} results
 * @property {TrainingRecord[]} training
 * @property {unknown} settings
 * @property {number} until
 * @property {boolean} more
 * @property {Seen} latest
 * @property {object} [room]
 * @property {boolean} [restored] the account lacks a revision that this browser has seen, as after a restore
 */

// Browsers carry 64 KB of requests past the closing of a tab.
const KEEPALIVE_LIMIT = 60_000;

/** Sends "change" after each run. It has no timers: its caller decides when to run. */
export class Sync extends EventTarget {
  outbox;
  #path;
  #extras;
  /**
   * The latest reply's news, in a room.
   * @type {any}
   */
  news = null;
  /**
   * Why the last run stopped short.
   * @type {Failure | null}
   */
  failure = null;
  isRunning = false;
  /** Whether a run is under way and has more to fetch. */
  isFetching = false;
  /** Marks the revisions that this page writes. */
  #stamp = randomId();
  /** @type {Cursor | null} */
  #cursor = null;

  /**
   * A participant in a room has an address of their own, and sends less.
   * @param {string} [path]
   * @param {Outbox} [outbox]
   * @param {() => object} [extras] what else each request carries
   */
  constructor(path = "/sync/", outbox = new Outbox(), extras = () => ({})) {
    super();
    this.#path = path;
    this.outbox = outbox;
    this.#extras = extras;
  }

  /**
   * Sends all that can be sent and fetches all that is new, after any run that is under way.
   * It resolves to whether the server answered to the end.
   */
  run = oneAtATime(() => this.#run());

  /** Whether the last run stopped because this browser's member is no longer the one signed in. */
  get hasExpired() {
    return [401, 409].includes(this.failure?.status ?? 0);
  }

  /** A closing tab has no time to ask the archive, so it sends what it last saw. The reply is as good as lost. */
  sendLastMoves() {
    const { next } = this.outbox;
    if (this.#cursor && next.length) post(this.#path, this.#exchangeOf(next, this.#cursor), true).catch(() => {});
    this.#stamp = randomId();
  }

  async #run() {
    this.isRunning = true;
    try {
      await moveToArchive();
      await retryRivals(this.outbox.isFaulty);
      let items = await this.outbox.refresh();
      do {
        this.isFetching = await this.#send(items);
        // All is fetched before more is sent, since the account may turn out to have it.
        items = this.isFetching ? [] : await this.outbox.refresh();
      } while (this.isFetching || items.length);
      this.failure = null;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.failure = error;
      // The request may have been taken, and then undone by a restore. Its stamp must not come again.
      this.#stamp = randomId();
    } finally {
      this.isRunning = false;
      this.isFetching = false;
    }
    this.dispatchEvent(new Event("change"));
    return !this.failure;
  }

  /**
   * The server takes a request whole or not at all, so halving finds the faulty item and lets the rest through.
   * @param {Item[]} items
   * @returns {Promise<boolean>} whether there is more to fetch
   */
  async #send(items) {
    try {
      return await this.#exchange(items);
    } catch (error) {
      if (!(error instanceof Failure && [400, 413].includes(error.status) && items.length)) throw error;
    }
    if (items.length === 1) {
      this.outbox.markFaulty(items[0]);
      return true;
    }
    const half = Math.ceil(items.length / 2);
    await this.#send(items.slice(0, half));
    return this.#send(items.slice(half));
  }

  /**
   * @param {Item[]} items
   * @param {Cursor} cursor
   */
  #exchangeOf(items, cursor) {
    const named = (/** @type {string} */ start) => items.filter(({ name }) => name.startsWith(start));
    /** @type {(item: Item) => Save} */
    const saveOf = ({ value, receipt }) => ({
      id: randomId(),
      base: baseRevision(receipt, value),
      record: forAnotherDevice(value),
    });
    return {
      owner: OWNER,
      ...this.#extras(),
      ...cursor,
      stamp: this.#stamp,
      saves: named("game:").map(saveOf),
      results: named("result:").map(({ value }) => value),
      logs: named("log:").map(({ value }) => value),
      training: named("training:").map(({ value }) => value),
      settings: named("settings")[0]?.value,
    };
  }

  /** @param {Item[]} items */
  async #exchange(items) {
    const cursor = cursorOf(await store.load("cursor"));
    const sent = this.#exchangeOf(items, cursor);
    this.#cursor = cursor;
    const reply = await post(this.#path, sent, document.hidden);
    this.news = reply.room;
    if (reply.restored) {
      await this.#startAgain();
      return true;
    }
    const records = [...sent.saves, ...Object.values(reply.answers), ...reply.games].flatMap(
      ({ record }) => record ?? [],
    );
    const names = [
      ...items.map(({ name }) => name),
      ...reply.results.map(({ attempt }) => `result:${attempt}`),
      ...reply.training.map(({ id }) => `training:${id}`),
    ];
    const isTaken = await store.change(
      (tx) => [
        ...["cursor", "receipt:settings", ...names],
        ...records.flatMap((record) => namesFor(tx, record)),
        ...reply.results.flatMap((result) => outdatedLog(tx, result) ?? []),
      ],
      (tx) => {
        const now = cursorOf(tx.read("cursor"));
        // Another tab has had a reply meanwhile. Either may be the older, even from before a restore, so ask again.
        if (JSON.stringify(now.seen) !== JSON.stringify(cursor.seen)) return false;
        this.#take(tx, items, sent.saves, reply);
        this.#cursor = { since: Math.max(now.since, reply.until), seen: reply.latest };
        const next = { format: FORMAT, ...this.#cursor };
        if (JSON.stringify(next) !== tx.text("cursor")) tx.write("cursor", next);
        return true;
      },
    );
    await retryRivals(this.outbox.isFaulty);
    return reply.more || !isTaken;
  }

  /**
   * @param {Transaction} tx
   * @param {Item[]} items
   * @param {Save[]} saves
   * @param {Reply} reply
   */
  #take(tx, items, saves, reply) {
    /** @param {{revision: number, record: GameRecord}} game */
    const take = (game) => mergeGame(tx, game, this.outbox.isFaulty(gameName(game.record), tx));
    for (const { name, value } of items) if (isHistory(name)) saveReceipt(tx, name, value);
    for (const result of reply.results) mergeAccountResult(tx, result);
    // Two devices may have reviewed one solve. The account's summary wins, so that they agree.
    for (const record of reply.training) takeFromAccount(tx, `training:${record.id}`, record);
    for (const { id, record: sent } of saves) {
      const { revision, record } = reply.answers[id];
      if (record) take({ revision, record });
      else saveGameReceipt(tx, gameName(sent), revision, sent, sent);
    }
    for (const game of reply.games) if (game.revision >= knownRevision(tx, gameName(game.record))) take(game);
    mergeSavedSettings(tx, reply.settings);
    if (reply.settings) saveReceipt(tx, "settings", reply.settings);
  }

  /** After a restore no receipt can be trusted, and without them all that the account has lost is sent again. */
  async #startAgain() {
    this.#stamp = randomId();
    this.#cursor = null;
    // A board that the account once held may now be the only copy, so it becomes a rival from this browser.
    const held = rivals().filter(({ revision }) => revision);
    await store.change(
      (tx) => held.flatMap(({ record }) => namesFor(tx, record)),
      (tx) => {
        for (const { record } of held) {
          mergeGame(tx, { record, source: "tab" });
          tx.remove(accountRivalName(gameName(record)));
        }
      },
    );
    await store.forgetReceipts().catch(() => {
      throw new Failure(0, "This browser’s storage is blocked or full.");
    });
  }
}

/**
 * A cursor with no stamp is from an older page. That passed over any training records, so all is fetched once more.
 * @param {any} saved
 * @returns {Cursor}
 */
function cursorOf(saved) {
  const since = saved?.format === FORMAT && isRevision(saved.since) ? saved.since : 0;
  const { revision, stamp } = saved?.seen ?? {};
  const isSound = isRevision(revision) && typeof stamp === "string" && /^([0-9a-f]{32})?$/.test(stamp);
  return isSound ? { since, seen: { revision, stamp } } : { since: 0, seen: { revision: since, stamp: "" } };
}

/** @type {(tx: Transaction, name: string) => number} */
function knownRevision(tx, name) {
  return Math.max(receiptFor(tx, name)?.revision ?? 0, tx.read(accountRivalName(name))?.revision ?? 0);
}

/**
 * Of two finishes of one attempt, the earlier wins. That or help may be known only here, and is then still to be sent.
 * @param {Transaction} tx
 * @param {Result} held
 */
function mergeAccountResult(tx, held) {
  const name = `result:${held.attempt}`;
  const mine = tx.read(name);
  const assisted = held.assisted || (isResult(mine) && mine.assisted);
  if (isResult(mine) && mine.finishedAt < held.finishedAt) {
    tx.write(name, { ...mine, assisted });
    // A result's gist leaves out its time, so only a receipt that matches nothing has it sent.
    return saveReceipt(tx, name, null);
  }
  const log = outdatedLog(tx, held);
  if (log) tx.remove(log);
  takeFromAccount(tx, name, held, { ...held, assisted });
}

/**
 * The name of this browser's log of an attempt, if another device finished that attempt sooner.
 * @type {(tx: Transaction, held: Result) => string | null}
 */
const outdatedLog = (tx, { attempt, finishedAt }) =>
  tx.read(`result:${attempt}`)?.finishedAt > finishedAt ? `log:${attempt}` : null;

/**
 * @param {Transaction} tx
 * @param {string} name
 * @param {object} held by the account
 * @param {object} [merged] what this browser is to hold
 */
function takeFromAccount(tx, name, held, merged = held) {
  if (JSON.stringify(merged) !== tx.text(name)) tx.write(name, merged);
  saveReceipt(tx, name, held);
}

/**
 * @param {string} path
 * @param {object} exchange
 * @param {boolean} mayClose whether the tab may close before the reply
 * @returns {Promise<Reply>}
 */
async function post(path, exchange, mayClose) {
  const body = JSON.stringify(exchange);
  const headers = { "Content-Type": "application/json", "X-CSRFToken": await csrfToken() };
  const keepalive = mayClose && body.length < KEEPALIVE_LIMIT;
  return { results: [], training: [], ...jsonOf(await request(path, { method: "POST", headers, body, keepalive })) };
}
