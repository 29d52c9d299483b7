/** Asks the device to make or use a passkey, and words what can go wrong. */

import { findAll } from "../lib/dom.js";
import { Failure, jsonOf, post } from "../lib/request.js";

// A browser does not say whether the player cancelled, or had no passkey to choose.
const NOT_USED = "No passkey was used. You can try again, or use your password.";
const NOT_MADE = "No passkey was made. You can try again, on a device with a fingerprint, face or PIN lock.";
const MADE_ALREADY = "This device has a passkey for your account already.";

/**
 * Where passkeys cannot work, hides what needs them and shows why.
 * @param {HTMLElement} root
 */
export function explainIfUnavailable(root) {
  if ("PublicKeyCredential" in window) return;
  const cause = isSecureContext ? "browser" : "insecure";
  for (const part of findAll(root, "[data-needs-passkeys]")) part.hidden = true;
  for (const note of findAll(root, `[data-unavailable=${cause}]`)) note.hidden = false;
}

/**
 * @param {string} challengeUrl
 * @returns {Promise<string>} the signed challenge, as a form sends it
 */
export async function usePasskey(challengeUrl) {
  const options = jsonOf(await post(challengeUrl, {}));
  try {
    return JSON.stringify(await webauthnJSON.get(options));
  } catch {
    throw new Failure(0, NOT_USED);
  }
}

/**
 * @param {unknown} options from the server
 * @returns {Promise<string>} the new passkey's public half, as a form sends it
 */
export async function makePasskey(options) {
  try {
    return JSON.stringify(await webauthnJSON.create(options));
  } catch (error) {
    throw new Failure(0, error instanceof DOMException && error.name === "InvalidStateError" ? MADE_ALREADY : NOT_MADE);
  }
}
