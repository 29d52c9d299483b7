import assert from "node:assert/strict";
import { test } from "node:test";
import { CASES } from "../support/cases.js";

for (const [kind, { clues, positions, entries }] of Object.entries(CASES)) {
  const rules = await import(`../../../static/js/kinds/${kind}/rules.js`);
  for (const position of positions) {
    test(`${kind}: ${position.name}`, () => {
      assert.equal(rules.isSolved(clues, entries(position.entries)), position.solved);
      assert.deepEqual(rules.violations(clues, entries(position.entries)), position.violations);
    });
  }
}
