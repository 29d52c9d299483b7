/** How well the player knows a technique. It is worked out afresh from their latest tries, and never stored. */

import { find } from "../lib/dom.js";
import { recordsOfTries } from "./records.js";

/** @typedef {"unmet" | "learning" | "steady" | "fluent"} Standing */

// templates/training/rule.html states the rule.
const TRIES = 5;
const STEADY = 3;

const WORDS = { unmet: "Not met yet", learning: "Learning", steady: "Steady", fluent: "Fluent" };

/**
 * @param {string} kind
 * @param {string} technique
 * @returns {Promise<boolean[]>} whether each went well, latest first
 */
export async function latestTries(kind, technique) {
  return (await recordsOfTries(kind, technique, TRIES)).map(({ tries }) => tries[technique]);
}

/**
 * @param {boolean[]} tries the latest
 * @returns {Standing}
 */
export function standingOf(tries) {
  if (!tries.length) return "unmet";
  const good = tries.filter(Boolean).length;
  if (good === TRIES) return "fluent";
  return good >= STEADY ? "steady" : "learning";
}

/**
 * @param {HTMLElement} card that holds templates/training/standing.html
 * @param {boolean[]} tries
 */
export function showStanding(card, tries) {
  const standing = standingOf(tries);
  find(card, ".standing").dataset.standing = standing;
  find(card, ".standing span").textContent = WORDS[standing];
}
