import { find, findAll } from "../lib/dom.js";
import { Failure, messageOf, request } from "../lib/request.js";

/**
 * Shows the levels of the chosen kind, and offers the solutions of each booklet that is downloaded without them.
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
export function start(form, signal) {
  const alert = find(form, "[role=alert]");
  const dealt = find(form, ".dealt");
  const hasSolutions = () => new FormData(form).getAll("solutions").includes("1");

  /** @param {Event} event */
  const clearErrors = ({ target }) => {
    alert.replaceChildren();
    // The preview tells of the title's own.
    if (target !== form.elements.namedItem("title"))
      for (const list of findAll(form, ":not(#title-errors) > .errorlist")) list.remove();
  };

  const show = () => {
    const kind = new FormData(form).get("kind");
    for (const levels of findAll(form, "[data-kind]")) levels.hidden = levels.dataset.kind !== kind;
    find(form, "[data-apart]").hidden = hasSolutions() || dealt.children.length > 0;
  };
  form.addEventListener("change", show, { signal });
  form.addEventListener("input", clearErrors, { signal });
  // Back restores a form's choices late, and with no change event.
  addEventListener("pageshow", show, { signal });
  show();

  form.addEventListener(
    "submit",
    async (event) => {
      if (hasSolutions()) return;
      event.preventDefault();
      if (form.getAttribute("aria-busy")) return;
      form.setAttribute("aria-busy", "true");
      alert.textContent = "";
      try {
        await downloadApart(form, dealt);
      } catch (error) {
        // The page that the form itself leads to names each fault beside its field.
        if (error instanceof Failure && error.status === 400) form.submit();
        else alert.textContent = messageOf(error);
      }
      form.removeAttribute("aria-busy");
      show();
    },
    { signal },
  );
}

/**
 * Has the puzzles dealt first, so that the booklet and the link to its solutions name the same ones.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} dealt
 */
async function downloadApart(form, dealt) {
  const choices = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  const { text } = await request(`${form.dataset.deal}?${choices}`);
  const item = new DOMParser().parseFromString(text, "text/html").querySelector("[data-puzzles]");
  if (!(item instanceof HTMLElement)) throw new Failure(0);
  const query = item.dataset.puzzles;
  for (const other of findAll(dealt, "li")) if (other.dataset.puzzles === query) other.remove();
  dealt.prepend(item);
  item.scrollIntoView({ block: "nearest" });
  // A reload, a bookmark or the browser's history then brings the link back.
  history.replaceState(null, "", `${form.dataset.page}?${query}`);
  location.assign(`${form.action}?${query}`);
}
