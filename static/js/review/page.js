/** A review: the kind's own board, painted from a solve's log. */

import { listen } from "../game/controls.js";
import { Cursor } from "../game/cursor.js";
import { showBoard } from "../game/show-board.js";
import { find, findAll, targetOf } from "../lib/dom.js";
import { say, siteName } from "../lib/page.js";
import { messageOf } from "../lib/request.js";
import { clockText } from "../lib/time.js";
import { settings } from "../saves/settings.js";
import { isRepeat } from "./ask.js";
import { drawProgress } from "./chart.js";
import { openSolve } from "./opening.js";
import { Player } from "./player.js";
import { Points } from "./points.js";
import { Timeline } from "./timeline.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  const solve = await openSolve(new URLSearchParams(location.search).get("attempt") ?? "").catch((error) => {
    find(root, "p[data-cause=failure]").textContent = messageOf(error);
    return "failure";
  });
  if (typeof solve === "string") return sayWhyNot(root, solve);
  const { result, log, data, grid } = solve;
  /** @type {import("../game/kind.js").KindScript} */
  const kind = await import(`../kinds/${data.kind}/board.js`);
  const timeline = new Timeline(log, data.solution, (change, was) =>
    kind.isMistake(data.clues, data.solution, change, was),
  );

  find(root, ".stage").prepend(grid);
  grid.ariaReadOnly = "true";
  let painted = 0;
  const repaint = () => {
    const { position, wrong, number } = timeline;
    painted = number;
    board.paint({
      entries: position.entries,
      trial: position.trial,
      struck: wrong,
      finished: false,
      settings: settings(),
    });
  };
  const cursor = new Cursor(find(root, "[role=grid]"), data.columns, signal, repaint);
  const entries = () => timeline.position.entries;
  const host = { root, signal, cursor, entries, isPlaying: () => false, move() {}, say, repaint };
  const board = kind.mount(data.clues, host);
  const player = new Player(find(root, ".replay"), timeline, signal, () => {
    points.leave();
    if (painted !== timeline.number) repaint();
  });
  const points = new Points(host, solve, timeline, player);
  // On the board, the arrows read its squares.
  const key = (/** @type {KeyboardEvent} */ event) => (targetOf(event, "[role=grid]") ? cursor : player).key(event);
  listen(root, signal, { ...player.actions, ...points.actions }, key);

  document.title = `Review · ${data.title} · ${siteName()}`;
  find(document, "#page").dataset.accent = data.kind;
  root.classList.add(data.kind);
  find(root, "[data-title]").textContent = data.title;
  find(root, "[data-clock]").textContent = clockText(result.clock);
  find(root, "[data-folded]").hidden = !log.folded;
  for (const part of findAll(root, ".stage, [data-review]")) part.hidden = false;
  drawProgress(find(root, ".chart"), timeline);
  showBoard(root, data);
  repaint();
  points.ask();
  find(root, "[data-repeat]").hidden = !(await isRepeat(result));
}

/** @type {(root: HTMLElement, cause: string) => void} */
function sayWhyNot(root, cause) {
  for (const part of findAll(root, "[data-cause]")) part.hidden = part.dataset.cause !== cause;
  find(root, "[data-reload]").onclick = () => location.reload();
  find(root, ".no-review").hidden = false;
}
