const KEY = "orderfern-appearance";

/**
 * Shows the theme, and whether this player is new. Both are copied to where before-paint.js can read them at once.
 * @param {{theme: string, hasSolved: boolean}} appearance
 */
export function showAppearance(appearance) {
  dispatchEvent(new CustomEvent("appearance", { detail: appearance }));
  try {
    if (appearance.theme === "device" && !appearance.hasSolved) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, JSON.stringify(appearance));
  } catch {
    // The next page then changes once it has loaded.
  }
}
