// Everything that the game asks of the page. src/app/platform/web/ is the other half.

import { watchAttention } from "./attention.js";
import { canvas } from "./canvas.js";
import { hasFailed, uncover } from "./cover.js";
import { watchDurability } from "./durability.js";
import { download, pickFile } from "./files.js";
import { watchFocus } from "./focus.js";
import { watchGamepads } from "./gamepads.js";
import { watchHistory } from "./history.js";
import { forwardKeys } from "./keys.js";
import {
  controlOf,
  mirror,
  picksFile,
  placeButtons,
  setFilePicker,
  showOutline,
  textField,
} from "./mirror.js";
import { forwardPointers } from "./pointers.js";
import { printInPlace } from "./print.js";
import { watchScheme } from "./scheme.js";
import { wakeSound } from "./sound.js";
import { watchTyping } from "./typing.js";

export { crash } from "./canvas.js";
export { askToKeepSave, install, rememberWarning } from "./durability.js";
export { followFocus } from "./focus.js";
export { setHistory, siteAddress } from "./history.js";
export { chooseScheme } from "./scheme.js";
export { playSound, setSoundOn } from "./sound.js";
export { vibrate } from "./gamepads.js";

/**
 * How the page reaches the game.
 * @typedef {object} Game
 * @property {() => void} wake
 * @property {(id: string) => void} focus
 * @property {(id: string) => void} press
 * @property {(text: string) => void} typed
 * @property {(attending: boolean) => void} attend
 * @property {(reduces: boolean) => void} reduceMotion
 * @property {(dark: boolean) => void} preferDark
 * @property {() => void} expectTouch
 * @property {(index: number, down: boolean) => void} padButton
 * @property {(index: number, tilt: number) => void} padAxis
 * @property {() => void} padUnplugged
 * @property {(bytes: Uint8Array) => void} fileRead
 * @property {(cause: string) => void} fileUnreadable
 * @property {() => void} pickerRefused
 * @property {(name: string) => void} downloading
 * @property {(confirmation: string) => void} copied
 * @property {(text: string) => void} notCopied
 * @property {(isKept: boolean, canInstall: boolean, wasWarned: boolean) => void} durability
 * @property {(link: string) => void} openLink
 * @property {(links: string[]) => void} openEntry
 */

/** @type {Game} */
let game;
let alarm = 0;

/**
 * @param {Game} started
 * @param {string} importControl The ID of the control that asks for a file.
 * @param {number} mostBytes How much of that file to read.
 */
export function connect(started, importControl, mostBytes) {
  game = started;
  watchHistory(game);
  watchDurability(game);
  forwardKeys();
  forwardPointers();
  const noteUse = watchAttention((attending) => game.attend(attending));
  watchGamepads(game, () => {
    // A gamepad has no other way to press Reload.
    if (hasFailed()) return location.reload();
    noteUse();
    wakeSound();
  });
  watchFocus((id) => game.focus(id));
  watchTyping((text) => game.typed(text));
  setFilePicker(importControl);
  mirror.addEventListener("click", ({ target }) => {
    const id = controlOf(target);
    if (picksFile(target)) openFile(mostBytes);
    else if (id !== undefined && target !== textField()) game.press(id);
  });

  const stillness = matchMedia("(prefers-reduced-motion: reduce)");
  stillness.addEventListener("change", () => game.reduceMotion(stillness.matches));
  game.reduceMotion(stillness.matches);
  watchScheme((dark) => game.preferDark(dark));
  if (matchMedia("(pointer: coarse)").matches) game.expectTouch();

  // Another tab has saved something.
  window.addEventListener("storage", () => game.wake());
  for (const gesture of ["keydown", "pointerup", "click"]) {
    window.addEventListener(gesture, wakeSound);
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

/**
 * @param {string} text
 * @param {string} confirmation
 */
export async function copyText(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    game.copied(confirmation);
  } catch {
    game.notCopied(text);
    // Text on a canvas cannot be selected. A gamepad, which is no gesture, could not close this.
    if (navigator.userActivation?.isActive) setTimeout(() => prompt("Copy this:", text));
  }
}

/**
 * @param {string} name
 * @param {string | Uint8Array<ArrayBuffer>} contents
 */
export function saveFile(name, contents) {
  download(name, contents);
  game.downloading(name);
}

/**
 * @param {string} name
 * @param {string} html
 */
export function printDocument(name, html) {
  // A browser inside another app may have no printing.
  if (typeof window.print === "function") printInPlace(html);
  else saveFile(name, html);
}

/** @param {number} mostBytes */
export function openFile(mostBytes) {
  pickFile(game, mostBytes);
}
