// Polls gamepads, only while there is one, and tells the game only of changes, so that it can sleep.

/** The briefest press of a thumb lasts several times this. */
const POLL_MS = 12;
/** Tilts are rounded to this many steps, so that a trembling stick is not a change. */
const TILT_STEPS = 16;
const DEAD_ZONE = 0.15;
const STICK_AXES = 4;

/**
 * @param {import("./bridge.js").Game} game
 * @param {() => void} onPress
 */
export function watchGamepads(game, onPress) {
  /** @type {Map<number, { buttons: boolean[], axes: number[] }>} */
  const known = new Map();
  let timer = 0;

  const poll = () => {
    clearTimeout(timer);
    const pads = connectedPads();
    for (const index of known.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      known.delete(index);
      game.padUnplugged();
    }
    for (const pad of pads) {
      const before = known.get(pad.index);
      const buttons = pad.buttons.map((button) => button.pressed);
      // On other layouts the further axes may be triggers, which rest at full tilt.
      const axes = pad.axes.slice(0, pad.mapping === "standard" ? STICK_AXES : 2).map(steady);
      known.set(pad.index, { buttons, axes });
      buttons.forEach((down, index) => {
        if (down === (before?.buttons[index] ?? false)) return;
        game.padButton(index, down);
        if (down) onPress();
      });
      axes.forEach((tilt, index) => {
        if (tilt !== (before?.axes[index] ?? 0)) game.padAxis(index, tilt);
      });
    }
    if (pads.length > 0) timer = window.setTimeout(poll, POLL_MS);
  };

  window.addEventListener("gamepadconnected", poll);
  poll();
}

/**
 * Shakes the gamepads, or else the phone.
 * @param {Uint32Array} pattern Milliseconds on and off by turns.
 */
export function vibrate(pattern) {
  const pads = connectedPads();
  const duration = pattern.reduce((sum, time) => sum + time, 0);
  for (const pad of pads) {
    // Another effect may cut this one short, which is no fault.
    pad.vibrationActuator
      ?.playEffect("dual-rumble", { duration, weakMagnitude: 0.5 })
      .catch(() => {});
  }
  // A browser refuses, with a complaint, until the page has been touched.
  if (pads.length === 0 && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.([...pattern]);
}

function connectedPads() {
  try {
    return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    // An insecure or embedded page may be denied gamepads.
    return [];
  }
}

/** @param {number} tilt */
function steady(tilt) {
  return Math.abs(tilt) < DEAD_ZONE ? 0 : Math.round(tilt * TILT_STEPS) / TILT_STEPS;
}
