/** Offers to link what was played here as a guest to the account. */

import { find } from "../lib/dom.js";
import { isSettings, isSynced } from "../saves/documents.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { allResults } from "../saves/results.js";
import { streakDayOf, streakOf } from "../saves/solves.js";
import { store } from "../saves/store.js";
import { today } from "../saves/today.js";
import { choices, chooseBoards } from "./choice.js";
import { countResults, itemise, listed } from "./counts.js";
import { beginLinking, guest, linking, takeOverLostAccounts } from "./linking.js";

const GOES_ON = "Nothing is lost, and linking goes on by itself.";
const AWAITS_CHOICE = "One game has two boards, and waits for your choice. The rest is linked.";
const SOME_STAYS = "Some of it could not be read or checked, and stays in this browser; the rest is linked.";

/** @param {HTMLElement} offer */
export async function start(offer) {
  if (OWNER === GUEST) return;
  const { syncAndLink, sync } = await import("./member.js");
  await takeOverLostAccounts();
  const items = await guestItems();
  if (!items.length) return;
  const status = find(offer, "[role=status]");
  const button = /** @type {HTMLButtonElement} */ (find(offer, "button"));

  const showOutcome = async () => {
    const isLeft = (await guest.names("")).some((name) => isSynced(name) || name.startsWith("rival:"));
    const why = sync.failure
      ? `${sync.failure.message} ${GOES_ON}`
      : (await choices()).length
        ? AWAITS_CHOICE
        : SOME_STAYS;
    status.textContent = isLeft ? why : "Linked. It is all in your account now.";
    find(offer, "[data-question]").hidden = !isLeft;
    return isLeft;
  };

  button.onclick = async () => {
    button.disabled = true;
    status.textContent = "Linking…";
    if (!(await linking())) beginLinking();
    if ((await syncAndLink()) && (await choices()).length && (await chooseBoards())) await syncAndLink();
    button.disabled = false;
    ((await showOutcome()) ? button : status).focus();
  };
  store.watch(async (touches) => touches("linking") && !button.disabled && !(await linking()) && showOutcome());
  find(offer, "[data-holdings]").textContent = listed(items);
  if (await linking()) status.textContent = `Linking has begun. ${GOES_ON}`;
  offer.hidden = false;
}

export async function guestItems() {
  const results = await allResults(guest);
  const unfinished = (await guest.namesTagged("open::")).length;
  const { current } = streakOf(
    results.flatMap((result) => streakDayOf(result) ?? []),
    today(),
  );
  return [
    ...(current ? [`your ${current}-day streak`] : []),
    ...itemise({ ...countResults(results), unfinished }),
    ...((await guest.namesTagged("answer:", 1)).length ? ["your training"] : []),
    ...(isSettings(guest.read("settings")) ? ["your settings"] : []),
  ];
}
