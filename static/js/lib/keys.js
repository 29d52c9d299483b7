/**
 * Ctrl or Cmd. Windows reports AltGr as Ctrl with Alt, and that types a character.
 * @param {KeyboardEvent | MouseEvent} event
 */
export const withControl = ({ ctrlKey, metaKey, altKey }) => (ctrlKey || metaKey) && !altKey;

/**
 * In capitals, or "" for any other key. A layout without Latin letters still has the keys.
 * @param {KeyboardEvent} event
 */
export const letterOf = ({ key, code }) =>
  /^[a-z]$/i.test(key) ? key.toUpperCase() : (/^\p{L}$/u.test(key) && code.match(/^Key(.)$/)?.[1]) || "";
