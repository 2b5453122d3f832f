// Several players on one device, and their names typed by every hand.

import assert from "node:assert/strict";
import { test } from "node:test";

import { answerRightly } from "./support/drill.js";
import { plugIn } from "./support/gamepad.js";
import { finger, gamepad, keyboard, screenReader } from "./support/hands.js";
import { assertAccessible, button, hear, reload } from "./support/mirror.js";
import { PHONE, visit } from "./support/visit.js";

const query = "#/progress/players";

/** @param {import("playwright-core").Page} page */
function focusedField(page) {
  return page.locator("#mirror input:focus");
}

test("two children share a tablet, and each keeps their own answers", async (t) => {
  const { page } = await visit(t, { device: PHONE, query });
  const tap = finger(page);
  for (const [control, name] of [
    ["Rename", "Ада"],
    ["Add a player", "<b>Ben</b>"],
  ]) {
    await tap(control ?? "");
    await focusedField(page).waitFor();
    // As a phone's keyboard does it, with no key presses.
    await page.keyboard.insertText(name ?? "");
    await tap("Done");
  }
  await hear(page, /^2 players\. <b>Ben<\/b> is playing/);
  await assertAccessible(page);
  for (const name of ["Train", "Start"]) await tap(name);
  await answerRightly(page, tap);

  await reload(page);
  await page.getByRole("dialog", { name: "Who is playing?" }).waitFor();
  await assertAccessible(page);
  await tap("Ада");
  await page.evaluate((link) => (location.hash = link), query);
  await hear(page, /Ада is playing/);
  const rows = await page.getByRole("row").allTextContents();
  assert.deepEqual(rows.slice(1), ["Ада10––", "<b>Ben</b>11100%–"]);
});

test("a name is typed with keys that are shortcuts elsewhere, and refused with a cause", async (t) => {
  const { page } = await visit(t, { query });
  await keyboard(page)("Add a player");
  await focusedField(page).waitFor();
  await page.keyboard.insertText("李");
  await hear(page, /Cannot show character 1/);
  await assertAccessible(page);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("Lil 2");
  await hear(page, /Up to 30 characters/);
  await page.keyboard.press("Enter");
  await hear(page, /Lil 2 is playing/);
});

test("a name is spelled out with a gamepad", async (t) => {
  const { page } = await visit(t, { query, device: { viewport: { width: 800, height: 700 } } });
  await plugIn(page);
  const press = gamepad(page);
  for (const name of ["Add a player", "A", "b", "Done"]) await press(name);
  await hear(page, /Ab is playing/);
});

test("a file added to mine twice counts once", async (t) => {
  const { page } = await visit(t);
  const press = screenReader(page);
  await press("Start");
  await answerRightly(page, press);
  await page.evaluate(() => (location.hash = "#/progress/backup"));
  for (const before of [1, 41]) {
    const chooser = page.waitForEvent("filechooser");
    await keyboard(page)("Import");
    await (await chooser).setFiles("tests/all/progress/fixtures/1/export.json");
    await page.getByRole("row", { name: new RegExp(`^Answers ${before} \\d+ 41$`) }).waitFor();
    await press("Import");
    await button(page, "Undo import").waitFor();
  }
});
