/** Gathers what a review's page needs: the solve, its log and its board. */

import { Failure, request } from "../lib/request.js";
import { isLog, isResult } from "../saves/documents.js";
import { gamePath } from "../saves/games.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { store } from "../saves/store.js";
import { loadLog } from "./logs.js";
import { fitsBoard } from "./timeline.js";

/** @typedef {import("../saves/documents.js").Result} Result */
/** @typedef {{data: import("../game/kind.js").BoardData, grid: Element}} BoardPage */
/** @typedef {BoardPage & {result: Result, log: import("../saves/documents.js").SolveLog}} Opened */

/**
 * Throws a Failure if a part needs the server, and that cannot be reached.
 * @param {string} attempt
 * @returns {Promise<Opened | "no-solve" | "no-log" | "damaged">}
 */
export async function openSolve(attempt) {
  const result = /^[0-9a-f]{32}$/.test(attempt) ? await findResult(attempt) : null;
  if (!isResult(result)) return "no-solve";
  const log = await loadLog(attempt);
  if (log === null) return "no-log";
  const board = await boardOf(result);
  return isLog(log) && fitsBoard(log, board.data) ? { ...board, result, log } : "damaged";
}

/**
 * A member's solve may not have reached this device yet.
 * @param {string} attempt
 */
async function findResult(attempt) {
  const here = await store.load(`result:${attempt}`);
  if (here || OWNER === GUEST) return here;
  const { sync } = await import("../account/member.js");
  if (!(await sync.run())) throw sync.failure;
  return store.load(`result:${attempt}`);
}

/**
 * The page on which it was played comes first, since the latest of those are cached for offline use.
 * @param {Result} result
 */
async function boardOf({ code, context }) {
  const played = await boardAt(gamePath({ code, context })).catch(() => null);
  return played?.data.code === code ? played : boardAt(gamePath({ code, context: "free" }));
}

/**
 * @param {string} path
 * @returns {Promise<BoardPage>}
 */
async function boardAt(path) {
  const { text } = await request(path, { headers: { "X-Page": "1" } });
  const page = new DOMParser().parseFromString(text, "text/html");
  const [data, grid] = [page.querySelector("#board-data"), page.querySelector(".stage > [role=grid]")];
  // Such as a hotel network's own page.
  if (!data || !grid) throw new Failure(0);
  return { data: JSON.parse(data.textContent ?? ""), grid };
}
