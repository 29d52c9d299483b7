/**
 * Makes a double tap count once, on every page. After a tap on a control, an unseen shield lies under the finger for a
 * moment and takes the second tap, whatever has appeared there meanwhile.
 */

import { DOUBLE_TAP_TIME, targetOf } from "./dom.js";

const CONTROLS = "button, a, summary, label:has([type=checkbox]), dialog, [role=gridcell]";
// These are meant to be tapped in a run, so they are shielded only when something else has taken their place.
const REPEATING = "[data-repeats], [role=gridcell]";
const KEY = "orderfern-tap";

const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
let latest = { x: 0, y: 0, at: 0 };

// An open dialog lies above everything outside it.
const keepOnTop = () => ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(shield);

/** @param {typeof latest} tap */
function raise(tap) {
  latest = tap;
  const left = DOUBLE_TAP_TIME - Math.abs(Date.now() - tap.at);
  if (!(left > 0)) return;
  Object.assign(shield.style, { left: `${tap.x}px`, top: `${tap.y}px` });
  keepOnTop();
  shield.animate({ visibility: ["visible", "visible"] }, left);
}

/** @param {Event} event any other tap, or a key, shows that the next tap is no double */
function lower({ target }) {
  if (target === shield || !latest.at) return;
  latest.at = 0;
  for (const animation of shield.getAnimations()) animation.cancel();
}

export function ignoreSecondTaps() {
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, lower, { passive: true });
  new MutationObserver(keepOnTop).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  addEventListener("click", (event) => {
    const { clientX: x, clientY: y, detail, target } = event;
    const control = targetOf(event, CONTROLS);
    // A key's click has no detail. Inside a dialog, only its own controls and its backdrop count.
    if (!detail || !control || (control.matches("dialog") && control !== target)) return;
    const under = document.elementFromPoint(x, y);
    // Each frame of an explanation has its own Next and Back.
    const isSame = control.contains(under) || under?.matches(`[data-repeats][data-action="${control.dataset.action}"]`);
    if (!control.matches(REPEATING) || !isSame) raise({ x, y, at: Date.now() });
  });

  // A link may bring its page before the second tap.
  addEventListener("pagehide", () => withStorage(() => sessionStorage.setItem(KEY, JSON.stringify(latest))));
  withStorage(() => raise(JSON.parse(sessionStorage.getItem(KEY) ?? "{}")));
}

/** @param {() => void} work is left undone if storage is blocked */
function withStorage(work) {
  try {
    work();
  } catch {}
}
