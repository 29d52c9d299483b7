import assert from "node:assert/strict";
import { test } from "node:test";
import { Draft } from "../../../../static/js/enter/draft.js";
import { dragged, linesOf, nudged, WINDS, withNumber } from "../../../../static/js/kinds/four-winds/setting/lines.js";

const at = (row, column) => ({ row, column });
const picture = (draft) => {
  const sign = (place) => draft.at(place) ?? "^>v<"[WINDS.indexOf(linesOf(draft).over(place)?.line.wind)] ?? ".";
  return draft.numbers().map((line, row) => line.map((_, column) => sign(at(row, column))).join(""));
};
const [UP, RIGHT, , LEFT] = WINDS;
const START = dragged(new Draft(2, 5), at(0, 0), at(1, 3));

const CASES = {
  "a drag draws the way it has gone furthest": [START, ["3>>>.", "....."]],
  "a second line adds to the number": [dragged(START, at(0, 0), at(1, 0)), ["4>>>.", "v...."]],
  "a drag from a line moves its end": [dragged(START, at(0, 3), at(1, 1)), ["1>...", "....."]],
  "a line dragged back past its number is gone": [dragged(START, at(0, 3), at(0, 0)), ["0....", "....."]],
  "a line stops at another": [dragged(START, at(0, 4), at(0, 0)), ["3>>>.", "....."]],
  "a line stops at a number": [dragged(START.with(at(1, 1), 7), at(1, 4), at(1, 0)), ["3>>>.", ".7<<2"]],
  "a key lengthens a line from its number": [nudged(START, at(0, 0), RIGHT), ["4>>>>", "....."]],
  "a key shortens a line from any square of it": [nudged(START, at(0, 1), LEFT), ["2>>..", "....."]],
  "a key draws nothing off the board": [nudged(START, at(0, 4), UP), ["3>>>.", "....."]],
  "a number typed on a line cuts it": [withNumber(START, at(0, 2), 4), ["1>4..", "....."]],
  "erasing on a line cuts it": [withNumber(START, at(0, 3), null), ["2>>..", "....."]],
  "an erased number takes its lines for good": [
    withNumber(START, at(0, 0), null).with(at(0, 0), 3),
    ["3....", "....."],
  ],
  "a smaller board hides a line that does not fit": [START.resized({ columns: 3 }), ["3..", "..."]],
  "a larger board brings it back": [START.resized({ columns: 3 }).resized({ columns: 4 }), ["3>>>", "...."]],
};

for (const [name, [draft, expected]] of Object.entries(CASES)) {
  test(name, () => assert.deepEqual(picture(draft), expected));
}
