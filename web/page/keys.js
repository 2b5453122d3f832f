// Sends keys to the game wherever the focus is, and leaves the browser's own keys alone.

import { canvas } from "./canvas.js";
import { isPlaying } from "./cover.js";
import { wasTabbedTo } from "./focus.js";
import { picksFile } from "./mirror.js";
import { takeForField } from "./typing.js";

/** The game acts on these, so they must not also click a button or scroll. */
const TAKEN = /^( |Enter|Backspace|Arrow.*|Page.*|Home|End)$/;

/** @type {Map<string, KeyboardEvent>} */
const held = new Map();

export function forwardKeys() {
  window.addEventListener("keydown", (event) => {
    if (!isPlaying() || isForBrowser(event) || takeForField(event)) return;
    if (TAKEN.test(event.key)) event.preventDefault();
    held.set(event.code, event);
    forward("keydown", event);
  });
  window.addEventListener("keyup", (event) => {
    if (!held.delete(event.code)) return;
    // Firefox clicks a button when Space comes up.
    if (TAKEN.test(event.key)) event.preventDefault();
    forward("keyup", event);
  });
  window.addEventListener("blur", () => {
    for (const event of held.values()) forward("keyup", event);
    held.clear();
  });
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  // Windows reports AltGr, which many layouts need for [ and ], as Ctrl and Alt.
  const isTyped = event.key.length === 1 && event.getModifierState("AltGraph");
  const isChord = event.metaKey || ((event.ctrlKey || event.altKey) && !isTyped);
  const pressesButton =
    (event.key === " " && wasTabbedTo(event.target)) ||
    (event.key === "Enter" && picksFile(event.target));
  return isChord || pressesButton || /^(Tab|Shift|F\d+)$/.test(event.key);
}

/**
 * winit listens on the canvas alone.
 * @param {"keydown" | "keyup"} type
 * @param {KeyboardEvent} event
 */
function forward(type, { key, code, location, repeat }) {
  canvas.dispatchEvent(new KeyboardEvent(type, { key, code, location, repeat }));
}
