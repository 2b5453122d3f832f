// Five ways to press a named control, each using only what its kind of player has.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

import { flick, PAD } from "./gamepad.js";
import { explain, settle } from "./mirror.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").Locator} Locator
 * @typedef {(name: string | RegExp, group?: string) => Promise<void>} Press
 * @typedef {"up" | "down" | "left" | "right"} Direction
 */

/** A person looks before pressing. The game takes anything much quicker for a double press. */
export const LOOK_MS = 350;
export const MOST_STEPS = 60;

/**
 * Comes before a raw key or tap that is meant for something new.
 * @param {Page} page
 */
export async function look(page) {
  await settle(page);
  await pause(LOOK_MS);
}

/** @param {Page} page */
export function keyboard(page) {
  return presser(page, async (target, confirm) => {
    await tabTo(page, target);
    await confirm(() => page.keyboard.press("Enter"));
  });
}

/** @param {Page} page */
export function gamepad(page) {
  return presser(page, async (target, confirm) => {
    await steer(page, target);
    await confirm(() => flick(page, { button: PAD.south }));
  });
}

/** @param {Page} page */
export function finger(page) {
  return presser(page, async (target, confirm) => {
    await dragIntoView(page, target);
    const { x, y } = await centre(target);
    await confirm(() => page.touchscreen.tap(x, y));
  });
}

/** @param {Page} page */
export function mouse(page) {
  return presser(page, async (target, confirm) => {
    const { x, y } = await centre(target);
    await confirm(() => page.mouse.click(x, y));
  });
}

/** @param {Page} page */
export function screenReader(page) {
  return presser(page, (target, confirm) => confirm(() => target.dispatchEvent("click")));
}

/**
 * @param {Page} page
 * @param {(target: Locator, confirm: (act: () => Promise<void>) => Promise<void>) => Promise<void>} reach
 * @returns {Press}
 */
function presser(page, reach) {
  return async (name, group) => {
    const within = group ? page.getByRole("group", { name: group, exact: true }) : page;
    const target = within.getByRole("button", { name, exact: true, disabled: false }).first();
    await target.waitFor().catch(explain(page));
    await settle(page);
    const looked = pause(LOOK_MS);
    await reach(target, (act) => looked.then(act));
    await settle(page);
  };
}

/** @param {Locator} target */
function hasFocus(target) {
  return target.evaluate((it) => it === document.activeElement);
}

/** @param {Locator} target */
async function centre(target) {
  const box = await target.boundingBox();
  assert.ok(box, `${target} is nowhere`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * @param {Page} page
 * @param {Locator} target
 */
export async function tabTo(page, target) {
  for (let step = 0; !(await hasFocus(target)); step++) {
    assert.ok(step < MOST_STEPS, `Tab never reached ${target}`);
    await page.keyboard.press((await target.evaluate(isBehindFocus)) ? "Shift+Tab" : "Tab");
  }
}

/**
 * Runs in the page.
 * @param {Element} target
 */
export function isBehindFocus(target) {
  const place = target.compareDocumentPosition(document.activeElement ?? target);
  return place === Node.DOCUMENT_POSITION_FOLLOWING;
}

/**
 * Heads for the target with the d-pad, trying another way wherever one has been tried before.
 * @param {Page} page
 * @param {Locator} target
 */
export async function steer(page, target) {
  /** @type {Map<string, number>} */
  const visits = new Map();
  for (let step = 0; !(await hasFocus(target)); step++) {
    assert.ok(step < MOST_STEPS, `The d-pad never reached ${target}`);
    const focused = page.locator("button:focus");
    if ((await focused.count()) === 0) {
      await flick(page, { button: PAD.down });
      continue;
    }
    const [from, to] = [await centre(focused), await centre(target)];
    const [across, down] = [to.x - from.x, to.y - from.y];
    /** @type {Direction[]} */
    const ways = [down > 0 ? "down" : "up", across > 0 ? "right" : "left"];
    if (Math.abs(down) < 10) ways.reverse();
    ways.push(across > 0 ? "left" : "right", down > 0 ? "up" : "down");
    const here = (await focused.getAttribute("data-control")) ?? "";
    const tries = visits.get(here) ?? 0;
    visits.set(here, tries + 1);
    await flick(page, { button: PAD[ways[tries % ways.length] ?? "down"] });
  }
}

/**
 * Drags the page up or down until the target is in view.
 * @param {Page} page
 * @param {Locator} target
 */
async function dragIntoView(page, target) {
  const { width, height } = page.viewportSize() ?? { width: 0, height: 0 };
  const middle = { x: width / 2, y: height / 2 };
  for (let step = 0; await isOutOfView(target); step++) {
    assert.ok(step < MOST_STEPS, `Dragging never showed ${target}`);
    const pull = Math.sign(middle.y - (await centre(target)).y) * (height / 4);
    await drag(page, middle, { x: middle.x, y: middle.y + pull });
  }
}

/** @param {Locator} target */
function isOutOfView(target) {
  return target.evaluate((it) => getComputedStyle(it).clipPath !== "none");
}

/**
 * @param {Page} page
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 */
async function drag(page, from, to) {
  const screen = await page.context().newCDPSession(page);
  const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (const point of [halfway, to]) {
    await settle(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await settle(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await settle(page);
  await screen.detach();
}
