// Export and import.

/** A download must outlive the click that starts it. */
const DOWNLOAD_LIFE_MS = 60_000;

/** Kept here, since a browser may collect a loose input while its dialog is open. */
const picker = Object.assign(document.createElement("input"), {
  type: "file",
  accept: ".json,application/json",
});

/**
 * @param {string} name
 * @param {string | Uint8Array<ArrayBuffer>} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
}

/**
 * @param {import("./bridge.js").Game} game
 * @param {number} mostBytes
 */
export function pickFile(game, mostBytes) {
  if (navigator.userActivation?.isActive === false) return game.pickerRefused();
  // Otherwise, choosing the same file again is not a change.
  picker.value = "";
  picker.onchange = () =>
    picker.files?.[0]
      ?.slice(0, mostBytes)
      .arrayBuffer()
      .then(
        (bytes) => game.fileRead(new Uint8Array(bytes)),
        (error) => game.fileUnreadable(error.message),
      );
  picker.click();
}
