/** Train's own page: the round to come, the one in play, or how the last one went. */

import { copyOfTemplate, embedded, find, findAll } from "../lib/dom.js";
import { growFrond } from "../lib/frond.js";
import { say, sayInView } from "../lib/page.js";
import { Failure, messageOf } from "../lib/request.js";
import { reviewLatestSolves } from "../review/catch-up.js";
import { store } from "../saves/store.js";
import { today } from "../saves/today.js";
import { duePositions, ownPositions } from "../training/candidates.js";
import { deal, isOf } from "../training/dealing.js";
import { mayBeDrilled, nextAddress, ORIGINS, ROUND, savedRound, saveRound } from "../training/round.js";
import { latestTries, showStanding } from "../training/standings.js";
import { OUTCOMES, wordsFor } from "../training/words.js";

/** @typedef {import("../training/dealing.js").Item} Item */
/** @typedef {import("../training/dealing.js").Technique & {name: string, lesson: string}} Technique */

const NO_CONNECTION = "Train needs the server, which could not be reached. Check your connection and try again.";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  /** @type {Item[]} */
  let shown = [];
  let isOpening = false;

  find(root, "[data-go]").onclick = async () => {
    if (isOpening) return;
    isOpening = true;
    say("");
    if (shown.every(({ outcome }) => outcome)) saveRound(await newRound(await techniquesNow()));
    else if (savedRound()?.on !== today()) saveRound(shown);
    await openNext();
    isOpening = false;
  };
  const showConnection = () => say(navigator.onLine ? "" : NO_CONNECTION);
  for (const name of ["online", "offline"]) addEventListener(name, showConnection, { signal });
  showConnection();

  await store.follow(["training:", ROUND], signal, async () => {
    const techniques = await techniquesNow();
    const saved = savedRound();
    // A round is not stored until it starts, so it takes in any records that arrive meanwhile.
    shown = saved?.on === today() ? saved.items : await newRound(techniques);
    showRound(root, shown, techniques);
    root.removeAttribute("aria-busy");
  });
  await reviewLatestSolves();
}

async function openNext() {
  try {
    const address = await nextAddress();
    if (address) location.assign(address);
  } catch (error) {
    sayInView(error instanceof Failure && !error.status ? NO_CONNECTION : messageOf(error));
  }
}

/** @returns {Promise<Technique[]>} */
function techniquesNow() {
  /** @type {Omit<Technique, "tries">[]} */
  const techniques = embedded("techniques");
  return Promise.all(techniques.map(async (each) => ({ ...each, tries: await latestTries(each.kind, each.slug) })));
}

/** @param {Technique[]} techniques */
async function newRound(techniques) {
  const [due, own] = await Promise.all([duePositions(today()), ownPositions()]);
  return deal(techniques, { due: due.filter(mayBeDrilled), own: own.filter(mayBeDrilled) }, location.hash.slice(1));
}

/**
 * @param {HTMLElement} root
 * @param {Item[]} items
 * @param {Technique[]} techniques
 */
function showRound(root, items, techniques) {
  const techniqueOf = (/** @type {Item} */ item) => techniques.find((each) => isOf(item, each)) ?? techniques[0];
  const next = items.find(({ outcome }) => !outcome);
  const { heading, words, button } = wordsFor(items);
  find(root, "[data-heading]").textContent = heading;
  find(root, "[data-words]").textContent = words;
  find(root, "[data-go]").textContent = button;
  showLeaves(root, items);

  const missed = items.find(({ outcome }) => outcome === "missed");
  Object.assign(find(root, "[data-advice]"), {
    hidden: Boolean(next),
    href: missed ? techniqueOf(missed).lesson : `/${items[0].kind}/`,
    textContent: missed ? "Read the lesson" : "Play a puzzle",
  });

  for (const [index, row] of findAll(root, ".round li").entries()) {
    showItem(row, items[index], techniqueOf(items[index]));
    row.ariaCurrent = items[index] === next ? "step" : null;
  }
}

/**
 * Each right answer grows its share of the leaves.
 * @param {HTMLElement} root
 * @param {Item[]} items
 */
function showLeaves(root, items) {
  const share = items.filter(({ outcome }) => outcome === "right").length / items.length;
  growFrond(root, Math.round(share * root.querySelectorAll(".frond g").length));
}

/**
 * @param {HTMLElement} row
 * @param {Item} item
 * @param {Technique} technique
 */
function showItem(row, { origin, outcome }, { kind, name, tries }) {
  row.dataset.accent = kind;
  row.dataset.outcome = outcome ?? "";
  find(row, "[data-emblem]").replaceChildren(copyOfTemplate(document, `[data-emblem-of="${kind}"]`));
  find(row, "strong").textContent = name;
  find(row, "small").textContent = ORIGINS[origin];
  find(row, "[data-result]").textContent = outcome ? OUTCOMES[outcome] : "";
  showStanding(row, tries);
  // "Not met yet" would read oddly beside a position from the player's own game.
  find(row, ".standing").hidden = origin === "own" && !tries.length;
}
