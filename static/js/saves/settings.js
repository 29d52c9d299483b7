import { findAll } from "../dom.js";
import { store } from "./store.js";

const FORMAT = 1;
const DEFAULTS = { showClock: true, showConflicts: true, localMidnight: false };

/** @typedef {typeof DEFAULTS} Settings */

/**
 * @param {any} value
 * @returns {value is {format: number, values: Record<string, boolean>, updatedAt: number}}
 */
export const isSettings = (value) =>
  value?.format === FORMAT && Number.isSafeInteger(value.updatedAt) && value.values instanceof Object;

/** @returns {Settings} */
export function settings() {
  const saved = store.read("settings")?.values;
  const chosen = Object.keys(DEFAULTS).filter((name) => typeof saved?.[name] === "boolean");
  return { ...DEFAULTS, ...Object.fromEntries(chosen.map((name) => [name, saved[name]])) };
}

/**
 * Ties each checkbox with a `data-setting` to that setting. It comes disabled, since an earlier tick would be lost.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {() => void} changed
 */
export function bindSettings(root, signal, changed) {
  const boxes = /** @type {HTMLInputElement[]} */ (findAll(root, "[data-setting]"));
  const nameOf = (/** @type {HTMLElement} */ box) => /** @type {keyof Settings} */ (box.dataset.setting);
  const show = () => {
    for (const box of boxes) box.checked = settings()[nameOf(box)];
  };
  for (const box of boxes) {
    const choose = () => {
      const saved = store.read("settings");
      const values = { ...saved?.values, [nameOf(box)]: box.checked };
      // Later than what it replaces, even if another device's clock runs fast.
      const updatedAt = Math.max(Date.now(), (Number(saved?.updatedAt) || 0) + 1);
      store.write("settings", { format: FORMAT, values, updatedAt });
    };
    box.addEventListener("change", choose, { signal });
    box.disabled = false;
  }
  store.watch((name) => {
    if (name !== null && name !== "settings") return;
    show();
    changed();
  }, signal);
  show();
}
