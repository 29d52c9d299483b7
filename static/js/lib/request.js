import { cookie } from "./cookies.js";

export const TIMEOUT = 15_000;
const TIMEOUT_IN_BULK = 120_000;
const TRIES_IN_BULK = 6;
const SLOW_REQUEST = 500;
// An embed sends no cookie and takes none, even in a page of the same site.
const CREDENTIALS = globalThis.document?.documentElement?.hasAttribute("data-cookieless") ? "omit" : "same-origin";

/** A failed request. Its message is fit to show; its status is 0 if no reply came. */
export class Failure extends Error {
  /**
   * @param {number} status
   * @param {string} [cause] the server's own words
   * @param {number} [retryAfter] in seconds
   */
  constructor(status, cause, retryAfter) {
    super(
      cause ||
        (status
          ? "The server had a problem. Please try again."
          : "This needs the server, which could not be reached. Check your connection and try again."),
    );
    this.status = status;
    this.retryAfter = retryAfter;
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
    response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT), credentials: CREDENTIALS, ...options });
    text = await response.text();
  } catch {
    throw new Failure(0);
  }
  if (response.ok) return { url: response.url, text };
  const { status, headers } = response;
  throw new Failure(status, refusalText(headers.get("Content-Type"), text), Number(headers.get("Retry-After")));
}

/**
 * @param {{text: string}} reply
 * @returns {any}
 */
export function jsonOf({ text }) {
  try {
    return JSON.parse(text);
  } catch {
    // Such as a hotel network's own page.
    throw new Failure(0);
  }
}

/**
 * The reason that the server gave, which is plain text. An HTML error page, such as a proxy's, is not worth showing.
 * @param {string | null} type
 * @param {string} text
 */
export function refusalText(type, text) {
  return type?.startsWith("text/plain") ? text.slice(0, 300) : undefined;
}

export const tokenInCookie = () => cookie("csrftoken");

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
  return tokenInCookie();
}

/**
 * @param {string} url
 * @param {unknown} data
 */
export async function post(url, data, timeout = TIMEOUT) {
  const headers = { "Content-Type": "application/json", "X-CSRFToken": await csrfToken() };
  return request(url, { method: "POST", headers, body: JSON.stringify(data), signal: AbortSignal.timeout(timeout) });
}

let pauseUntil = 0;

/**
 * For one of a long run of requests. After a slow request it pauses for as long as that took, so that other pages and
 * people at this IP address still get their share of the server. After a 429 it waits and tries again.
 * @param {string} url
 * @param {unknown} data
 */
export async function postThrottled(url, data) {
  for (let tries = 1; ; tries++) {
    const rest = pauseUntil - performance.now();
    if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    const start = performance.now();
    try {
      const reply = await post(url, data, TIMEOUT_IN_BULK);
      const took = performance.now() - start;
      if (took > SLOW_REQUEST) pauseUntil = performance.now() + took;
      return reply;
    } catch (error) {
      if (!(error instanceof Failure && error.status === 429) || tries === TRIES_IN_BULK) throw error;
      pauseUntil = performance.now() + 1000 * (error.retryAfter || 5);
    }
  }
}

/**
 * The message of a caught Failure. Anything else is a bug, and is thrown again.
 * @param {unknown} error
 */
export function messageOf(error) {
  if (error instanceof Failure) return error.message;
  throw error;
}
