// Plays the game's sounds. An open audio stream keeps a laptop awake, so it rests between them.

/** Much longer than any sound. */
const REST_AFTER_MS = 5000;
/** A sound that is later than this no longer belongs to what caused it. */
const LATEST_MS = 500;

/** @type {AudioContext | undefined} */
let audio;
let isOn = false;
let rest = 0;

/** @param {boolean} on */
export function setSoundOn(on) {
  isOn = on;
  if (!on) suspend();
}

/** Browsers allow sound only once it has been asked for during a gesture. */
export function wakeSound() {
  if (!isOn || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  resume(audio);
}

/**
 * @param {Float32Array<ArrayBuffer>} lent A view of the game's memory, good only during this call.
 * @param {number} sampleRate
 */
export async function playSound(lent, sampleRate) {
  if (!isOn || !audio) return;
  const buffer = new AudioBuffer({ length: lent.length, sampleRate });
  buffer.copyToChannel(lent, 0);
  const asked = performance.now();
  const isAwake = audio.state === "running";
  const resumed = resume(audio);
  if (!isAwake) {
    await resumed;
    // Sounds queued on a sleeping context would all play at once when it woke.
    if (audio.state !== "running" || performance.now() - asked > LATEST_MS) return;
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}

/** @param {AudioContext} context */
function resume(context) {
  clearTimeout(rest);
  rest = window.setTimeout(suspend, REST_AFTER_MS);
  // Without an audio device, the game is simply silent.
  return context.resume().catch(() => {});
}

function suspend() {
  audio?.suspend().catch(() => {});
}
