// Beating the perfect opponent from 3-4-5.

import assert from "node:assert/strict";
import { test } from "node:test";

import { winningTakes } from "./support/drill.js";
import { flick, PAD, plugIn } from "./support/gamepad.js";
import { finger, gamepad, keyboard, look, steer, tabTo } from "./support/hands.js";
import { assertAccessible, button, heapsIn, hear } from "./support/mirror.js";
import { PHONE, visit } from "./support/visit.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("./support/hands.js").Press} Press
 * @typedef {import("playwright-core").Locator} Locator
 */

/** @param {number} counters */
function taking(counters) {
  return new RegExp(`^Take (all )?${counters} from`);
}

/**
 * @param {Page} page
 * @param {Press} press
 * @param {(heap: Locator, take: number, size: number) => Promise<void>} play Makes one move.
 */
async function winFrom345(page, press, play) {
  for (const name of ["Play", "3-4-5", "Perfect"]) await press(name);
  await page.getByRole("button", { name: "Perfect", pressed: true }).waitFor();
  await press("Go first");
  await hear(page, /Heaps: A 3, B 4, C 5\..*Your move/);
  await assertAccessible(page);
  for (;;) {
    const status = await hear(page, /Your move|You win/);
    if (status.includes("You win")) return;
    const heaps = heapsIn(status);
    const [move] = winningTakes(heaps);
    assert.ok(move, `The win was thrown away: ${status}`);
    const size = heaps["ABC".indexOf(move.heap)] ?? 0;
    await look(page);
    await play(button(page, new RegExp(`^Heap ${move.heap},`)), move.take, size);
  }
}

test("the keyboard beats the perfect opponent", async (t) => {
  const { page } = await visit(t);
  await winFrom345(page, keyboard(page), async (heap, take) => {
    await tabTo(page, heap);
    for (let lifted = 0; lifted < take; lifted++) await page.keyboard.press("ArrowUp");
    await hear(page, taking(take));
    await page.keyboard.press("Enter");
  });
});

test("touch beats the perfect opponent", async (t) => {
  const { page } = await visit(t, { device: PHONE });
  const tap = finger(page);
  await winFrom345(page, tap, async (heap, take, size) => {
    // A tap at the foot of a heap lifts all of it.
    const box = await heap.boundingBox();
    assert.ok(box);
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height - 4);
    await hear(page, taking(size));
    for (let lifted = size; lifted > take; lifted--) await tap(/: less$/);
    await tap(taking(take));
  });
});

test("a gamepad beats the perfect opponent", async (t) => {
  const { page } = await visit(t);
  await plugIn(page);
  await winFrom345(page, gamepad(page), async (heap, take) => {
    await steer(page, heap);
    for (let lifted = 0; lifted < take; lifted++) await flick(page, { button: PAD.up });
    await hear(page, taking(take));
    await flick(page, { button: PAD.south });
  });
});
