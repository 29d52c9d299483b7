import assert from "node:assert/strict";
import { test } from "node:test";
import { momentText, monthText, withWeekday } from "../../../static/js/labels/dates.js";

test("September is shortened as on the rest of the site, and the day comes before the month", () => {
  assert.deepEqual([monthText("2026-09-01"), withWeekday("2026-09-01")], ["Sep", "Tue 1 Sep 2026"]);
});

test("a date that cannot be read is shown as it is", () => {
  assert.equal(withWeekday("soon"), "soon");
});

test("a moment has the day and the time of the device's clock", (context) => {
  const { TZ = "UTC" } = process.env;
  context.after(() => Object.assign(process.env, { TZ }));
  process.env.TZ = "Pacific/Auckland";
  assert.equal(momentText(Date.parse("2026-08-31T21:05Z")), "1 Sep 2026, 09:05");
});
