import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { entriesAfter } from "../../../static/js/saves/history.js";
import { CASES, slotsOf } from "../support/cases.js";

for (const kind of Object.keys(CASES)) {
  const { helps } = await import(`../../../static/js/kinds/${kind}/hints.js`);
  const cases = JSON.parse(readFileSync(new URL(`../../cases/hints/${kind}.json`, import.meta.url), "utf8"));
  for (const { code, clues, solution, order } of cases) {
    test(`${kind}: hints solve ${code} in the order that the techniques give`, () => {
      let entries = Array(slotsOf(kind, clues)).fill(0);
      const answer = entries.map((_, slot) => solution[slot] ?? 0);
      for (const slot of order) {
        const { move } = helps.hint(clues, answer, entries, null);
        assert.deepEqual(move[0], [slot, answer[slot]]);
        entries = entriesAfter(entries, move);
      }
      assert.equal(helps.hint(clues, answer, entries, null).move, undefined);
    });
  }
}
