// Links, and the browser's own Back, Forward and reload.

import assert from "node:assert/strict";
import { test } from "node:test";

import { finger, keyboard, screenReader } from "./support/hands.js";
import { assertAccessible, hear, reload, see, settle } from "./support/mirror.js";
import { PHONE, visit } from "./support/visit.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {[link: string, status: RegExp]} Place
 */

/** @type {Place} */
const HOME = ["#/train", /^Level 1:/];

/**
 * For each tab, the buttons to press and where each leads.
 * @type {Record<string, [button: string | RegExp, ...Place][]>}
 */
const WALKS = {
  Train: [
    ["Start", "#/train/nim", /^Level 1\. Heaps:/],
    ["Lessons", "#/train/nim?show=lessons", /Choose a lesson/],
  ],
  Play: [
    ["Play", "#/play", /Heaps: A 3, B 4, C 5/],
    ["Go first", "#/play/game", /Your move/],
  ],
  Variants: [
    ["Variants", "#/variants", /Change one rule/],
    [/^Try next/, "#/variants/bachet", /Bachet/],
    [/^Map/, "#/variants/bachet/map/20", /20: won/],
  ],
  Learn: [
    ["Learn", "#/learn", /a guided course/],
    [/^The traps/, "#/learn/traps/the-traps", /The traps/],
  ],
  Progress: [
    ["Progress", "#/progress", /Nothing to show yet/],
    ["Start training", "#/train/nim", /^Level 1\. Heaps:/],
  ],
};

/**
 * @param {Page} page
 * @param {Place} place
 */
async function arriveAt(page, [link, status]) {
  await hear(page, status);
  await settle(page);
  assert.equal(new URL(page.url()).hash, link);
}

for (const [tab, walk] of Object.entries(WALKS)) {
  test(`Back, Forward and reload walk through ${tab}, and only home leaves the site`, async (t) => {
    const { page } = await visit(t);
    const places = [HOME];
    for (const [name, ...place] of walk) {
      await screenReader(page)(name);
      await arriveAt(page, place);
      places.push(place);
    }
    await reload(page);
    await arriveAt(page, places.at(-1) ?? HOME);
    const wayBack = places.toReversed().slice(1);
    for (const place of wayBack) {
      await page.goBack();
      await arriveAt(page, place);
    }
    for (const place of places.slice(1)) {
      await page.goForward();
      await arriveAt(page, place);
    }
    for (const place of wayBack) {
      await page.goBack();
      await arriveAt(page, place);
    }
    await page.goBack();
    assert.equal(page.url(), "about:blank");
  });
}

test("on a phone, Back closes a lesson onto the very question that it covered", async (t) => {
  const { page } = await visit(t, { device: PHONE });
  const tap = finger(page);
  await tap("Start");
  const question = await hear(page, /Heaps:/);
  await tap("Lessons");
  await assertAccessible(page);
  await tap(/^The traps/);
  await arriveAt(page, ["#/train/nim?show=traps/the-traps", /The traps/]);
  await assertAccessible(page);
  await page.goBack();
  assert.equal(await hear(page, /Heaps:/), question);
});

test("the game's own Back takes the browser back, so the way out does not grow", async (t) => {
  const { page } = await visit(t);
  const press = screenReader(page);
  for (const name of ["Settings", /^Level: 1$/, "Close", "Close", "Variants", "Train"]) {
    await press(name);
  }
  await arriveAt(page, HOME);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("a copied link names the site's own path, and Back goes up from it", async (t) => {
  const link = "#/variants/subtraction?takes=2,5";
  const { site, page } = await visit(t, { query: link });
  await arriveAt(page, [link, /Take 2 or 5/]);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await keyboard(page)("Copy link");
  await see(page, /link is copied/);
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), site.url + link);
  await page.goBack();
  await arriveAt(page, ["#/variants", /Change one rule/]);
});

test("a link put into the address of an open game is followed, or as far as it can be", async (t) => {
  const { site, page } = await visit(t);
  await page.goto(`${site.url}#/play/wythoff/8,13`);
  await arriveAt(page, ["#/play/wythoff/8,13", /A 8, B 13/]);
  await page.goto(`${site.url}#/variants/wythof`);
  await see(page, /^That link did not work/);
  await arriveAt(page, ["#/variants", /Change one rule/]);
  await page.goBack();
  await arriveAt(page, HOME);
});

test("?heaps= opens the sandbox once, and becomes its route", async (t) => {
  const { site, page } = await visit(t, { query: "?from=chat&heaps=13%2C10,7" });
  const link = "#/learn/sandbox/13,10,7";
  await arriveAt(page, [link, /^Sandbox\. Heaps: A 13, B 10, C 7\./]);
  assert.equal(page.url(), `${site.url}?from=chat${link}`);
  await assertAccessible(page);
  await page.goBack();
  await reload(page);
  await arriveAt(page, ["#/learn", /a guided course/]);
});

test("bad heaps open the home screen with a notice", async (t) => {
  const { page } = await visit(t, { query: "?heaps=3,<b>4" });
  await see(page, /^That link did not work/);
  await hear(page, /^Level 1:/);
  assert.match(await page.locator("[aria-live]").innerText(), /^That link did not work/);
  await assertAccessible(page);
});
