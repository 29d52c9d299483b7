import assert from "node:assert/strict";
import { test } from "node:test";
import { challengeText, comparisonText, timeIn } from "../../../static/js/sharing/times.js";

const time = (clock, assisted = false, isRepeat = false) => ({ clock, assisted, isRepeat });

test("a link's time is read with its help and its repeat, among what others add to the query", () => {
  assert.deepEqual(timeIn("?beat=187s"), time(187_000));
  assert.deepEqual(timeIn("?from=mail&beat=assisted-0s&x"), time(0, true));
  assert.deepEqual(timeIn("?beat=assisted-repeat-9s"), time(9000, true, true));
});

test("a mangled time is none, and so is every link that was cut short", () => {
  const whole = "assisted-repeat-187s";
  const cut = [...whole].map((_, length) => whole.slice(0, length));
  for (const value of [...cut, "-5s", "1e3s", "1.5s", "007s", "1000000s", "５s", "5s%0A", "%", "<b>5s", "NaNs"])
    assert.equal(timeIn(`?beat=${value}`), null, value);
});

test("the board says how the time to beat was made", () => {
  assert.equal(challengeText(time(187_000)), "Time to beat: 3:07.");
  assert.equal(challengeText(time(187_000, true)), "Time to beat: 3:07, with help.");
  assert.equal(challengeText(time(187_000, false, true)), "Time to beat: 3:07, a repeat.");
  assert.equal(challengeText(time(3_787_000, true, true)), "Time to beat: 1:03:07, a repeat with help.");
});

test("times are compared as they are shown, with help and repeats on either side", () => {
  for (const [shared, mine, words] of [
    [time(60_000), time(59_999), "You were 0:01 faster than the shared 1:00."],
    [time(60_000), time(60_999), "You equalled the shared 1:00."],
    [time(60_000), time(61_000), "You were 0:01 slower than the shared 1:00."],
    [time(60_000, true), time(60_000), "You equalled the shared 1:00. They had help, and you had none."],
    [time(60_000), time(60_000, true), "You equalled the shared 1:00. You had help, and they had none."],
    [time(60_000, true), time(60_000, true), "You equalled the shared 1:00. You both had help."],
    [time(60_000, false, true), time(60_000), "You equalled the shared 1:00. The shared time was a repeat."],
    [time(60_000), time(50_000, false, true), "Your first solve was 0:10 faster than the shared 1:00."],
    [time(60_000), time(70_000, false, true), "Your first solve was 0:10 slower than the shared 1:00."],
    [time(60_000), time(60_000, false, true), "Your first solve equalled the shared 1:00."],
  ])
    assert.equal(comparisonText(shared, mine), words);
});
