import "../support/browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

globalThis.location = new URL("http://localhost/");
const { helpText } = await import("../../../static/js/game/share.js");

for (const { help, text } of JSON.parse(readFileSync(new URL("../../cases/help/words.json", import.meta.url)))) {
  test(`the finish panel words help as a room's host reads it: ${text}`, () => {
    assert.equal(helpText(help.map(([name, line]) => ({ name, line }))), `Assisted: ${text}`);
  });
}
