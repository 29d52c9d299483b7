import { findAll } from "../lib/dom.js";
import { chooseSetting, settings } from "../saves/settings.js";
import { store } from "../saves/store.js";

/**
 * Ties each checkbox or radio button with a `data-setting` to that setting. It comes disabled, since an earlier tick would be lost.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {() => void} [changed]
 */
export function bindSettings(root, signal, changed) {
  const boxes = /** @type {HTMLInputElement[]} */ (findAll(root, "[data-setting]"));
  const nameOf = (/** @type {HTMLElement} */ box) =>
    /** @type {keyof ReturnType<typeof settings>} */ (box.dataset.setting);
  const show = () => {
    for (const box of boxes) box.checked = settings()[nameOf(box)] === (box.type === "radio" ? box.value : true);
  };
  for (const box of boxes) {
    const choose = () => chooseSetting(nameOf(box), box.type === "radio" ? box.value : box.checked);
    box.addEventListener("change", choose, { signal });
    box.disabled = false;
  }
  store.watch((touches) => {
    if (!touches("settings")) return;
    show();
    changed?.();
  }, signal);
  show();
}
