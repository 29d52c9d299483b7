/** The browser's half of the save protocol. docs/accounts.md describes it. */

import { csrfToken, Failure, request } from "../request.js";
import { gameName } from "../saves/games.js";
import { randomId } from "../saves/record.js";
import { isResult } from "../saves/results.js";
import { isAllKept, OWNER, store } from "../saves/store.js";
import { accountRivalName, rivals, takeGame, takeSettings } from "./merge.js";
import { Outbox } from "./outbox.js";
import { baseOf, isRevision, keepGameReceipt, keepReceipt, receiptFor } from "./receipts.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/results.js").Result} Result */
/** @typedef {import("./outbox.js").Item} Item */

/**
 * @typedef {object} Reply
 * @property {Record<string, {revision: number, record?: GameRecord}>} answers by save id; with a record if refused
 * @property {{revision: number, record: GameRecord}[]} games
 * @property {Result[]} results
 * @property {unknown} settings
 * @property {number} until
 * @property {boolean} more
 * @property {boolean} [restored] the account is older than this browser has seen it, as after a backup is restored
 */

const FORMAT = 1;
// Browsers carry 64 KB of requests past the closing of a tab.
const LARGEST_KEPT_ALIVE = 60_000;

/** Sends "change" after each run. It keeps no timers: whoever holds it says when to run. */
export class Sync extends EventTarget {
  outbox = new Outbox();
  /**
   * Why the last run stopped short.
   * @type {Failure | null}
   */
  failure = null;
  #since = 0;
  /** @type {Promise<unknown>} */
  #running = Promise.resolve();
  /** @type {Promise<boolean> | null} */
  #queued = null;

  /**
   * Sends all that can be sent and fetches all that is new, after any run that is under way.
   * @returns {Promise<boolean>} whether the server answered to the end
   */
  run() {
    if (this.#queued) return this.#queued;
    const start = () => {
      this.#queued = null;
      return this.#run();
    };
    this.#queued = this.#running.then(start, start);
    this.#running = this.#queued;
    return this.#queued;
  }

  async #run() {
    try {
      this.#retryRivals();
      let more = await this.#send(this.outbox.batch(true));
      for (let items = this.outbox.batch(false); more || items.length; items = this.outbox.batch(false)) {
        more = await this.#send(items);
      }
      this.failure = null;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.failure = error;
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
      this.outbox.setAside(items[0]);
      return true;
    }
    const half = Math.ceil(items.length / 2);
    await this.#send(items.slice(0, half));
    return this.#send(items.slice(half));
  }

  /** @param {Item[]} items */
  async #exchange(items) {
    const named = (/** @type {string} */ start) => items.filter(({ name }) => name.startsWith(start));
    const games = named("game:").map((item) => ({ ...item, id: randomId(), known: knownRevision(item.name) }));
    const cursor = store.read("cursor");
    const reply = await post({
      owner: OWNER,
      since: Math.max(this.#since, cursor?.format === FORMAT && isRevision(cursor.since) ? cursor.since : 0),
      saves: games.map(({ id, name, value }) => ({ id, base: baseOf(name, value), record: value })),
      results: named("result:").map(({ value }) => value),
      settings: named("settings")[0]?.value,
    });

    // No receipt can be trusted, and without them all that the account has lost is sent again.
    if (reply.restored) for (const name of [...store.names("receipt:"), "cursor"]) store.remove(name);
    for (const { name, value } of named("result:")) keepReceipt(name, value);
    for (const result of reply.results) takeHeldResult(result);
    for (const { id, name, value, known } of games) {
      const { revision, record } = reply.answers[id];
      // Another tab has had a later answer meanwhile.
      if (knownRevision(name) > Math.max(known, revision)) continue;
      if (record) this.#take({ revision, record });
      else keepGameReceipt(name, revision, value, value);
    }
    for (const game of reply.games) if (game.revision >= knownRevision(gameName(game.record))) this.#take(game);
    takeSettings(reply.settings);
    if (reply.settings) keepReceipt("settings", reply.settings);
    this.#retryRivals();

    this.#since = reply.until;
    // What a full browser holds only in memory must be fetched again by the next page.
    if (isAllKept() && cursor?.since !== reply.until) store.write("cursor", { format: FORMAT, since: reply.until });
    return reply.more;
  }

  /** A finish, or a damaged save that was replaced, leaves nothing to choose. */
  #retryRivals() {
    for (const rival of rivals()) this.#take(rival);
  }

  /** @param {import("./merge.js").Rival} rival */
  #take(rival) {
    takeGame(rival, this.outbox.isFaulty(gameName(rival.record)));
  }
}

/** @param {string} name */
function knownRevision(name) {
  return Math.max(receiptFor(name)?.revision ?? 0, store.read(accountRivalName(name))?.revision ?? 0);
}

/**
 * The account's result stands, since it was the first; help that only this browser knows of is still to be sent.
 * @param {Result} held
 */
function takeHeldResult(held) {
  const name = `result:${held.attempt}`;
  const mine = store.text(name) === null ? held : store.read(name);
  if (!isResult(mine)) return;
  store.write(name, { ...held, assisted: held.assisted || mine.assisted });
  keepReceipt(name, held);
}

/**
 * @param {object} exchange
 * @returns {Promise<Reply>}
 */
async function post(exchange) {
  const body = JSON.stringify(exchange);
  const headers = { "Content-Type": "application/json", "X-CSRFToken": await csrfToken() };
  const keepalive = document.hidden && body.length < LARGEST_KEPT_ALIVE;
  const { text } = await request("/sync/", { method: "POST", headers, body, keepalive });
  try {
    return JSON.parse(text);
  } catch {
    // Such as a hotel network's own page.
    throw new Failure(0);
  }
}
