/** Starts a board: ties its game, its kind's script and the shared controls together. */

import { ask, embedded, find, targetOf } from "../lib/dom.js";
import { say } from "../lib/page.js";
import { settings } from "../saves/settings.js";
import { listen } from "./controls.js";
import { Cursor } from "./cursor.js";
import { deal, isDealtAgain } from "./deal.js";
import { offerExplain } from "./explain.js";
import { showFinish } from "./finish.js";
import { Game } from "./game.js";
import { offerHelp } from "./help.js";
import { offerRewind } from "./rewind.js";
import { bindSettings } from "./setting-controls.js";
import { showBoard } from "./show-board.js";
import { runTimer } from "./timer.js";
import { offerTrial } from "./trial.js";
import { warnUnreadable } from "./unreadable.js";

/** @typedef {import("./kind.js").BoardData} BoardData */
/** @typedef {import("./kind.js").KindScript} KindScript */

/**
 * What the parts of a board's page share.
 * @typedef {import("./kind.js").BoardHost & {game: Game, data: BoardData, kind: KindScript}} Play
 */

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {import("./controls.js").Actions} [pageActions] what a daily's or practice's page adds
 */
export async function start(root, signal, pageActions = {}) {
  /** @type {BoardData} */
  const data = embedded("board-data");
  /** @type {KindScript} */
  const kind = await import(`../kinds/${data.kind}/board.js`);
  const game = await Game.open(data, data.limits, (entries) => kind.isSolved(data.clues, entries), signal);
  if (!game) return;
  const scene = () => {
    const { entries, struck, position, record } = game;
    return { entries, struck, trial: position.trial, finished: Boolean(record.finished), settings: settings() };
  };
  const repaint = () => board.paint(scene());
  const [undo, redo] = [find(root, "[data-action=undo]"), find(root, "[data-action=redo]")];
  const isPlaying = () => !game.record.finished && !("paused" in root.dataset);
  /**
   * @param {() => boolean} action
   * @param {string} words
   */
  const act = (action, words) => {
    if (isPlaying() && action() && !game.record.finished) say(board.trouble(scene()) || words);
  };

  /**
   * An aid counts once in a game, however many moves it joins.
   * @param {import("../saves/history.js").Move} move
   */
  const withAid = (move) => {
    const aid = board.aid?.(scene(), move);
    if (aid && !game.record.help.some(({ name }) => name === aid.name)) game.tookHelp({ name: aid.name });
    return aid?.move ?? move;
  };

  /** @type {Play} */
  const play = {
    root,
    signal,
    game,
    data,
    kind,
    cursor: new Cursor(find(root, "[role=grid]"), data.columns, signal, repaint),
    entries: () => game.entries,
    move: (move, words) => act(() => game.move(withAid(move)), words),
    isPlaying,
    repaint,
    say,
  };
  const board = kind.mount(data.clues, play);
  play.cursor.onChosen = (square) => isPlaying() && board.describe?.(scene(), square);

  if (!document.fullscreenEnabled) find(root, "[data-action=fullscreen]").remove();

  /** @type {import("./controls.js").Actions} */
  const actions = {
    undo: () => act(() => game.undo(), "Undone."),
    redo: () => act(() => game.redo(), "Redone."),
    clear: async (button) => {
      const question = button.dataset.asks && find(root, `#${button.dataset.asks}`);
      if (!isPlaying() || (question && (await ask(question)) !== "yes")) return;
      play.move(
        game.entries.map((_, slot) => [slot, 0]),
        "Cleared. Undo brings it all back.",
      );
    },
    deal: () => deal(data.kind, data.preset),
    fullscreen: toggleFullScreen,
    more: () => showMore(root),
    ...runTimer(play),
    ...offerHelp(play),
    ...offerExplain(play),
    ...offerRewind(play),
    ...offerTrial(play),
    ...showFinish(play, (button) => actions.deal(button)),
    ...warnUnreadable(play),
    ...board.actions,
    ...pageActions,
  };
  listen(root, signal, actions, (event) => isPlaying() && (board.key(event) || play.cursor.key(event)));
  game.addEventListener("change", () => {
    repaint();
    undo.ariaDisabled = `${!game.position.done.length}`;
    redo.ariaDisabled = `${!game.position.undone.length}`;
  });
  bindSettings(root, signal, () => game.dispatchEvent(new Event("change")));

  showBoard(root, data);
  game.dispatchEvent(new Event("change"));
  if (!game.record.finished) say(board.trouble(scene()) || (find(root, "[role=status]").textContent ?? ""));
  if (isDealtAgain(data)) say("You have met every puzzle of this level, so this one has come round again.");
  if (!("away" in root.dataset)) root.focus({ preventScroll: true });
}

/**
 * A small screen has no room for More beside the board, so it is lent to a sheet until that closes.
 * @param {HTMLElement} root
 */
async function showMore(root) {
  const [more, sheet] = [find(root, ".more"), /** @type {HTMLDialogElement} */ (find(root, "#more"))];
  // Before the action, which may open another dialog or move the focus.
  more.onclick = (event) => targetOf(event, "button") && sheet.close();
  sheet.append(more);
  await ask(sheet);
  if (!sheet.open) find(root, ".side").append(more);
}

function toggleFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => say("This browser would not go full screen."));
}
