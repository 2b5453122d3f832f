// The drill, by each kind of player.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { answerRightly, readQuestion } from "./support/drill.js";
import { flick, PAD, plugIn, unplug } from "./support/gamepad.js";
import { finger, gamepad, keyboard, look, screenReader } from "./support/hands.js";
import { assertAccessible, button, hear, reload, see, settle } from "./support/mirror.js";
import { PHONE, visit } from "./support/visit.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("./support/hands.js").Press} Press
 */

const MOVE_ON = "Move on after a right answer";

/**
 * Changes a setting, climbs to level 2, and finds both again after a reload.
 * @param {Page} page
 * @param {Press} press
 * @param {() => Promise<void>} answer
 * @param {() => Promise<void>} goOn
 */
async function climb(page, press, answer, goOn) {
  await press("Settings");
  await press("Off", MOVE_ON);
  await press("Close");
  await hear(page, /^Level 1:/);
  await press("Start");
  for (let question = 0; question < 10; question++) {
    await answer();
    await look(page);
    await goOn();
  }
  await hear(page, /Up to level 2/);

  await reload(page);
  await hear(page, /^Level 2\./);
  await page.goBack();
  await hear(page, /^Level 2:/);
  await screenReader(page)("Settings");
  const setting = page.getByRole("group", { name: MOVE_ON }).getByRole("button", { pressed: true });
  assert.equal(await setting.textContent(), "Off");
}

test("the keyboard changes a setting and climbs to level 2", async (t) => {
  const { page } = await visit(t);
  const answer = async () => {
    const { options, right } = await readQuestion(page);
    await page.keyboard.press(String(options.indexOf(right) + 1));
    await page.keyboard.press("Enter");
    await hear(page, /\. Right\./);
  };
  await climb(page, keyboard(page), answer, () => page.keyboard.press("Space"));
});

test("touch, on a phone, changes a setting and climbs to level 2", async (t) => {
  const { page } = await visit(t, { device: PHONE });
  const tap = finger(page);
  await climb(
    page,
    tap,
    () => answerRightly(page, tap),
    () => tap(/^(Next|Continue)/),
  );
});

test("a gamepad changes a setting and climbs to level 2", async (t) => {
  const { page } = await visit(t);
  await plugIn(page);
  const press = gamepad(page);
  const answer = async () => {
    // Moving to an option picks it, so South submits it.
    await press((await readQuestion(page)).right);
    await hear(page, /\. Right\./);
  };
  await climb(page, press, answer, () => flick(page, { button: PAD.start }));
});

test("a gamepad's sticks, shoulders and East work, and it can come and go", async (t) => {
  const { page } = await visit(t);
  await plugIn(page);
  await flick(page, { button: PAD.rightShoulder });
  await page.locator("[aria-current]", { hasText: "Play" }).waitFor();
  await flick(page, { button: PAD.leftShoulder });
  await hear(page, /^Level 1:/);
  await flick(page, { button: PAD.start });
  const { options } = await readQuestion(page);

  await unplug(page);
  await plugIn(page);
  await flick(page, { axes: [0, 0.3, 0, 0] });
  assert.equal(await page.getByRole("button", { pressed: true }).count(), 0);
  await flick(page, { axes: [0, 1, 0, 0] });
  assert.equal(await page.getByRole("button", { pressed: true }).textContent(), options[0]);
  await flick(page, { button: PAD.east });
  await hear(page, /^Summary/);
});

test("a screen reader hears each verdict, at its own pace, and axe finds no fault", async (t) => {
  const { page } = await visit(t);
  const press = screenReader(page);
  await assertAccessible(page);
  await press("Start");
  await hear(page, /^Level 1\. Heaps: A \d, B \d\. /);
  await assertAccessible(page);
  await answerRightly(page, press);
  // Longer than a verdict stays for other players.
  await pause(2500);
  await settle(page);
  await hear(page, /\. Right\./);
  await press(/^Next/);

  const { options, right } = await readQuestion(page);
  await press(options.find((option) => option !== right) ?? "");
  await press("Submit");
  await hear(page, /Not this one.*last counter/);
  await press("Show the working");
  await hear(page, /Not this one.*nim-sum/);
  await page.getByRole("rowheader", { name: "Nim-sum" }).waitFor();
  await assertAccessible(page);

  const tour = ["Stop", "Done", "Settings", /^Level: 1$/, "Close", "Close"];
  for (const name of [...tour, "Play", "Variants", "Learn", "Progress"]) {
    await press(name);
    await assertAccessible(page);
  }
});

