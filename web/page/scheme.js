// Light or dark. A script in index.html colours the page, since that cannot wait for the modules.

/** The choice last in force, for the next visit's first paint. The save has each player's own. */
const CHOICE = "nimsum.scheme";

/** @param {(dark: boolean) => void} report Told the system's scheme, now and when it changes. */
export function watchScheme(report) {
  const system = matchMedia("(prefers-color-scheme: dark)");
  system.addEventListener("change", () => report(system.matches));
  report(system.matches);
}

/** @param {"light" | "dark" | undefined} choice Without one, the page follows the system. */
export function chooseScheme(choice) {
  window.dispatchEvent(new CustomEvent("schemechosen", { detail: choice }));
  try {
    if (choice) localStorage.setItem(CHOICE, choice);
    else localStorage.removeItem(CHOICE);
  } catch {
    // The game is already saying that it cannot save.
  }
}
