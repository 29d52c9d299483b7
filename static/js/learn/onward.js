/** What becomes of a drill's first answer, and where the drill leads: to another, through a round, or to a review. */

import { find, findAll } from "../lib/dom.js";
import { sayInView, visit } from "../lib/page.js";
import { messageOf } from "../lib/request.js";
import { store } from "../saves/store.js";
import { saveAnswer } from "../training/records.js";
import { nextAddress, ORIGINS, ROUND, savedRound, updateItem } from "../training/round.js";

/** @typedef {Parameters<typeof saveAnswer>[0]} Drill */
/** @typedef {{answer: (isRight: boolean) => void, goOn: () => unknown}} Onward */

/** It lasts while one drill is swapped for the next. */
const score = { right: 0, answered: 0 };

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {Drill} drill
 * @returns {Onward}
 */
export function onwardFrom(root, signal, drill) {
  const { place, review, next = "" } = root.dataset;
  if (Number(place)) return inRound(root, signal, drill, Number(place) - 1);
  if (review) return { answer: (isRight) => saveAnswer(drill, isRight), goOn: () => location.replace(review) };
  const showScore = () => {
    find(root, ".score").textContent = score.answered ? `${score.right} of ${score.answered} right` : "";
  };
  showScore();
  return {
    answer(isRight) {
      saveAnswer(drill, isRight);
      score.answered += 1;
      score.right += Number(isRight);
      showScore();
    },
    goOn: () => visit(next, "replace"),
  };
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {Drill} drill
 * @param {number} index
 * @returns {Onward}
 */
function inRound(root, signal, drill, index) {
  /** Null if the address is from another round, as in a link or a tab that was left open. */
  const ownItem = () => {
    const item = savedRound()?.items[index];
    return item?.address === location.pathname + location.search ? item : null;
  };
  store.follow([ROUND], signal, async () => {
    const [item, items] = [ownItem(), savedRound()?.items];
    if (!item || !items) return;
    find(root, "[data-origin]").textContent = ORIGINS[item.origin];
    for (const [at, pip] of findAll(root, ".pips i").entries())
      pip.classList.toggle("done", Boolean(items[at].outcome));
  });

  let isLeaving = false;
  return {
    answer(isRight) {
      const item = ownItem();
      if (item?.outcome) return;
      // A turned position is recorded as its original, so that its answers stay together.
      saveAnswer({ ...drill, position: item?.position ?? drill.position, turn: item?.turn }, isRight);
      if (item) updateItem(index, { technique: drill.technique, outcome: isRight ? "right" : "missed" });
    },
    async goOn() {
      if (isLeaving) return;
      isLeaving = true;
      try {
        if (ownItem()) updateItem(index, { outcome: "skipped" });
        // A whole page, since the next drill may be of another kind. Back then leads to Train.
        location.replace((ownItem() && (await nextAddress())) || "/train/");
      } catch (error) {
        sayInView(messageOf(error));
      }
      isLeaving = false;
    },
  };
}
