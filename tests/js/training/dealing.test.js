import "../support/browser.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deal } from "../../../static/js/training/dealing.js";

const LEVELS = { a: 0, b: 0, c: 0, d: 0, pair: 1, wing: 2, expert: 3 };
const NONE = { due: [], own: [] };

/** Tries are written like "++-". */
const course = (tries = {}, kind = "one") =>
  Object.entries(LEVELS).map(([slug, level], order) => {
    return { kind, slug, level, order, tries: [...(tries[slug] ?? "")].map((sign) => sign === "+") };
  });
const items = (origin, ...techniques) => techniques.map((technique) => ({ kind: "one", technique, origin }));
const all = (round, field) => round.map((item) => item[field]).join(" ");

test("with no history a round starts at the first lesson, of the kind that was asked for", () => {
  const both = [...course(), ...course({}, "other")];
  assert.equal(all(deal(both, NONE, "nonsense"), "technique"), "a a b b c");
  assert.equal(all(deal(both, NONE), "kind"), "one one one one one");
  assert.equal(all(deal(both, NONE, "other"), "kind"), "other other other other other");
});

test("only the kinds that have been played are drilled", () => {
  assert.equal(all(deal([...course(), ...course({ a: "+" }, "other")], NONE), "kind"), "other other other other other");
});

test("one game gives at most two positions, and those of weak techniques come first", () => {
  const own = items("own", "a", "a", "b", "c", "a").map((item, index) => ({
    ...item,
    position: { code: index < 4 ? "x" : "y" },
  }));
  const round = deal(course({ a: "+++" }), { due: [], own });
  assert.equal(
    all(
      round.filter(({ origin }) => origin === "own"),
      "technique",
    ),
    "b c a",
  );
});

test("the most missed techniques come first, and steady ones last", () => {
  assert.equal(all(deal(course({ a: "+++", b: "+-", d: "--" }), NONE), "technique"), "d d b b c");
});

test("a beginner gets nothing from far above their level", () => {
  const candidates = { due: items("missed", "expert"), own: items("own", "wing", "pair") };
  assert.equal(all(deal(course({ a: "+", expert: "---", pair: "-" }), candidates), "technique"), "pair a a b c");
});

test("being steady in a level, or one good try in the next, opens the next", () => {
  assert.equal(deal(course({ a: "+++", b: "+++", c: "+++", d: "+++" }), NONE)[0].technique, "pair");
  assert.equal(deal(course({ pair: "+--" }), NONE)[0].technique, "pair");
});

test("someone who is fluent in everything gets the hardest techniques", () => {
  const fluent = Object.fromEntries(Object.keys(LEVELS).map((slug) => [slug, "+++++"]));
  assert.equal(all(deal(course(fluent), NONE), "technique"), "expert expert wing wing pair");
});

test("missed positions leave room for the player's own, and those for a drill", () => {
  const candidates = { due: items("missed", ..."aaaaa"), own: items("own", ..."bbbbb") };
  assert.equal(all(deal(course({ a: "-" }), candidates), "origin"), "missed missed missed own practice");
});
