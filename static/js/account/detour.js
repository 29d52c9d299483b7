/** A sign-in that leads to another page goes by the account page first, if there is a guest's progress to offer. */

import { findAll } from "../lib/dom.js";
import { guestItems } from "./link.js";

/** @param {HTMLElement} form */
export async function start(form) {
  const path = form.dataset.accountPath ?? "";
  const fields = /** @type {HTMLInputElement[]} */ (findAll(document, "input[name=next]"));
  if (!fields.length || !(await guestItems()).length) return;
  for (const field of fields) {
    if (!field.value.startsWith(`${path}?`)) field.value = `${path}?${new URLSearchParams({ next: field.value })}`;
  }
}
