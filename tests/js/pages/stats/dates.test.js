import assert from "node:assert/strict";
import { test } from "node:test";
import { monthText, withWeekday } from "../../../../static/js/pages/stats/dates.js";

test("September is shortened as on the rest of the site, and the day comes before the month", () => {
  assert.deepEqual([monthText("2026-09-01"), withWeekday("2026-09-01")], ["Sep", "Tue 1 Sep 2026"]);
});

test("a date that cannot be read is shown as it is", () => {
  assert.equal(withWeekday("soon"), "soon");
});
