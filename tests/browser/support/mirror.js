// Reading the game as a screen reader does.

import assert from "node:assert/strict";

import axe from "axe-core";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true }).first();
}

/**
 * Waits for the game's first screen, which for a newcomer is the opening.
 * @param {Page} page
 */
export async function untilShown(page) {
  await page.getByRole("status").or(button(page, "Reload")).waitFor();
  assert.equal(await page.getByRole("status").count(), 1, await page.innerText("body"));
}

/**
 * The same, and then skips any opening.
 * @param {Page} page
 */
export async function untilPlaying(page) {
  await untilShown(page);
  if (await button(page, "Skip the opening games").count()) {
    await page.keyboard.press("Escape");
    await button(page, "Start").waitFor();
  }
}

/** @param {Page} page */
export async function reload(page) {
  await page.reload();
  await untilPlaying(page);
}

/**
 * Waits for the live region to match, and returns all that it says.
 * @param {Page} page
 * @param {RegExp} pattern
 */
export async function hear(page, pattern) {
  const status = page.getByRole("status").filter({ hasText: pattern });
  return (await status.textContent().catch(explain(page))) ?? "";
}

/**
 * Waits for text anywhere on the screen, and returns its whole paragraph.
 * @param {Page} page
 * @param {RegExp} pattern
 */
export async function see(page, pattern) {
  const text = page.locator("#mirror").getByText(pattern).first();
  return (await text.textContent().catch(explain(page))) ?? "";
}

/**
 * Adds to a time-out what was on the screen instead.
 * @param {Page} page
 */
export function explain(page) {
  return async (/** @type {Error} */ error) => {
    throw new Error(`${error.message}\n${await page.locator("main").ariaSnapshot()}`);
  };
}

/**
 * The sizes in "Heaps: A 3, B 4, C 5".
 * @param {string} text
 */
export function heapsIn(text) {
  const list = /Heaps: ((?:[A-Z] \d+(?:, )?)+)/.exec(text)?.[1];
  assert.ok(list, `No heaps in: ${text}`);
  return list.split(", ").map((heap) => Number(heap.slice(2)));
}

/**
 * Lets the game draw the frames in which it answers whatever was just done.
 * @param {Page} page
 */
export function settle(page) {
  return page.evaluate(nextFrames);
}

/** Runs in the page. */
export async function nextFrames() {
  for (let frame = 0; frame < 3; frame++) {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve)));
  }
}

/** @param {Page} page */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  /** @type {import("axe-core").AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, []);
}
