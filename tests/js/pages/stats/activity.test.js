import assert from "node:assert/strict";
import { test } from "node:test";
import { activityOf } from "../../../../static/js/pages/stats/activity.js";

// A Tuesday.
const TODAY = "2026-03-10";
const activity = (...days) =>
  activityOf(
    days.map((finishedOn) => ({ finishedOn })),
    TODAY,
  );
const extent = ({ span, days }) => [span, days[0].day, days.at(-1).day];

test("a first week begins on the day of the first solve, and has its days to come", () => {
  const week = activity("2026-03-08", TODAY, TODAY);
  assert.deepEqual(extent(week), ["week", "2026-03-08", "2026-03-14"]);
  assert.deepEqual(week.days[2], { day: TODAY, solves: 2, isToday: true, isToCome: false });
  assert.equal(week.days.filter((day) => day.isToCome).length, 4);
});

test("the calendar grows from a week to whole weeks, half a year and a year", () => {
  assert.deepEqual(extent(activity("2026-03-04")), ["week", "2026-03-04", TODAY]);
  assert.deepEqual(extent(activity("2026-03-03")), ["weeks", "2026-03-02", "2026-03-15"]);
  assert.deepEqual(extent(activity("2026-02-02")), ["weeks", "2026-02-02", "2026-03-15"]);
  assert.deepEqual(extent(activity("2026-02-01")), ["months", "2026-01-26", "2026-07-26"]);
  assert.deepEqual(extent(activity("2025-09-14")), ["year", "2025-09-08", TODAY]);
});

test("a long history shows its last year, from a Monday to today", () => {
  assert.deepEqual(extent(activity("2020-01-01")), ["year", "2025-03-17", TODAY]);
});

test("a solve dated tomorrow is shown, and a date that is far off or unreadable breaks nothing", () => {
  assert.equal(activity("2020-01-01", "2026-03-11").days.at(-1).solves, 1);
  assert.deepEqual(extent(activity("2099-01-01", "soon")), ["week", TODAY, "2026-03-16"]);
});
