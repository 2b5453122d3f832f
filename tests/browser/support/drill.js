// Answering the drill from what the mirror says, with Bouton's rule worked out afresh.

import assert from "node:assert/strict";

import { heapsIn, hear } from "./mirror.js";

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("./hands.js").Press} Press
 */

/** @param {number[]} heaps */
export function winningTakes(heaps) {
  const nimSum = heaps.reduce((sum, size) => sum ^ size, 0);
  return heaps
    .map((size, index) => ({ heap: "ABCDEFGH".charAt(index), take: size - (size ^ nimSum) }))
    .filter(({ take }) => take > 0);
}

/**
 * @param {string} question As it is read out.
 * @param {string[]} options
 */
export function rightOption(question, options) {
  const wins = winningTakes(heapsIn(question)).map(({ heap, take }) => `Take ${take} from ${heap}`);
  const [right, ...alsoRight] = options.filter((option) =>
    wins.length > 0 ? wins.includes(option) : option === "No winning move",
  );
  assert.ok(right && alsoRight.length === 0, `${wins} among ${options}`);
  return right;
}

/**
 * Waits for a question, and finds its one right option.
 * @param {Page} page
 */
export async function readQuestion(page) {
  const question = await hear(page, /Which move wins\?/);
  const listed = page.getByRole("group", { name: "Options" }).getByRole("button");
  const options = await listed.allTextContents();
  return { options, right: rightOption(question, options) };
}

/**
 * Answers the open question rightly, and waits for the verdict.
 * @param {Page} page
 * @param {Press} press
 */
export async function answerRightly(page, press) {
  await press((await readQuestion(page)).right);
  await press("Submit");
  await hear(page, /\. Right\./);
}
