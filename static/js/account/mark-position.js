import { find } from "../lib/dom.js";

/**
 * A board on a small screen has no masthead, so there the saved mark moves into the board's own bar.
 * @param {HTMLElement} mark
 */
export function keepMarkInView(mark) {
  const isSmall = matchMedia("(max-width: 55.99rem)");
  const brand = find(document, ".brand");
  /** @type {Element} */
  let follows = brand;
  const move = () => {
    const title = isSmall.matches ? document.querySelector(".playing .game-bar h1") : null;
    if (follows === (title ?? brand)) return;
    follows = title ?? brand;
    follows.after(mark);
  };
  isSmall.addEventListener("change", move);
  // The next board is swapped in with its own bar.
  new MutationObserver(move).observe(document.body, { childList: true });
  move();
}
