// Light and dark from the first paint, and a worksheet on paper.

import assert from "node:assert/strict";
import { test } from "node:test";

import { keyboard, screenReader } from "./support/hands.js";
import { assertAccessible, hear, settle, untilPlaying } from "./support/mirror.js";
import { builtFile } from "./support/site.js";
import { prepareVisit, visit } from "./support/visit.js";

/** @param {import("playwright-core").Page} page */
function scheme(page) {
  return page.locator("html").getAttribute("data-scheme");
}

test("the first paint follows the system, and then the player's choice", async (t) => {
  let isHeld = true;
  /** @param {string} path */
  const read = (path) => (isHeld && path.endsWith(".js") ? new Promise(() => {}) : builtFile(path));
  const device = /** @type {const} */ ({ colorScheme: "light", serviceWorkers: "block" });
  const { site, page } = await prepareVisit(t, { device, read });
  const firstPaint = async () => {
    isHeld = true;
    await page.goto("about:blank");
    await page.goto(site.url, { waitUntil: "commit" });
    await page.locator("#cover").waitFor();
    return scheme(page);
  };
  assert.equal(await firstPaint(), "light");
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await firstPaint(), "dark");

  isHeld = false;
  await page.goto("about:blank");
  await page.goto(`${site.url}#/train?show=settings`);
  await untilPlaying(page);
  await screenReader(page)("Light");
  assert.equal(await scheme(page), "light");
  assert.equal(await firstPaint(), "light");
});

test("Print puts the sheet alone on paper, and the game goes on", async (t) => {
  const prepare = () => {
    window.print = () => void Object.assign(window, { printed: true });
  };
  const { page } = await visit(t, { prepare, query: "#/learn/worksheet" });
  await assertAccessible(page);
  await keyboard(page)("Print");
  await page.waitForFunction("window.printed");
  const shown = page.locator("article:visible");
  assert.equal(await shown.count(), 0);

  await page.emulateMedia({ media: "print" });
  assert.equal(await shown.count(), 40);
  assert.equal(await page.locator("canvas").isVisible(), false);
  for (const format of ["A4", "Letter"]) {
    const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g);
    // How many depends on the system's fonts. In one column there would be ten.
    assert.ok([4, 5, 6].includes(pages?.length ?? 0), `${pages?.length} pages of ${format}`);
  }

  await page.emulateMedia({ media: "screen" });
  await settle(page);
  await keyboard(page)("Class code");
  await hear(page, /^The code is \d{3} \d{3} \d{3}\./);
  assert.equal(await page.locator("article").count(), 0);
});
