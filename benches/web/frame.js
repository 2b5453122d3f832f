// A frame's time on the main thread while counters move, at the first level and a very high one.

import { screenReader } from "../../tests/browser/support/hands.js";
import { hear } from "../../tests/browser/support/mirror.js";
import { openWatchedGame } from "./watched.js";

const RATIO_LIMIT = 1.5;
/** Few enough that no judgement comes between them. */
const QUESTIONS = 8;

const { page, takeFrames, close } = await openWatchedGame();
const press = screenReader(page);

/** Takes the frames in which heaps appear, counters lift, and the move plays out. */
async function playQuestions() {
  /** @type {number[]} */
  const times = [];
  await press("Start");
  for (let question = 0; question < QUESTIONS; question++) {
    await takeFrames();
    await hear(page, /Which move wins/);
    await press(/^Take/);
    await press("Submit");
    await hear(page, /Right|Not this one/);
    times.push(...(await takeFrames()));
    await press(/^Next/);
  }
  for (const name of ["Stop", "Done"]) await press(name);
  times.sort((a, b) => a - b);
  return { frames: times.length, "median, ms": Number(times[times.length >> 1]?.toFixed(2)) };
}

/**
 * @param {string} setting
 * @param {number} value
 */
async function set(setting, value) {
  await press("Settings");
  await press(new RegExp(`^${setting}: \\d`));
  for (const name of [...String(value), "Set", "Close"]) await press(name);
}

// The first round is only for the browser to optimise the code.
await playQuestions();
await set("Most heaps", 8);
const low = await playQuestions();
await set("Level", 1_000_000);
await hear(page, /^Level 1,000,000: 8 heaps/);
const high = await playQuestions();

const ratio = high["median, ms"] / low["median, ms"];
console.table({ "Level 1": low, "Level 1,000,000, 8 heaps": high });
console.log(`Ratio: ${ratio.toFixed(2)} (limit ${RATIO_LIMIT})`);
if (!(ratio <= RATIO_LIMIT)) process.exitCode = 1;
await close();
