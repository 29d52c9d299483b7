/** Offers to link what was played here as a guest to the account. */

import { find } from "../dom.js";
import { wordsFor } from "../request.js";
import { GUEST, OWNER, Store, store } from "../saves/store.js";
import { chooseBoards } from "./choice.js";
import { holdings, itemise, listed } from "./holdings.js";
import { subjectOf, takeProgress } from "./merge.js";
import { gistFor } from "./receipts.js";
import { streakOf } from "./streak.js";

const guest = new Store(GUEST);

/** @param {HTMLElement} offer */
export async function start(offer) {
  if (OWNER === GUEST) return find(document, "[data-storage-blocked]").removeAttribute("hidden");
  const { sync } = await import("./member.js");
  const held = holdings(guest);
  const items = [...itemise(held), ...(held.settings ? ["your settings"] : [])];
  if (!items.length) return;
  const status = find(offer, "[role=status]");
  const button = /** @type {HTMLButtonElement} */ (find(offer, "button"));

  button.onclick = async () => {
    button.disabled = true;
    status.textContent = "Linking…";
    const trouble = await link(sync);
    button.disabled = false;
    status.textContent = trouble ? `${trouble} Nothing is lost.` : "Linked. It is all in your account now.";
    find(offer, "[data-question]").hidden = !trouble;
    (trouble ? button : status).focus();
  };
  const list = find(offer, "[data-holdings]");
  list.textContent = listed(items);
  offer.hidden = false;
  streakOf(held.results).then((streak) => {
    if (streak) list.textContent = listed([`your ${streak}`, ...items]);
  }, wordsFor);
}

/**
 * @param {import("./sync.js").Sync} sync
 * @returns {Promise<string>} why the guest's copy has to stay, or ""
 */
async function link(sync) {
  const texts = new Map(guest.names().map((name) => [name, guest.text(name)]));
  takeProgress(holdings(guest));
  for (const name of guest.names("unreported:")) store.write(name, true);
  if (!((await sync.run()) && (await chooseBoards()) && (await sync.run()))) {
    return sync.failure?.message ?? "One game has two boards, and linking waits for your choice.";
  }

  const unsent = sync.outbox.unsentNames();
  for (const [name, text] of texts) if (guest.text(name) === text && isConfirmed(name, unsent)) guest.remove(name);
  return guest.names().length
    ? "Some of it could not be read or checked, and stays in this browser; the rest is linked."
    : "";
}

/**
 * @param {string} name in the guest's store
 * @param {Set<string>} unsent
 */
function isConfirmed(name, unsent) {
  if (!/^(game:|rival:|result:|settings$)/.test(name)) return true;
  const value = name.startsWith("rival:") ? guest.read(name)?.record : guest.read(name);
  return gistFor(subjectOf(name), value) !== null && !unsent.has(subjectOf(name));
}
