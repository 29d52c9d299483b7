/** Caching can wait, and a move cannot: on a slow phone, a fetch in the middle of a drag makes it stutter. */

const QUIET = 300;

let lastInput = -Infinity;
const note = () => {
  lastInput = performance.now();
};
addEventListener("keydown", note);
addEventListener("pointerdown", note);
addEventListener("pointermove", (event) => event.buttons && note());

/** Resolves once there has been no input for a moment. */
export async function whenIdle() {
  while (performance.now() < lastInput + QUIET) await new Promise((wake) => setTimeout(wake, QUIET));
}
