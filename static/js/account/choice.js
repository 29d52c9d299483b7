/** Shows both boards of a game that was changed in two places, and lets the player keep one. */

import { momentText } from "../labels/dates.js";
import { titleOf } from "../labels/titles.js";
import { askUnprompted, copyOfTemplate, embedded, find, findAll } from "../lib/dom.js";
import { showPicture } from "../lib/picture.js";
import { clockText } from "../lib/time.js";
import { counted } from "../lib/words.js";
import { gameName, gistOf, rivalName } from "../saves/documents.js";
import { moveCount, replay } from "../saves/history.js";
import { GUEST, OWNER } from "../saves/owner.js";
import { clockAtLastMove, haveSameSlots, isRecord } from "../saves/record.js";
import { oneAtATime, store } from "../saves/store.js";
import { namesFor, retryRivals, rivals, settle } from "./merge.js";
import { prefer } from "./reconcile.js";

/** @typedef {import("../saves/record.js").GameRecord} GameRecord */
/** @typedef {import("../saves/documents.js").Rival} Rival */
/** @typedef {{mine: GameRecord, rival: Rival}} Choice */

/** @type {Promise<boolean> | null} */
let asking = null;

/**
 * @param {any} mine
 * @param {Rival} rival
 */
function isChoice(mine, { record, faulty }) {
  if (!isRecord(mine) || !haveSameSlots(mine, record) || faulty === gistOf(mine)) return false;
  return !mine.finished && !record.finished;
}

/**
 * @param {string} [name] of one game, if not all
 * @returns {Promise<Choice[]>}
 */
export async function choices(name) {
  const waiting = rivals().filter(({ record }) => !name || name === gameName(record));
  const pairs = await Promise.all(
    waiting.map(async (rival) => ({ rival, mine: await store.load(gameName(rival.record)) })),
  );
  return pairs.filter(({ mine, rival }) => isChoice(mine, rival));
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

/** Asks about the board on the page as soon as it has a rival. Another game's boards can wait. */
export function watchRivals() {
  /** The games that the player has left for later on this page. */
  const asked = new Set();
  store.follow(["rival:", "game:"], undefined, async () => {
    await retryRivals();
    const data = rivals().length && document.querySelector("#board-data")?.textContent;
    const name = data ? gameName(JSON.parse(data)) : "";
    if (!name || asked.has(name) || !(await choices(name)).length) return;
    asked.add(name);
    chooseBoards(name).then((chosen) => chosen && asked.delete(name));
  });
}

/** @param {string} [name] */
async function askEach(name) {
  for (let [shown] = await choices(name); shown; [shown] = await choices(name)) {
    const answer = await show(shown);
    if (!answer) return false;
    if (answer !== "settled") await applyChoice(shown, answer === "mine");
  }
  return true;
}

/**
 * A board that changed behind the dialog is left to be shown again: the player has not seen it.
 * @param {Choice} shown
 * @param {boolean} mineStays
 */
export function applyChoice(shown, mineStays) {
  return store.change(
    (tx) => namesFor(tx, shown.rival.record),
    (tx) => {
      const [mine, rival] = [tx.read(gameName(shown.mine)), tx.read(rivalName(shown.rival))];
      if (!isRecord(rival?.record) || !isChoice(mine, rival) || gists({ mine, rival }) !== gists(shown)) return false;
      settle(tx, rival, mineStays ? prefer(mine, rival.record) : prefer(rival.record, mine));
      return true;
    },
  );
}

/** @param {Choice} choice */
const gists = ({ mine, rival }) => `${gistOf(mine)} ${gistOf(rival.record)}`;

/**
 * Where this owner's board is, and where the other comes from.
 * @param {Rival} rival
 */
function headings({ revision, source }) {
  if (revision) return ["On this device", "In your account"];
  if (source === "tab") return ["Saved first", "Held back"];
  const here = OWNER === GUEST ? "Already here" : "In your account";
  return [here, source === "guest" ? "As a guest" : "Brought in"];
}

/** @param {Choice} choice */
async function show({ mine, rival }) {
  const dialog = /** @type {HTMLDialogElement} */ (find(copyOfTemplate(document, "#choice"), "dialog"));
  find(dialog, "[data-title]").textContent = titleOf(mine, embedded("board-names"));
  document.body.append(dialog);
  const open = new AbortController();
  const draw = oneAtATime(() => drawBoards(dialog, { mine, rival }));
  draw();
  addEventListener("online", draw, { signal: open.signal });
  // Another tab may be asking the same.
  store.watch(() => store.text(rivalName(rival)) === null && dialog.close("settled"), open.signal);
  const answer = await askUnprompted(dialog);
  open.abort();
  dialog.remove();
  return answer;
}

/**
 * Neither can be kept until both are drawn, so that no board is dropped unseen.
 * @param {HTMLElement} dialog
 * @param {Choice} choice
 */
async function drawBoards(dialog, { mine, rival }) {
  const buttons = findAll(dialog, "section button");
  for (const button of buttons) button.style.visibility = "hidden";
  const faults = await Promise.all(
    findAll(dialog, "section").map((side, index) =>
      describe(side, headings(rival)[index], [mine, rival.record][index]),
    ),
  );
  const fault = faults.find(Boolean);
  find(dialog, ".error").textContent = fault ? `${fault} Both boards stay until you can see them and choose.` : "";
  if (!fault) for (const button of buttons) button.style.visibility = "";
}

/**
 * @param {HTMLElement} side
 * @param {string} heading
 * @param {GameRecord} record
 */
function describe(side, heading, record) {
  const { entries, done } = replay(record.base, record.log);
  const moves = counted(record.folded + moveCount(done), "move", "moves");
  find(side, "h3").textContent = heading;
  find(side, "p").textContent = `${moves} in ${clockText(clockAtLastMove(record))}\n${momentText(record.updatedAt)}`;
  return showPicture(find(side, "figure"), record.code, entries, true);
}
