// Keeps the browser's history in step with the game's route. Each entry's state is the list of
// links that lead up to it, its own last, so a reload or Forward can restore the whole way back.

/** @typedef {Pick<import("./bridge.js").Game, "openLink" | "openEntry">} Game */

/** How long to wait for a browser that has refused or ignored a change to its history. */
const RETRY_MS = 1000;

/** @type {string[]} What the game last asked for. */
let wanted = [];
/** How many entries of ours there are, up to and including the present one. */
let depth = 1;
/** Whether the next `popstate` is our own `go`, which the game already knows of. */
let rewinding = false;
let retry = 0;

/** The links of the present entry, unless it is one that the game did not make. */
function entryLinks() {
  /** @type {unknown} */
  const links = history.state?.links;
  return Array.isArray(links) && links.length > 0 ? links.map(String) : undefined;
}

/** @param {Game} game */
export function watchHistory(game) {
  /** @param {number} newDepth The depth of the entry, if a link from outside made it. */
  const arrive = (newDepth) => {
    const links = entryLinks();
    depth = links?.length ?? newDepth;
    if (links) game.openEntry(links);
    else game.openLink(location.href);
  };
  window.addEventListener("popstate", () => {
    clearTimeout(retry);
    const wasOurs = rewinding && entryLinks()?.length === depth;
    rewinding = false;
    if (wasOurs) follow();
    else arrive(depth + 1);
  });
  arrive(1);
}

/** @param {string[]} links */
export function setHistory(links) {
  wanted = links;
  if (!rewinding) follow();
}

/** The page's own address, which a link goes after. */
export function siteAddress() {
  return location.origin + location.pathname;
}

function follow() {
  rewinding = wanted.length < depth;
  clearTimeout(retry);
  if (rewinding) {
    history.go(wanted.length - depth);
    depth = wanted.length;
    // A browser that has dropped its oldest entries goes nowhere, and says nothing.
    retry = window.setTimeout(follow, RETRY_MS);
    return;
  }
  try {
    if (entryLinks()?.join(" ") !== wanted.slice(0, depth).join(" ")) write("replaceState", depth);
    for (; depth < wanted.length; depth++) write("pushState", depth + 1);
  } catch {
    // Safari throws after many changes in a few seconds, as when a map's cursor is held moving.
    retry = window.setTimeout(follow, RETRY_MS);
  }
}

/**
 * @param {"pushState" | "replaceState"} change
 * @param {number} count How many of the wanted links the entry stands for.
 */
function write(change, count) {
  const links = wanted.slice(0, count);
  const url = new URL(links.at(-1) ?? "", location.href);
  // `?heaps=` has become a route by now, and must not come back with a reload.
  if (url.searchParams.has("heaps")) url.searchParams.delete("heaps");
  history[change]({ links }, "", url);
}
