/** The list of games to continue. */

import { titleOf } from "../labels/titles.js";
import { ask, copyOfTemplate, embedded, find } from "../lib/dom.js";
import { showPicture } from "../lib/picture.js";
import { clockText } from "../lib/time.js";
import { gameName } from "../saves/documents.js";
import { gamePath, unfinishedGames, unreadableGames } from "../saves/games.js";
import { entriesOf, isRecord, removed } from "../saves/record.js";
import { store } from "../saves/store.js";

const SHOWN_AT_FIRST = 6;
const SHOWN_NEXT = 24;

/** @param {{clock: number}} game */
const noteOf = ({ clock }) => `${clockText(clock)} so far`;

/**
 * @param {HTMLElement} section
 * @param {AbortSignal} signal
 */
export function start(section, signal) {
  const { kind = "" } = section.dataset;
  const more = find(section, ":scope > button");
  const names = embedded("board-names");
  const kindOf = (/** @type {{code: string}} */ { code }) => names[`letter:${code[0]}`];
  let shown = SHOWN_AT_FIRST;
  let listed = "";

  const show = async () => {
    const [open, unreadable] = await Promise.all([unfinishedGames(kind, shown + 1), unreadableGames()]);
    const games = [
      ...open.map((game) => ({ ...game, title: titleOf(game, names), note: noteOf(game), entries: entriesOf(game) })),
      ...unreadable
        .filter((game) => !kind || kindOf(game) === kind)
        .map((game) => ({ ...game, title: "A save that cannot be read", note: "", entries: [] })),
    ];
    // Redrawing takes the focus from a link, so a clock ticking in another tab is no reason to.
    const listing = JSON.stringify([shown, games.map((game) => [gamePath(game), game.entries])]);
    if (listing === listed) return;
    listed = listing;
    section.hidden = !games.length;
    more.hidden = games.length <= shown;
    find(section, "ul").replaceChildren(...games.slice(0, shown).map((game) => item(section, game, kindOf(game))));
  };

  const showMore = () => {
    shown += SHOWN_NEXT;
    show();
  };
  more.addEventListener("click", showMore, { signal });
  store.follow(["game:"], signal, show);
}

/**
 * @param {HTMLElement} section
 * @param {{code: string, context: string, title: string, note: string, entries: number[]}} game
 * @param {string} kind
 */
function item(section, game, kind) {
  const copy = copyOfTemplate(section, "template");
  find(copy, "a").setAttribute("href", gamePath(game));
  find(copy, "strong").textContent = game.title;
  find(copy, ".soft").textContent = game.note;
  find(copy, "li").dataset.accent = kind;
  const button = find(copy, "button");
  button.ariaLabel = `Remove ${game.title}`;
  button.onclick = () => remove(section, game);
  // A save that cannot be read is replaced on its own page, where it can be downloaded first.
  button.hidden = !game.entries.length;
  if (game.entries.length) showPicture(find(copy, ".thumbnail"), game.code, game.entries);
  return copy;
}

/**
 * @param {HTMLElement} section
 * @param {{code: string, context: string, title: string}} game
 */
async function remove(section, game) {
  find(section, "dialog strong").textContent = game.title;
  if ((await ask(find(section, "dialog"))) !== "yes") return;
  const name = gameName(game);
  await store.change([name], (tx) => isRecord(tx.read(name)) && tx.write(name, removed(tx.read(name))));
  find(section, "h2").focus();
}
