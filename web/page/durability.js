// Whether the browser will keep the save, and installing the game so that it does.

/** Not part of the save, which moves between devices. */
const WARNED = "nimsum.warned";
/** Firefox asks the player, who may never answer. */
const PATIENCE_MS = 5000;

/** @type {import("./bridge.js").Game | undefined} */
let game;
/** @type {boolean | undefined} Unknown until the browser has been asked. */
let isKept;
/** @type {(Event & { prompt?: () => Promise<unknown> }) | undefined} */
let installOffer;

// This comes once, perhaps long before the game has loaded.
window.addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  installOffer = offer;
  report();
});
window.addEventListener("appinstalled", () => {
  installOffer = undefined;
  askToKeepSave();
});

/** @param {import("./bridge.js").Game} started */
export function watchDurability(started) {
  game = started;
}

export async function askToKeepSave() {
  /** @param {boolean} answer */
  const hear = (answer) => {
    // Safari spares an installed site, whatever it answers.
    isKept = answer || Reflect.get(navigator, "standalone") === true;
    report();
  };
  const unanswered = setTimeout(hear, PATIENCE_MS, false);
  hear((await navigator.storage?.persist?.().catch(() => false)) ?? false);
  clearTimeout(unanswered);
}

/** An offer can be used only once. A gamepad's press may be refused, which leaves Export. */
export function install() {
  installOffer?.prompt?.().catch(() => {});
  installOffer = undefined;
  report();
}

export function rememberWarning() {
  try {
    localStorage.setItem(WARNED, "true");
  } catch {
    // The game is already saying that it cannot save.
  }
}

function wasWarned() {
  try {
    return localStorage.getItem(WARNED) !== null;
  } catch {
    return true;
  }
}

function report() {
  if (isKept !== undefined) game?.durability(isKept, installOffer !== undefined, wasWarned());
}
