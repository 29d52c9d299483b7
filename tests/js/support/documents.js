/** Documents of a made-up puzzle with four slots, since shared code never asks which kind it has. */

export const LABEL = { code: "abc", context: "free", kind: "futoshiki", preset: "4-easy", fingerprint: "0f" };
export const GAME = "game:abc:free";
export const LIMITS = [4, 4, 4, 4];
export const SOLUTION = [1, 2, 3, 4];
export const FINISHED = { at: 1000, on: "2026-03-10" };

/** A game in which each digit went into the next slot, a second after the one before. */
export function record(digits = [], changed = {}) {
  const log = digits.map((digit, slot) => ({ at: 1000 * (slot + 1), deed: "move", changes: [[slot, 0, digit]] }));
  const history = { base: [0, 0, 0, 0], folded: 0, log, clock: 1000 * log.length, help: [] };
  const dates = { startedOn: log.length ? "2026-03-10" : null, finished: null, createdAt: 1, updatedAt: 2 };
  return { format: 1, attempt: "a", title: "", ...LABEL, ...history, ...dates, ...changed };
}

export const finished = (changed = {}) =>
  record(SOLUTION, { base: SOLUTION, folded: 4, log: [], finished: FINISHED, ...changed });

let attempts = 0;

export function result(changed = {}) {
  const { fingerprint: _, ...label } = LABEL;
  const dates = { startedOn: "2026-03-10", finishedOn: "2026-03-10", finishedAt: 1000 };
  const solve = { entries: SOLUTION, clock: 60_000, assisted: false };
  return { format: 1, attempt: `attempt-${attempts++}`, ...label, ...solve, ...dates, ...changed };
}

export const hint = (id) => ({ id, name: "hint", line: 0 });
