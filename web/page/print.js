// Prints a document by making it the page's own content on paper. A hidden frame would be simpler,
// but asked to print one, a phone's browser may print the page around it.

/** @type {(() => void) | undefined} */
let takeOut;

/** @param {string} html A whole document, with its styles inside it. */
export function printInPlace(html) {
  takeOut?.();
  const sheet = new DOMParser().parseFromString(html, "text/html");
  const styles = [...sheet.querySelectorAll("style")];
  for (const style of styles) style.media = "print";
  const parts = [...new Set([...styles, ...sheet.body.children])];
  for (const part of parts) part.toggleAttribute("data-for-print", true);

  const { title, body } = document;
  body.append(...parts);
  body.toggleAttribute("data-printing", true);
  // A PDF is named after it.
  document.title = sheet.title || title;
  takeOut = () => {
    for (const part of parts) part.remove();
    body.removeAttribute("data-printing");
    document.title = title;
    takeOut = undefined;
  };
  // `print` may not return until its dialog closes, and the game is in the middle of a frame.
  setTimeout(() => window.print());
}

// A phone reports `afterprint` before it has laid the pages out, so the sheet stays until the player is back.
for (const input of ["pointerdown", "keydown"]) {
  window.addEventListener(input, () => takeOut?.(), { capture: true });
}
