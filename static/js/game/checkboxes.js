import { findAll } from "../lib/dom.js";
import { chooseSetting, settings } from "../saves/settings.js";
import { store } from "../saves/store.js";

/**
 * Ties each checkbox with a `data-setting` to that setting. It comes disabled, since an earlier tick would be lost.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {() => void} changed
 */
export function bindSettings(root, signal, changed) {
  const boxes = /** @type {HTMLInputElement[]} */ (findAll(root, "[data-setting]"));
  const nameOf = (/** @type {HTMLElement} */ box) =>
    /** @type {keyof ReturnType<typeof settings>} */ (box.dataset.setting);
  const show = () => {
    for (const box of boxes) box.checked = settings()[nameOf(box)];
  };
  for (const box of boxes) {
    box.addEventListener("change", () => chooseSetting(nameOf(box), box.checked), { signal });
    box.disabled = false;
  }
  store.watch((touches) => {
    if (!touches("settings")) return;
    show();
    changed();
  }, signal);
  show();
}
