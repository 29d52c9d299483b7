/**
 * @param {string} name
 * @returns {string} "" if it is not set, or if cookies are blocked
 */
export function cookie(name) {
  try {
    return document.cookie.match(`(?:^|; )${name}=([^;]*)`)?.[1] ?? "";
  } catch {
    return "";
  }
}

/** @type {(name: string, value: string, seconds: number) => void} */
export function setCookie(name, value, seconds) {
  // biome-ignore lint/suspicious/noDocumentCookie: Safari 16 has no other way to set one.
  document.cookie = `${name}=${value}; path=/; max-age=${seconds}; samesite=lax`;
}
