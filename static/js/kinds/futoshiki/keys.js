/**
 * The digit that a key stands for, on any layout; 0 erases.
 * @param {KeyboardEvent} event
 * @returns {{digit: number, note: boolean} | null}
 */
export function digitKey(event) {
  const { key, code, shiftKey } = event;
  // With Num Lock off the pad sends arrows, so go by the key's place.
  const pad = code.match(/^Numpad(\d)$/);
  // With it on, Windows hides Shift and sends the arrow in the digit's place.
  if (pad) return { digit: Number(pad[1]), note: shiftKey || (event.getModifierState("NumLock") && key !== pad[1]) };
  // A layout such as AZERTY needs Shift to type a digit at all; that is no request for a note.
  if (/^\d$/.test(key)) return { digit: Number(key), note: false };
  const topRow = code.match(/^Digit(\d)$/);
  if (topRow) return { digit: Number(topRow[1]), note: shiftKey };
  return key === "Backspace" || key === "Delete" ? { digit: 0, note: false } : null;
}
