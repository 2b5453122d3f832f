// Everything that the game asks of the page. src/app/platform/web/ is the other half.

import { canvas } from "./canvas.js";
import { hasFailed, uncover } from "./cover.js";
import { watchFocus } from "./focus.js";
import { watchGamepads } from "./gamepads.js";
import { watchHistory } from "./history.js";
import { forwardKeys } from "./keys.js";
import { controlOf, mirror, placeButtons, showOutline } from "./mirror.js";
import { askToKeepSave } from "./offline.js";
import { wakeSound } from "./sound.js";

export { crash } from "./canvas.js";
export { followFocus } from "./focus.js";
export { setHistory, siteAddress } from "./history.js";
export { playSound } from "./sound.js";

/**
 * How the page reaches the game.
 * @typedef {object} Game
 * @property {() => void} wake
 * @property {(id: string) => void} focus
 * @property {(id: string) => void} press
 * @property {(attending: boolean) => void} attend
 * @property {(reduces: boolean) => void} reduceMotion
 * @property {() => void} expectTouch
 * @property {(index: number, down: boolean) => void} padButton
 * @property {(index: number, tilt: number) => void} padAxis
 * @property {() => void} padUnplugged
 * @property {(bytes: Uint8Array) => void} fileRead
 * @property {(cause: string) => void} fileUnreadable
 * @property {(text: string) => void} notify
 * @property {(link: string) => void} openLink
 * @property {(links: string[]) => void} openEntry
 */

/** A download must outlive the click that starts it. */
const DOWNLOAD_LIFE_MS = 60_000;

/** @type {Game} */
let game;
let alarm = 0;

/** @param {Game} started */
export function connect(started) {
  game = started;
  watchHistory(game);
  forwardKeys();
  // A gamepad has no other way to press Reload.
  watchGamepads(game, () => (hasFailed() ? location.reload() : wakeSound()));
  watchFocus((id) => game.focus(id));
  mirror.addEventListener("click", ({ target }) => {
    const id = controlOf(target);
    if (id !== undefined) game.press(id);
  });

  const reportAttention = () =>
    game.attend(!document.hidden && document.hasFocus() && !hasFailed());
  for (const change of ["focus", "blur", "visibilitychange", "failed"]) {
    window.addEventListener(change, reportAttention);
  }
  reportAttention();

  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  stillness.addEventListener("change", () => game.reduceMotion(stillness.matches));
  game.reduceMotion(stillness.matches);
  if (matchMedia("(pointer: coarse)").matches) game.expectTouch();

  // Another tab has saved something.
  window.addEventListener("storage", () => game.wake());
  for (const gesture of ["keydown", "pointerup", "click"]) {
    window.addEventListener(gesture, wakeSound);
    window.addEventListener(gesture, askToKeepSave, { once: true });
  }
}

export function canvasWidth() {
  return canvas.clientWidth;
}

export function canvasHeight() {
  return canvas.clientHeight;
}

/** @param {number} milliseconds */
export function setAlarm(milliseconds) {
  clearTimeout(alarm);
  alarm = window.setTimeout(() => game.wake(), milliseconds);
}

/** @param {string} outline As JSON. */
export function showScreen(outline) {
  // winit made the canvas a tab stop, which to a screen reader is a stop at nothing.
  canvas.removeAttribute("tabindex");
  uncover();
  showOutline(JSON.parse(outline));
}

/** @param {string} places As JSON. */
export function placeControls(places) {
  placeButtons(JSON.parse(places));
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    game.notify("The browser would not let the game copy that.");
  }
}

/**
 * @param {string} name
 * @param {string} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/** Kept here, since a browser may collect a loose input while its dialog is open. */
const picker = Object.assign(document.createElement("input"), {
  type: "file",
  accept: ".json,application/json",
});

/** @param {number} mostBytes */
export function openFile(mostBytes) {
  if (navigator.userActivation?.isActive === false) {
    game.notify("This browser opens files only after a click, a tap or a key press.");
    return;
  }
  // Otherwise, choosing the same file again is not a change.
  picker.value = "";
  picker.onchange = () =>
    picker.files?.[0]
      ?.slice(0, mostBytes)
      .arrayBuffer()
      .then(
        (bytes) => game.fileRead(new Uint8Array(bytes)),
        (error) => game.fileUnreadable(error.message),
      );
  picker.click();
}
