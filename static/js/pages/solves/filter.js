/** The two menus over the list of solves. What they choose is kept in the address. */

import { copyOfTemplate, find } from "../../lib/dom.js";

// The puzzles of no level, since an empty value means every level.
const NO_LEVEL = "other";

/**
 * @param {HTMLElement} form
 * @param {AbortSignal} signal
 * @param {() => void} changed
 * @returns {() => import("../../review/solves.js").Filter} what is chosen now
 */
export function startFilter(form, signal, changed) {
  const [puzzle, level] = ["puzzle", "level"].map(
    (name) => /** @type {HTMLSelectElement} */ (find(form, `[name=${name}]`)),
  );
  const offerLevels = () => {
    level.replaceChildren(level.options[0], puzzle.value && copyOfTemplate(form, `#levels-${puzzle.value}`));
    level.value = "";
    level.disabled = !puzzle.value;
  };

  const asked = new URLSearchParams(location.search);
  choose(puzzle, asked.get("puzzle"));
  offerLevels();
  choose(level, asked.get("level"));

  /** @param {Event} event */
  const follow = ({ target }) => {
    if (target === puzzle) offerLevels();
    const address = new URL(location.pathname, location.href);
    for (const { name, value } of [puzzle, level]) if (value) address.searchParams.set(name, value);
    history.replaceState(null, "", address);
    changed();
  };
  form.addEventListener("change", follow, { signal });

  return () => ({ kind: puzzle.value, level: level.value === NO_LEVEL ? "" : level.value || undefined });
}

/**
 * A value that the menu lacks chooses everything.
 * @param {HTMLSelectElement} menu
 * @param {string | null} value
 */
function choose(menu, value) {
  menu.value = value ?? "";
  if (menu.selectedIndex < 0) menu.value = "";
}
