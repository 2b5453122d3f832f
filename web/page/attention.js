// Whether the player is at the page.

import { hasFailed } from "./cover.js";

/**
 * Returns a function to call on any input that is not an event.
 * @param {(attending: boolean) => void} report
 */
export function watchAttention(report) {
  // On a phone, `hasFocus` can stay false while the page is played, so any input counts as focus.
  let isUsed = false;
  const update = () => report(!document.hidden && (isUsed || document.hasFocus()) && !hasFailed());
  const noteUse = () => {
    if (isUsed) return;
    isUsed = true;
    update();
  };
  window.addEventListener("blur", () => (isUsed = false));
  for (const change of ["focus", "blur", "visibilitychange", "failed"]) {
    window.addEventListener(change, update);
  }
  for (const input of ["keydown", "pointerdown", "click"]) {
    window.addEventListener(input, noteUse, { capture: true });
  }
  update();
  return noteUse;
}
