/** The sign-in page's passkey button. It sends a plain form, so all that follows is as with a password. */

import { find } from "../lib/dom.js";
import { messageOf } from "../lib/request.js";
import { explainIfUnavailable, usePasskey } from "./authenticator.js";

/** @param {HTMLElement} root */
export function start(root) {
  explainIfUnavailable(root);
  const form = root.querySelector("form");
  if (!form) return;
  const button = /** @type {HTMLButtonElement} */ (find(form, "button"));
  const alert = find(form, ".error");
  button.onclick = async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true";
    alert.textContent = "";
    try {
      form.credential.value = await usePasskey(root.dataset.challenge ?? "");
      form.requestSubmit();
    } catch (error) {
      alert.textContent = messageOf(error);
      button.ariaDisabled = null;
    }
  };
  button.disabled = false;
}
