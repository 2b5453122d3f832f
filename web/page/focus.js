// Keeps the document's focus and the game's focus on the same control.

import { controlOf, elementFor, mirror } from "./mirror.js";

/** @type {string | undefined} */
let gameFocus;
/** @type {EventTarget | null} */
let tabbedTo = null;
let following = false;

/** @param {(id: string) => void} report Told when the player, not the game, moves the focus. */
export function watchFocus(report) {
  mirror.addEventListener("focusin", ({ target }) => {
    const id = controlOf(target);
    if (following || id === undefined) return;
    tabbedTo = target;
    report(id);
  });
}

/**
 * Space presses a button that the player moved to, as on any page. Elsewhere it is the game's key.
 * @param {EventTarget | null} target
 */
export function wasTabbedTo(target) {
  return target === tabbedTo;
}

/**
 * With no control in focus, a new screen is read from its heading.
 * @param {string | undefined} id The control that has the game's focus.
 * @param {boolean} isNewScreen
 */
export function followFocus(id, isNewScreen) {
  const hasMoved = id !== gameFocus;
  gameFocus = id;
  if (!hasMoved && !isNewScreen) return;
  const target = elementFor(id) ?? mirror.querySelector("h1");
  if (isNewScreen || target !== tabbedTo) tabbedTo = null;
  following = true;
  target?.focus({ preventScroll: true });
  following = false;
}
