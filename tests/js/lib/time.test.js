import assert from "node:assert/strict";
import { test } from "node:test";
import { clockText } from "../../../static/js/lib/time.js";

test("a clock shows whole seconds, and hours only when there are some", () => {
  const times = [0, 59_999, 187_000, 3_599_999, 3_765_000];
  assert.deepEqual(times.map(clockText), ["0:00", "0:59", "3:07", "59:59", "1:02:45"]);
});
