/**
 * Sizes a board and shows it. It is hidden until its script has put the right position on it.
 * @param {HTMLElement} root
 * @param {{rows: number, columns: number}} size
 */
export function showBoard(root, { rows, columns }) {
  root.style.setProperty("--rows", `${rows}`);
  root.style.setProperty("--columns", `${columns}`);
  root.dataset.ready = "";
}
