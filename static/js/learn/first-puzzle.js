/** A first puzzle: the kind's own board, one prompt at a time. It has no clock, and counts as no solve. */

import { deal } from "../game/deal.js";
import { fetchExplanation } from "../game/explain.js";
import { copyOfTemplate, embedded, find, findAll } from "../lib/dom.js";
import { announce, say } from "../lib/page.js";
import { replay } from "../saves/history.js";
import { settings } from "../saves/settings.js";
import { mountExercise } from "./exercise.js";
import { isAskedFor, promptFor } from "./prompts.js";

const DEAD_END = "That breaks no rule yet, but it would leave another square with nothing that fits.";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function start(root, signal) {
  /** @type {import("../game/kind.js").BoardData} */
  const data = embedded("board-data");
  /** @type {import("../game/kind.js").KindScript} */
  const kind = await import(`../kinds/${data.kind}/board.js`);
  if (signal.aborted) return;

  const prompts = findAll(copyOfTemplate(root, "#prompts"), "p");
  const goals = prompts.map(({ dataset }) => dataset);
  // In the tab's history, so that a reload keeps the place and a new visit starts afresh.
  /** @type {{step: number, log: import("../saves/history.js").LogLine[]}} */
  const saved = history.state?.code === data.code ? history.state : { code: data.code, step: 0, log: [] };
  const position = replay(
    data.limits.map(() => 0),
    saved.log,
  );

  const isSolved = () => kind.isSolved(data.clues, position.entries);
  const isMistaken = () =>
    position.entries.some((value, slot) => kind.isMistake(data.clues, data.solution, [slot, 0, value], false));
  const scene = () => ({
    entries: position.entries,
    struck: new Set(),
    trial: null,
    finished: isSolved(),
    settings: { ...settings(), showConflicts: true, digitFirst: false },
  });

  const show = () => {
    const step = promptFor(goals, saved.step, position.entries);
    saved.step = Math.max(saved.step, step);
    const prompt = prompts[step];
    const isAstray = isMistaken() && !("expectsAMistake" in prompt.dataset);
    showPrompt(root, prompt, isAstray ? "undo" : prompt.dataset.pointsAt, data.columns);
    Object.assign(find(root, "progress"), { max: prompts.length + 1, value: step + 1 });
    find(root, ".finish").hidden = !isSolved();
    root.toggleAttribute("data-solved", isSolved());
    root.toggleAttribute("data-mistaken", isMistaken());
    const reason = isMistaken() ? board.trouble(scene()) || DEAD_END : "";
    say(isAstray ? `${reason} Press Undo.` : reason);
  };

  /** @type {(frame?: number) => Promise<string | null>} */
  const fetchFrame = (frame) => fetchExplanation(host, data.code, frame);
  const { host, panel, board, undo, begin } = mountExercise(root, signal, {
    data,
    kind,
    position,
    scene,
    isPlaying: () => !isSolved(),
    fetchFrame,
    onMove(line, words) {
      saved.log.push(line);
      show();
      history.replaceState(saved, "");
      if (!isMistaken()) announce(isSolved() ? "Solved." : words);
      if (!isSolved()) return;
      root.toggleAttribute("data-flourish", true);
      find(root, "#solved").focus();
    },
  });

  /** @type {import("../game/controls.js").Actions} */
  const actions = {
    rewind() {
      while (isMistaken()) undo();
    },
    hint() {
      const hintAt = (/** @type {typeof host.cursor.square} */ square) =>
        kind.helps.hint(data.clues, data.solution, position.entries, square);
      const { until } = goals[promptFor(goals, saved.step, position.entries)];
      // Any other hint would leave the prompt standing.
      const asked = findAll(root, "[role=gridcell]")
        .map((_, square) => hintAt(square))
        .find(({ move = [] }) => isAskedFor(until, move));
      const { move = [], text } = asked ?? hintAt(host.cursor.square);
      host.move(move, text);
      if (!isSolved() && !isMistaken()) say(text);
    },
    async explain() {
      if (panel.isOpen) return panel.goOn();
      const reply = await fetchFrame();
      if (reply !== null) panel.open(reply);
    },
    why: () => panel.turn(1),
    apply: () => host.move(embedded("explained-step").move, "Applied."),
    deal: () => deal(data.kind, data.ladder[0]),
  };
  show();
  begin(actions);
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} prompt
 * @param {string | undefined} action whose button is pointed at
 * @param {number} columns
 */
function showPrompt(root, prompt, action, columns) {
  const lit = prompt.dataset.lit?.split(" ").map(Number) ?? [];
  for (const [square, cell] of findAll(root, "[role=gridcell]").entries())
    cell.toggleAttribute("data-look", lit.includes(square));
  for (const button of findAll(root, "[data-action]"))
    button.toggleAttribute("data-pointed-at", button.dataset.action === action);

  const words = find(root, ".prompt p");
  if (words.textContent?.startsWith(prompt.textContent ?? "")) return;
  const places = lit.map(
    (square) => ` Row ${Math.floor(square / columns) + 1}, column ${(square % columns) + 1} is lit.`,
  );
  const spoken = Object.assign(document.createElement("span"), { className: "unseen", textContent: places.join("") });
  words.replaceChildren(...prompt.cloneNode(true).childNodes, spoken);
}
