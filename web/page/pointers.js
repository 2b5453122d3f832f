// Gives the canvas the real pointers that land on the mirror's buttons, which lie over it.

import { canvas } from "./canvas.js";
import { mirror, picksFile, textField } from "./mirror.js";

/** Whether the latest press on the mirror went to the canvas. */
let isForwarded = false;

export function forwardPointers() {
  // A mouse arrives before it presses, so the buttons can get out of its way.
  window.addEventListener("pointerover", ({ pointerType }) => {
    mirror.classList.toggle("under-mouse", pointerType === "mouse");
  });
  // iOS makes up a mouse's arrival before a screen reader's click.
  mirror.addEventListener("click", () => mirror.classList.remove("under-mouse"));
  mirror.addEventListener("wheel", (event) => canvas.dispatchEvent(new WheelEvent("wheel", event)));
  mirror.addEventListener("pointerdown", (event) => {
    isForwarded = isContact(event) && !picksFile(event.target) && event.target !== textField();
    if (!isForwarded) return;
    forward(event);
    canvas.setPointerCapture(event.pointerId);
  });
  // Older Safari keeps a finger's events with the element that it first touched.
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    mirror.addEventListener(type, (event) => isForwarded && isContact(event) && forward(event));
  }
  // Either of these would pass for a screen reader: the click after a tap, or the focus after a press.
  mirror.addEventListener("touchstart", (event) => isForwarded && event.preventDefault(), {
    passive: false,
  });
  mirror.addEventListener("mousedown", (event) => {
    if (event.target !== textField()) event.preventDefault();
  });
}

/**
 * A screen reader's press comes as a mouse that never arrived, or as a touch of no size or weight.
 * @param {PointerEvent} event
 */
function isContact({ type, pointerType, width, pressure }) {
  const isWeightless = type === "pointerdown" && width < 1 && pressure === 0;
  return (pointerType === "touch" || pointerType === "pen") && !isWeightless;
}

/** @param {PointerEvent} event */
function forward(event) {
  const { type, pointerId, pointerType, pressure, button, buttons, clientX, clientY } = event;
  const copy = { pointerId, pointerType, pressure, button, buttons, clientX, clientY };
  // winit reads a move from these alone.
  const coalescedEvents = [new PointerEvent(type, copy)];
  canvas.dispatchEvent(new PointerEvent(type, { ...copy, coalescedEvents }));
}
