import { targetOf } from "../lib/dom.js";

/**
 * Follows a drag from square to square. A finger scrolls the page instead, until the form's `data-draws` button is on.
 * @param {HTMLElement} form
 * @param {AbortSignal} signal
 * @param {(from: HTMLElement) => (to: HTMLElement) => void} begin
 */
export function followDrags(form, signal, begin) {
  const toggle = form.querySelector("[data-draws]");
  if (!toggle) return;
  /** @type {{pointer: number, moveTo: (to: HTMLElement) => void} | null} */
  let drag = null;

  /** @param {PointerEvent} event */
  const press = (event) => {
    const from = targetOf(event, "[role=gridcell]");
    const draws = event.pointerType === "mouse" || toggle.ariaPressed === "true";
    drag = from && draws && event.isPrimary && !event.button ? { pointer: event.pointerId, moveTo: begin(from) } : null;
  };
  /** @param {PointerEvent} event */
  const move = ({ pointerId, buttons, clientX, clientY }) => {
    if (!buttons) drag = null;
    if (drag?.pointer !== pointerId) return;
    // A touch keeps its first target, wherever it goes.
    const to = document.elementFromPoint(clientX, clientY)?.closest("[role=gridcell]");
    if (to instanceof HTMLElement) drag.moveTo(to);
  };
  const release = () => {
    drag = null;
  };
  const flip = () => {
    toggle.ariaPressed = `${toggle.ariaPressed !== "true"}`;
  };
  form.addEventListener("pointerdown", press, { signal });
  form.addEventListener("pointermove", move, { signal });
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, release, { signal });
  toggle.addEventListener("click", flip, { signal });
}
