// What covers the game while it loads, and after it has failed. The words are in index.html.

import { element } from "./dom.js";

const { dataset } = document.body;

export function isPlaying() {
  return dataset.state === "playing";
}

export function hasFailed() {
  return dataset.state !== "loading" && !isPlaying();
}

export function uncover() {
  if (dataset.state === "loading") dataset.state = "playing";
}

/**
 * Only the first failure is shown, as any others follow from it.
 * @param {"no-webgl" | "no-wasm" | "download-failed" | "cannot-start"
 *   | "context-lost" | "crashed"} failure
 * @param {unknown} [cause]
 */
export function fail(failure, cause) {
  if (hasFailed()) return;
  if (cause) console.error(cause);
  dataset.state = failure;
  window.dispatchEvent(new Event("failed"));
  element("#reload", HTMLButtonElement).focus();
}
