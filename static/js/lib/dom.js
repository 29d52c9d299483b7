/**
 * An element that the server's markup always has.
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function find(root, selector) {
  const element = root.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function findAll(root, selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector))];
}

/**
 * A copy of what a `<template>` holds.
 * @param {ParentNode} root
 * @param {string} selector
 */
export function copyOfTemplate(root, selector) {
  return document.importNode(/** @type {HTMLTemplateElement} */ (find(root, selector)).content, true);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function targetOf(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * What Django's `json_script` put in the page.
 * @param {string} id
 * @returns {any}
 */
export function embedded(id) {
  return JSON.parse(find(document, `#${id}`).textContent ?? "");
}

/**
 * Runs now, and then at each interval until the signal aborts.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {() => void} work
 */
export function every(milliseconds, signal, work) {
  const timer = setInterval(work, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
  work();
}

/**
 * @param {string} name
 * @param {string[]} texts
 */
export function download(name, ...texts) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(texts, { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Opens a dialog whose form has `method="dialog"`.
 * @param {HTMLElement} element
 * @returns {Promise<string>} the value of the button that closed it, or "" if it was dismissed
 */
export function ask(element) {
  const dialog = /** @type {HTMLDialogElement} */ (element);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

// Longer than a double tap.
export const DOUBLE_TAP_TIME = 450;

/**
 * Opens a dialog that the player did not ask for. Its buttons are disabled at first, so that they cannot take a tap
 * that was meant for the page beneath.
 * @param {HTMLElement} dialog
 */
export function askUnprompted(dialog) {
  const buttons = findAll(dialog, "button");
  for (const button of buttons) button.toggleAttribute("disabled", true);
  setTimeout(() => {
    for (const button of buttons) button.removeAttribute("disabled");
  }, DOUBLE_TAP_TIME);
  return ask(dialog);
}
