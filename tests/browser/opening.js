// A first visit, by touch.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { finger, look, screenReader } from "./support/hands.js";
import { assertAccessible, button, hear, untilShown } from "./support/mirror.js";
import { PHONE, prepareVisit, visit } from "./support/visit.js";

/**
 * Taps the lowest counter of a heap, just over its size and its name.
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
async function takeAll(page, name) {
  await look(page);
  const box = await button(page, name).boundingBox();
  assert.ok(box);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height - 60);
}

test("a newcomer wins a game with two taps, feels it, and can skip the rest for good", async (t) => {
  const prepare = () => {
    navigator.vibrate = (pattern) => Reflect.set(window, "shaken", pattern);
  };
  const { site, page } = await prepareVisit(t, { device: PHONE, prepare });
  await page.goto(site.url);
  await untilShown(page);
  await assertAccessible(page);
  await takeAll(page, "Heap A, 2 counters");
  await hear(page, /^Take 1 from B\. .* Heaps: A 0, B 1/);
  await takeAll(page, "Heap B, 1 counter");
  await hear(page, /Now try this one/);
  assert.deepEqual(await page.evaluate(() => Reflect.get(window, "shaken")), [30, 90, 110]);

  await finger(page)("Skip the opening games");
  await hear(page, /^Level 1:/);
  await page.reload();
  await untilShown(page);
  await hear(page, /^Level 1:/);
});

test("a map downloads as a picture", async (t) => {
  const { page } = await visit(t, { query: "#/variants/wythoff/map/3,5" });
  const download = page.waitForEvent("download");
  await screenReader(page)("Save as PNG");
  const file = await readFile(await (await download).path());
  assert.equal(file.subarray(1, 4).toString(), "PNG");
});
