/** The forms that add and remove a member's passkeys. */

import { find, findAll } from "../lib/dom.js";
import { jsonOf, messageOf } from "../lib/request.js";
import { explainIfUnavailable, makePasskey, usePasskey } from "./authenticator.js";
import { postForm, resetOnClose } from "./forms.js";

/** @param {HTMLElement} root */
export function start(root) {
  explainIfUnavailable(root);
  for (const form of root.querySelectorAll("form")) startForm(form, root.dataset.challenge ?? "");
  root.inert = false;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} challengeUrl
 */
function startForm(form, challengeUrl) {
  const alert = find(form, "[role=alert]");
  const password = /** @type {HTMLInputElement} */ (find(form, "[type=password]"));

  /** @param {boolean} byPasskey */
  const submit = async (byPasskey) => {
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    alert.textContent = "";
    const fields = new FormData(form);
    // Or a try that was given up would leave the password for the next person.
    password.value = "";
    try {
      if (byPasskey) fields.set("proof", await usePasskey(challengeUrl));
      if (form.dataset.begin)
        fields.set("credential", await makePasskey(jsonOf(await postForm(form.dataset.begin, fields))));
      await postForm(form.action, fields);
      location.replace(location.pathname);
    } catch (error) {
      alert.textContent = messageOf(error);
      form.ariaBusy = null;
    }
  };

  form.onsubmit = (event) => {
    event.preventDefault();
    submit(false);
  };
  for (const button of findAll(form, "[data-by-passkey]")) button.onclick = () => submit(true);
  resetOnClose(form, alert);
}