test("Tab passes every button and leaves the page; browser keys stay the browser's", async (t) => {
  const { page } = await visit(t);
  await page.keyboard.press("Space");
  const { options } = await readQuestion(page);
  const reached = [];
  for (let step = 0; step <= options.length + 2; step++) {
    await page.keyboard.press("Tab");
    await settle(page);
    reached.push(...(await page.locator(":focus").allTextContents()));
  }
  assert.deepEqual(reached, ["Lessons", "Stop", ...options]);
  assert.equal(await page.getByRole("button", { pressed: true }).count(), 0);

  await button(page, "Stop").focus();
  const taken = await page.evaluate(() =>
    [{ key: "F5" }, { key: "1", ctrlKey: true }, { key: "ArrowLeft", altKey: true }].filter(
      (chord) => !dispatchEvent(new KeyboardEvent("keydown", { ...chord, cancelable: true })),
    ),
  );
  assert.deepEqual(taken, []);
  await page.keyboard.press("Space");
  await hear(page, /^Summary/);
});

test("the clock pauses, covering the heaps, while the page is hidden or left", async (t) => {
  const { page } = await visit(t, { device: PHONE });
  const press = screenReader(page);
  for (const name of ["Settings", "Relaxed", "Close", "Start"]) await press(name);
  const question = await hear(page, /Heaps:/);
  /** @param {boolean} hidden */
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await setHidden(true);
  await hear(page, /covered/);
  await setHidden(false);
  assert.equal(await hear(page, /Heaps:/), question);

  // A phone's browser may never say that the page has the focus again.
  await page.evaluate(() => {
    document.hasFocus = () => false;
    dispatchEvent(new Event("blur"));
  });
  await hear(page, /covered/);
  await page.touchscreen.tap(5, 300);
  assert.equal(await hear(page, /Heaps:/), question);
});

test("after the graphics context is lost, a reload loses nothing", async (t) => {
  const { page } = await visit(t);
  const press = screenReader(page);
  await press("Start");
  await answerRightly(page, press);
  await page.evaluate(() => {
    const gl = document.querySelector("canvas")?.getContext("webgl2");
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
  });
  await button(page, "Reload").waitFor();
  assert.match(await page.getByRole("alert").innerText(), /lost the game’s graphics/);
  await reload(page);
  await page.goBack();
  await see(page, /Answers: 1 right/);
});

test("sound plays until it is muted, and holds the audio device only while in use", async (t) => {
  const prepare = () => {
    const heard = { sounds: 0, wakings: 0, state: "" };
    Object.assign(window, { heard });
    AudioBufferSourceNode.prototype.start = () => void heard.sounds++;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        this.addEventListener("statechange", () => {
          heard.state = this.state;
          if (this.state === "running") heard.wakings++;
        });
      }
    };
  };
  const { page } = await visit(t, { prepare });
  const press = screenReader(page);
  const untilResting = () => page.waitForFunction("heard.state === 'suspended'");
  await page.keyboard.press("Space");
  await page.waitForFunction("heard.wakings > 0");
  await untilResting();
  await page.evaluate("heard.sounds = 0");
  await answerRightly(page, press);
  await page.waitForFunction("heard.sounds > 0");

  for (const name of ["Stop", "Done", "Settings"]) await press(name);
  await press("Off", "Sound");
  await press("Close");
  await untilResting();
  await page.evaluate("heard.sounds = heard.wakings = 0");
  await press("Start");
  await answerRightly(page, press);
  assert.deepEqual(await page.evaluate("heard"), { sounds: 0, wakings: 0, state: "suspended" });
});
