// A classic script, so that it runs before the page is painted. lib/appearance.js leaves it what it needs.
{
  const root = document.documentElement;
  /** @type {[Element, string][]} */
  const themed = [...document.querySelectorAll("[data-for-theme]")].map((each) => [
    each,
    each.getAttribute("media") ?? "",
  ]);

  /** @param {{theme?: string, hasSolved?: boolean}} appearance */
  const show = ({ theme = "device", hasSolved = false }) => {
    root.dataset.theme = theme;
    root.toggleAttribute("data-has-solved", hasSolved);
    for (const [element, media] of themed) {
      const chosen = element.getAttribute("data-for-theme") === theme ? "screen and (forced-colors: none)" : "not all";
      element.setAttribute("media", theme === "device" ? media : chosen);
    }
  };

  addEventListener("appearance", (event) => show(/** @type {CustomEvent} */ (event).detail));
  try {
    show(JSON.parse(localStorage.getItem("orderfern-appearance") ?? "{}"));
  } catch {
    // Storage is blocked, so the device's theme stands.
  }
}
