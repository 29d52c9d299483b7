import assert from "node:assert/strict";
import { test } from "node:test";
import { currentText } from "../../../static/js/saves/locations.js";
import { finished, GAME, record, result } from "../support/documents.js";

const COPIES = {
  "a game with more moves": [GAME, record([1, 2]), record([1]), "local"],
  "a game with fewer moves": [GAME, record([1]), record([1, 2]), "archived"],
  "a game with other moves": [GAME, record([3]), record([1, 2]), "local"],
  "a game that was finished since": [GAME, record([1]), finished(), "archived"],
  "a game played again": [GAME, record([], { round: 1 }), finished(), "local"],
  "a result marked assisted": ["result:a", result({ assisted: true }), result(), "local"],
  "a result that lacks the mark": ["result:a", result(), result({ assisted: true }), "archived"],
  "a damaged result": ["result:a", {}, result(), "archived"],
};
for (const [what, [name, local, archived, current]] of Object.entries(COPIES)) {
  test(`when localStorage has ${what}, the ${current} copy is current`, () => {
    const texts = { local: JSON.stringify(local), archived: JSON.stringify(archived) };
    assert.equal(currentText(name, texts.local, { name, text: texts.archived }), texts[current]);
  });
}
