/** Sends the editor's requests one at a time, and rests after slow ones, so that it stays within its share of the server. */

// Over any minute, these two keep the work below the 30 seconds that an address is allowed.
const TIME_PER_UNIT_OF_WORK = 4;
const HEAD_START = 20_000;
// The server stops its work by then. Any longer was spent on the network.
const LONGEST_WORK = 8000;

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let paidUntil = 0;

/**
 * @template T
 * @param {() => Promise<T>} work
 * @returns {Promise<T>}
 */
export function inTurn(work) {
  const turn = queue.then(async () => {
    const rest = paidUntil - HEAD_START - performance.now();
    if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    const start = performance.now();
    try {
      return await work();
    } finally {
      paidUntil =
        Math.max(paidUntil, start) + TIME_PER_UNIT_OF_WORK * Math.min(performance.now() - start, LONGEST_WORK);
    }
  });
  queue = turn.catch(() => {});
  return turn;
}
