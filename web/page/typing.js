// Typing into the mirror's text field, which is a real input, so that a phone's own keyboard,
// dead keys, input methods and pasting all work as on any page.

import { element } from "./dom.js";
import { mirror, textField } from "./mirror.js";

/** How far a finger may roll and still be tapping, as in the game. */
const TAP_DISTANCE = 10;
/** How long the keyboard waits for a field that may never come. */
const PATIENCE_MS = 3000;
/** What an input method's key presses report. Safari's last one gives no other sign. */
const COMPOSING = 229;

const standIn = element("#stand-in", HTMLInputElement);
let dismissal = 0;

/** @param {(text: string) => void} report */
export function watchTyping(report) {
  mirror.addEventListener("input", () => report(textField()?.value ?? ""));

  let touched = { clientX: 0, clientY: 0 };
  mirror.addEventListener("touchstart", (event) => (touched = event.changedTouches[0] ?? touched));
  mirror.addEventListener("touchend", ({ target, changedTouches }) => {
    const { clientX, clientY } = changedTouches[0] ?? touched;
    const distance = Math.hypot(clientX - touched.clientX, clientY - touched.clientY);
    if (distance <= TAP_DISTANCE) raiseKeyboard(target);
  });
  mirror.addEventListener("click", ({ target }) => raiseKeyboard(target));
  standIn.addEventListener("blur", () => (standIn.hidden = true));
}

/**
 * A phone raises its keyboard only during a tap, and the game opens its field a frame or two later.
 * So a stand-in takes the focus now, and the keyboard stays up when the field takes it from there.
 * @param {EventTarget | null} pressed
 */
function raiseKeyboard(pressed) {
  if (!(pressed instanceof HTMLElement && "asksText" in pressed.dataset)) return;
  standIn.ariaLabel = pressed.textContent;
  standIn.hidden = false;
  standIn.focus({ preventScroll: true });
  clearTimeout(dismissal);
  dismissal = window.setTimeout(() => standIn.blur(), PATIENCE_MS);
}

/**
 * Whether a key is the text field's, and not the game's. A letter goes there wherever the focus was.
 * @param {KeyboardEvent} event
 */
export function takeForField({ key, keyCode, isComposing, target }) {
  const field = textField();
  if (!field) return false;
  if (target === field)
    return isComposing || keyCode === COMPOSING || !/^(Enter|Escape)$/.test(key);
  const types = [...key].length === 1 || /^(Backspace|Dead|Process)$/.test(key);
  if (types) field.focus({ preventScroll: true });
  return types;
}
