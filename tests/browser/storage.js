// The save in a real localStorage: shared, damaged, old, newer, blocked, full; export and import.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { answerRightly } from "./support/drill.js";
import { keyboard, screenReader } from "./support/hands.js";
import { button, hear, reload, see, untilPlaying } from "./support/mirror.js";
import { visit } from "./support/visit.js";

/** @typedef {import("playwright-core").Page} Page */

const FIXTURES = "tests/all/progress/fixtures";
const NATIVE_EXPORT = `${FIXTURES}/2/export.json`;

/** @param {Page} page */
async function answerOne(page) {
  const press = screenReader(page);
  await press("Start");
  await answerRightly(page, press);
}

/** @param {Page} page */
async function assertAnswersAfterReload(page, count = 1) {
  const progress = new URL("#/progress", page.url()).href;
  await page.goto("about:blank");
  await page.goto(progress);
  await hear(page, new RegExp(`\\. ${count} answers?, `));
}

/** @param {Page} page */
function stored(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/**
 * @param {Page} page
 * @param {string} name The button that exports.
 */
async function exported(page, name) {
  const download = page.waitForEvent("download");
  await keyboard(page)(name);
  return readFile(await (await download).path(), "utf8");
}

test("two tabs keep each other's answers", async (t) => {
  const { site, page } = await visit(t);
  const second = await page.context().newPage();
  await second.goto(site.url);
  await untilPlaying(second);
  await answerOne(second);
  await page.bringToFront();
  await answerOne(page);
  await see(page, /progress from another Nimsum window/);
  await assertAnswersAfterReload(page, 2);
});

test("a garbled value is set aside and restored; a newer one is left untouched", async (t) => {
  const { page } = await visit(t);
  await answerOne(page);
  const truncated = String((await stored(page))["nimsum.log"]).slice(0, 50);
  await page.evaluate((text) => localStorage.setItem("nimsum.log", text), truncated);
  await assertAnswersAfterReload(page);
  await see(page, /last good copy restored/);
  assert.ok(Object.values(await stored(page)).includes(truncated));

  await page.evaluate(() => localStorage.setItem("nimsum.log", '"84a6f266 999 {}"'));
  const before = await stored(page);
  await reload(page);
  for (const name of ["Train", "Skip the opening games"]) await screenReader(page)(name);
  await answerOne(page);
  await see(page, /from a newer Nimsum/);
  assert.deepEqual(await stored(page), before);
});

/**
 * Opens Backup on a localStorage as a release left it.
 * @param {Page} page
 * @param {string} path
 */
async function openStored(page, path) {
  /** @type {Record<string, string>} */
  const values = JSON.parse(await readFile(path, "utf8"));
  await page.evaluate((values) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(values)) localStorage.setItem(key, value);
    location.hash = "#/progress/backup";
  }, values);
  await reload(page);
}

/**
 * Later versions may add fields, but nothing that was there may be lost or changed.
 * @param {unknown} now
 * @param {unknown} then
 */
function assertHolds(now, then) {
  if (!(then instanceof Object && now instanceof Object)) return assert.equal(now, then);
  if (Array.isArray(then)) assert.equal(Reflect.get(now, "length"), then.length);
  for (const [key, value] of Object.entries(then)) assertHolds(Reflect.get(now, key), value);
}

/**
 * @param {Page} page
 * @param {string} path An earlier export.
 */
async function assertExportHolds(page, path) {
  const files = [await exported(page, "Export"), await readFile(path, "utf8")];
  const [now, then] = files.map((text) => JSON.parse(text).progress);
  assertHolds(now, then);
  assert.doesNotMatch(Object.keys(await stored(page)).join(), /damaged/);
}

test("the localStorage of version 1 opens whole, and again once it is upgraded", async (t) => {
  const { page } = await visit(t);
  await openStored(page, `${FIXTURES}/1/local-storage.json`);
  await reload(page);
  await button(page, "Undo import").waitFor();
  await assertExportHolds(page, `${FIXTURES}/1/local-storage-export.json`);
});

test("the localStorage of version 2 opens whole", async (t) => {
  const { page } = await visit(t);
  await openStored(page, `${FIXTURES}/2/local-storage.json`);
  await screenReader(page)("Ada");
  await assertExportHolds(page, NATIVE_EXPORT);
});

test("with storage blocked, play goes on and can be exported", async (t) => {
  const prepare = () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  };
  const { page } = await visit(t, { prepare });
  await answerOne(page);
  await see(page, /Not saving: this browser blocks storage/);
  const file = JSON.parse(await exported(page, "Export your progress"));
  assert.equal(file.progress.history.count, 1);
  await button(page, "Stop").waitFor();
});

test("with storage full, play goes on, and is saved once there is room", async (t) => {
  const { page } = await visit(t);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
  await answerOne(page);
  await see(page, /Not saving: there is no storage space left/);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await screenReader(page)(/^Next/);
  await answerRightly(page, screenReader(page));
  await assertAnswersAfterReload(page, 2);
});

test("a native export goes through the browser's store and comes back unchanged", async (t) => {
  const { page } = await visit(t);
  const press = screenReader(page);
  await press("Progress");
  await press("Backup");
  const chooser = page.waitForEvent("filechooser");
  await keyboard(page)("Import");
  await (await chooser).setFiles(NATIVE_EXPORT);
  await press("Replace");
  await press("Import");
  await hear(page, /Progress imported/);
  await reload(page);
  assert.equal(await exported(page, "Export"), await readFile(NATIVE_EXPORT, "utf8"));
  await see(page, /^Your browser is downloading nimsum-.*\.json/);
});

test("a save that the browser will not promise to keep is spoken of once", async (t) => {
  const prepare = () => {
    Object.assign(window, { asked: 0 });
    // The blank page that a tab opens on has no storage.
    if (!isSecureContext) return;
    navigator.storage.persist = async () => {
      Reflect.set(window, "asked", Reflect.get(window, "asked") + 1);
      return Reflect.has(window, "installed");
    };
  };
  const { page } = await visit(t, { prepare, query: "#/progress/backup" });
  const press = screenReader(page);
  const chooser = page.waitForEvent("filechooser");
  await keyboard(page)("Import");
  // Firefox puts the question to the player, who has nothing to lose yet.
  assert.equal(await page.evaluate("asked"), 0);
  await (await chooser).setFiles(NATIVE_EXPORT);
  await press("Replace");
  await press("Import");
  await see(page, /^This browser may clear your progress/);
  await button(page, "Export your progress").waitFor();

  await page.evaluate(() => {
    const prompt = async () => {
      Object.assign(window, { installed: true });
      dispatchEvent(new Event("appinstalled"));
    };
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await press("Install Nimsum");
  await page.getByText("may clear").first().waitFor({ state: "detached" });
  assert.equal(await page.evaluate("installed"), true);

  await reload(page);
  await hear(page, /browser may clear it/);
  assert.equal(await page.locator("#alert").textContent(), "");
});
