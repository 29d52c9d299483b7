/** Shows both boards of a game that was changed in two places, and lets the player keep one. */

import { ask, find, findAll } from "../dom.js";
import { showPicture } from "../pages/picture.js";
import { gameName, savedGame } from "../saves/games.js";
import { replay } from "../saves/history.js";
import { clockText } from "../time.js";
import { rivals, settle } from "./merge.js";
import { gistOf } from "./receipts.js";
import { prefer } from "./reconcile.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {{mine: GameRecord, rival: import("./merge.js").Rival}} Choice */

/** @type {Promise<boolean> | null} */
let asking = null;

/**
 * @param {string} [name] of one game, if not all
 * @returns {Choice[]}
 */
export function choices(name) {
  return rivals().flatMap((rival) => {
    const mine = savedGame(rival.record);
    if (!mine || mine.base.length !== rival.record.base.length || rival.faulty === gistOf(mine)) return [];
    const isOpen = !mine.finished && !rival.record.finished;
    return isOpen && (!name || name === gameName(mine)) ? [{ mine, rival }] : [];
  });
}

/**
 * @param {string} [name] of one game, if not all
 * @returns {Promise<boolean>} false if the player left it for later
 */
export function chooseBoards(name) {
  asking ??= askEach(name).finally(() => {
    asking = null;
  });
  return asking;
}

/** @param {string} [name] */
async function askEach(name) {
  for (let [shown] = choices(name); shown; [shown] = choices(name)) {
    const answer = await show(shown);
    if (!answer) return false;
    // A board that changed behind the dialog is shown again: the player has not seen it.
    const current = choices(name).find((choice) => gists(choice) === gists(shown));
    if (!current) continue;
    const { mine, rival } = current;
    settle(rival, answer === "mine" ? prefer(mine, rival.record) : prefer(rival.record, mine));
  }
  return true;
}

/** @param {Choice} choice */
const gists = ({ mine, rival }) => `${gistOf(mine)} ${gistOf(rival.record)}`;

/** @param {Choice} choice */
async function show({ mine, rival }) {
  const template = /** @type {HTMLTemplateElement} */ (find(document, "#choice"));
  const dialog = find(document.importNode(template.content, true), "dialog");
  find(dialog, "[data-title]").textContent = mine.title;
  if (!rival.revision) find(dialog, "#theirs").textContent = "Brought in";
  document.body.append(dialog);
  for (const [index, side] of findAll(dialog, "section").entries()) describe(side, [mine, rival.record][index]);
  const answer = await ask(dialog);
  dialog.remove();
  return answer;
}

/**
 * @param {HTMLElement} side
 * @param {GameRecord} record
 */
function describe(side, record) {
  const when = new Date(record.updatedAt).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const { entries, done } = replay(record.base, record.log);
  const count = record.folded + done.length;
  const moves = count === 1 ? "1 move" : `${count} moves`;
  find(side, "p").textContent = `${moves} in ${clockText(record.clock)}\n${when}`;
  showPicture(find(side, "figure"), record.code, entries);
}
