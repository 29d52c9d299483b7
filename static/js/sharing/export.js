/** The dialog "Download or embed". Its markup may be fetched many times and this runs once, so the document listens. */

import { find, targetOf } from "../lib/dom.js";
import { Failure, messageOf, refusalText, TIMEOUT } from "../lib/request.js";

/** @param {HTMLElement} section */
const fieldOf = (section) => /** @type {HTMLInputElement} */ (find(section, "[readonly]"));

/**
 * @param {HTMLElement} section
 * @param {string} words
 */
function tell(section, words) {
  for (const line of document.querySelectorAll(".export-outcome")) line.textContent = "";
  find(section, ".export-outcome").textContent = words;
}

/** @param {HTMLElement} section */
async function copy(section) {
  const field = fieldOf(section);
  try {
    await navigator.clipboard.writeText(field.value);
    tell(section, "Copied, ready to paste.");
  } catch {
    field.focus();
    field.select();
    tell(section, "It is selected, for you to copy.");
  }
}

/**
 * Fetches the file first, since a browser that follows the link itself cannot say why it was refused.
 * @param {HTMLElement} section
 * @param {HTMLAnchorElement} link
 */
async function download(section, link) {
  if (link.ariaBusy) return;
  link.ariaBusy = "true";
  try {
    const { name, file } = await fetchFile(link.href);
    const copy = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
    copy.click();
    setTimeout(() => URL.revokeObjectURL(copy.href), 60_000);
    tell(section, "It is on its way to your downloads.");
  } catch (error) {
    tell(section, messageOf(error));
  }
  link.ariaBusy = null;
}

/** @param {string} url */
async function fetchFile(url) {
  const lost = () => Promise.reject(new Failure(0));
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT) }).catch(lost);
  const { ok, status, headers } = response;
  const file = await response.blob().catch(lost);
  if (!ok) throw new Failure(status, refusalText(headers.get("Content-Type"), await file.text()));
  const name = headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1];
  // Without one, it is some other reply, such as a hotel network's own page.
  return name ? { name, file } : lost();
}

document.addEventListener("click", (event) => {
  const [section, link] = [targetOf(event, ".export"), targetOf(event, "a[download]")];
  if (!section) return;
  if (targetOf(event, "[data-copies]")) copy(section);
  if (!(link instanceof HTMLAnchorElement)) return;
  event.preventDefault();
  download(section, link);
});

document.addEventListener("change", (event) => {
  const section = targetOf(event, ".export");
  if (!section) return;
  fieldOf(section).value = /** @type {HTMLInputElement} */ (event.target).value;
  tell(section, "");
});
