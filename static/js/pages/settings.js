import { bindSettings } from "../game/setting-controls.js";

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export const start = (root, signal) => bindSettings(root, signal);
