/** The round in play. It is stored from its start, so that it survives a reload, and stays in this browser. */

import { Failure, request } from "../lib/request.js";
import { FORMAT } from "../saves/documents.js";
import { isStillOwner } from "../saves/owner.js";
import { isListOf } from "../saves/record.js";
import { store } from "../saves/store.js";
import { positionKey } from "../saves/tags.js";
import { today } from "../saves/today.js";
import { ROUND_LENGTH } from "./dealing.js";

/** @typedef {import("./dealing.js").Item} Item */

export const ROUND = "round";
const UNDRILLABLE = "undrillable";
const MOST_UNDRILLABLE = 50;

export const ORIGINS = {
  missed: "You missed this one",
  own: "From your own game",
  new: "A new technique",
  practice: "One to practise",
};

/** @returns {{on: string, items: Item[]} | null} `on` is the day of its latest change */
export function savedRound() {
  const round = store.read(ROUND);
  const isSound = round?.format === FORMAT && isListOf(round.items, (item) => item?.origin in ORIGINS);
  return isSound && round.items.length === ROUND_LENGTH ? round : null;
}

/** @param {Item[]} items */
export const saveRound = (items) => store.write(ROUND, { format: FORMAT, on: today(), items });

/**
 * An item's first outcome stands.
 * @param {number} index
 * @param {Partial<Item>} change
 */
export function updateItem(index, change) {
  const items = savedRound()?.items;
  if (items && !items[index].outcome)
    saveRound(items.map((item, at) => (at === index ? { ...item, ...change } : item)));
}

/** @returns {string[]} the keys of the positions of which the server could make no drill */
function undrillable() {
  const keys = store.read(UNDRILLABLE)?.keys;
  return Array.isArray(keys) ? keys : [];
}

/** @param {Item} item */
export const mayBeDrilled = ({ position }) => !position || !undrillable().includes(positionKey(position));

/**
 * A position that makes no drill gives way to another of its technique, and is skipped if there is none.
 * Throws a Failure if the server does not answer.
 * @returns {Promise<string | null>} the address of the next drill, or null at the end of the round
 */
export async function nextAddress() {
  // A page whose owner has changed can write nothing, so it would ask for the same drill for ever.
  const items = (isStillOwner() && savedRound()?.items) || [];
  const index = items.findIndex(({ outcome }) => !outcome);
  if (index < 0) return null;
  const { address, position } = items[index];
  const found = await drillAt(address ?? sourceOf(items[index]));
  if (found) {
    found.searchParams.set("train", `${index + 1}`);
    // Another tab may have opened this position meanwhile.
    const chosen = savedRound()?.items[index].address ?? found.pathname + found.search;
    updateItem(index, { address: chosen });
    return chosen;
  }
  if (position) {
    const keys = [...undrillable(), positionKey(position)].slice(-MOST_UNDRILLABLE);
    store.write(UNDRILLABLE, { format: FORMAT, keys });
    updateItem(index, { origin: "practice", position: undefined, turn: undefined, address: undefined });
  } else updateItem(index, { outcome: "skipped" });
  return nextAddress();
}

/** @param {Item} item */
function sourceOf({ kind, technique, position, turn }) {
  if (!position) return `/learn/${kind}/${technique}/drill/`;
  const { code, entries, aim } = position;
  return `/again/${code}/?${new URLSearchParams({ entries, aim, turn: `${turn ?? ""}` })}`;
}

/**
 * @param {string} address
 * @returns {Promise<URL | null>} where it leads; null if the server says that there is no drill
 */
async function drillAt(address) {
  try {
    return new URL((await request(address)).url);
  } catch (error) {
    if (error instanceof Failure && [400, 404, 414].includes(error.status)) return null;
    throw error;
  }
}
