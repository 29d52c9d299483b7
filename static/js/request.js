export const TIMEOUT = 15_000;

/** A failed request. Its message is fit to show; its status is 0 if no reply came. */
export class Failure extends Error {
  /**
   * @param {number} status
   * @param {string} [cause] the server's own words
   */
  constructor(status, cause) {
    super(
      cause ||
        (status
          ? "The server had a problem. Please try again."
          : "This needs the server, which could not be reached. Check your connection and try again."),
    );
    this.status = status;
  }
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<{url: string, text: string}>} the address after redirects, and the body
 */
export async function request(url, options) {
  let response;
  let text;
  try {
    response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT), ...options });
    text = await response.text();
  } catch {
    throw new Failure(0);
  }
  if (response.ok) return { url: response.url, text };
  throw new Failure(response.status, refusal(response.headers.get("Content-Type"), text));
}

/**
 * Orderfern refuses in plain text; an error page, such as a proxy's, is not for the status line.
 * @param {string | null} type
 * @param {string} text
 */
export function refusal(type, text) {
  return type?.startsWith("text/plain") ? text.slice(0, 300) : undefined;
}

export const tokenInCookie = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];

/** @type {Promise<unknown> | null} */
let askingForToken = null;

/** Pages are the same for everyone and so set no cookie. The token is read afresh, as signing in changes it. */
export async function csrfToken() {
  if (!tokenInCookie()) {
    // Each reply would set a token of its own, and void the one before.
    askingForToken ??= request("/csrf/").finally(() => {
      askingForToken = null;
    });
    await askingForToken;
  }
  return tokenInCookie() ?? "";
}

/**
 * @param {string} url
 * @param {unknown} data
 */
export async function post(url, data) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": await csrfToken() };
  return request(url, { method: "POST", headers, body: JSON.stringify(data) });
}

/**
 * The words for a caught Failure. Anything else is a bug, and is thrown on.
 * @param {unknown} error
 */
export function wordsFor(error) {
  if (error instanceof Failure) return error.message;
  throw error;
}
