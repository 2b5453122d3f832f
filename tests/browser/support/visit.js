// One test's visit: a site of its own and a fresh browser profile, both gone when the test ends.

import assert from "node:assert/strict";
import { after } from "node:test";

import { untilPlaying } from "./mirror.js";
import { launchBrowser, openSite, PATIENCE_MS } from "./site.js";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/**
 * @typedef {import("node:test").TestContext} Test
 * @typedef {object} Options
 * @property {import("playwright-core").BrowserContextOptions} [device]
 * @property {() => void} [prepare] Runs in each page before the page's own scripts.
 * @property {(path: string) => Promise<Buffer | string>} [read] Stands in for the site's files.
 * @property {string} [query]
 * @property {boolean} [mayThrow]
 */

const browser = await launchBrowser();
after(() => browser.close());

/**
 * Opens a blank tab. The test fails if any of its pages throws.
 * @param {Test} test
 * @param {Options} options
 */
export async function prepareVisit(test, { device, prepare, read, mayThrow } = {}) {
  const site = await openSite(read);
  // Every pixel is drawn in software, so the window is small and animations are short.
  const context = await browser.newContext({
    viewport: { width: 800, height: 500 },
    reducedMotion: "reduce",
    ...device,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  /** @type {Error[]} */
  const thrown = [];
  context.on("weberror", (error) => thrown.push(error.error()));
  test.after(async () => {
    await context.close();
    site.close();
    if (!mayThrow) assert.deepEqual(thrown, []);
  });
  if (prepare) await context.addInitScript(prepare);
  return { site, page: await context.newPage() };
}

/**
 * Opens the game, and waits until it can be played.
 * @param {Test} test
 * @param {Options} options
 */
export async function visit(test, options = {}) {
  const { site, page } = await prepareVisit(test, options);
  await page.goto(site.url + (options.query ?? ""));
  await untilPlaying(page);
  return { site, page };
}
