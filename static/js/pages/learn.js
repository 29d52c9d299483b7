/** Shows the player's standing on each technique's card. */

import { find, findAll } from "../lib/dom.js";
import { reviewLatestSolves } from "../review/catch-up.js";
import { store } from "../saves/store.js";
import { latestTries, showStanding } from "../training/standings.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  // A player with no history trains in the kind whose path they are looking at.
  const passOnKind = () => {
    /** @type {HTMLAnchorElement} */ (find(document, "[data-train]")).hash = location.hash;
  };
  addEventListener("hashchange", passOnKind, { signal });
  passOnKind();

  const cards = findAll(root, "[data-technique]");
  await store.follow(["training:"], signal, async () => {
    const tries = await Promise.all(
      cards.map(({ dataset: { kind = "", technique = "" } }) => latestTries(kind, technique)),
    );
    for (const [index, card] of cards.entries()) showStanding(card, tries[index]);
    root.toggleAttribute("data-ready", true);
  });
  await reviewLatestSolves();
}
