// The mirror's buttons under a finger, a mouse and the Tab key.

import assert from "node:assert/strict";
import { test } from "node:test";

import { answerRightly, readQuestion } from "./support/drill.js";
import { finger, keyboard, mouse } from "./support/hands.js";
import { hear } from "./support/mirror.js";
import { PHONE, visit } from "./support/visit.js";

test("an exploring finger finds every button, and a plain tap is still the game's", async (t) => {
  const { page } = await visit(t, { device: PHONE });
  const missed = await page.locator("#mirror button").evaluateAll((buttons) =>
    buttons.flatMap((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const isFound = document.elementFromPoint(x + width / 2, y + height / 2) === button;
      // Safari's Tab stops only at buttons that ask for it.
      return isFound && button.getAttribute("tabindex") === "0" ? [] : [button.textContent];
    }),
  );
  assert.deepEqual(missed, []);

  // A verdict would wait for someone whose presses came through the mirror.
  for (const press of [finger(page), mouse(page)]) {
    await press("Start");
    await answerRightly(page, press);
    await readQuestion(page);
    for (const name of ["Stop", "Done"]) await press(name);
  }
});

test("the file picker opens within the tap, click or key that asks for it", async (t) => {
  const prepare = () => {
    /** @type {boolean[]} */
    const openings = [];
    Object.assign(window, { openings });
    HTMLInputElement.prototype.click = () => void openings.push(window.event?.type === "click");
  };
  const { page } = await visit(t, { prepare, device: PHONE, query: "#/progress/backup" });
  for (const hand of [finger, mouse, keyboard]) await hand(page)("Import");
  assert.deepEqual(await page.evaluate("openings"), [true, true, true]);
});

test("a character typed with AltGr is no chord", async (t) => {
  const { page } = await visit(t);
  // As Windows reports it.
  const altGr = { ctrlKey: true, altKey: true, modifierAltGraph: true };
  const bracket = { ...altGr, key: "]", code: "Minus" };
  await page.evaluate((key) => dispatchEvent(new KeyboardEvent("keydown", key)), bracket);
  await hear(page, /Heaps: A 3, B 4, C 5/);
});
