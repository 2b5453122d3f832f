// The page around the game: loading, failing, and working offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { keyboard, screenReader } from "./support/hands.js";
import { assertAccessible, button, hear, reload, see, untilPlaying } from "./support/mirror.js";
import { builtFile, PATIENCE_MS } from "./support/site.js";
import { PHONE, prepareVisit, visit } from "./support/visit.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {RegExp} message
 */
async function assertFailsWith(page, message) {
  await button(page, "Reload").waitFor();
  assert.match(await page.getByRole("alert").innerText(), message);
  await assertAccessible(page);
}

/**
 * Waits until the only version kept for offline use is this one, whole.
 * @param {Page} page
 * @param {string} version
 */
async function untilKept(page, version) {
  const isKept = () =>
    page.evaluate(async (version) => {
      const isAlone = (await caches.keys()).every((name) => name.endsWith(version));
      return isAlone && !!navigator.serviceWorker.controller && !!(await caches.match("./"));
    }, version);
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isKept())) {
    assert.ok(Date.now() < deadline, `Version ${version} was never kept.`);
    await pause(200);
  }
}

test("the title and a progress bar show first, and a broken download can be retried", async (t) => {
  /** @type {(error: Error) => void} */
  let breakOff = () => {};
  /** @type {Promise<Buffer> | undefined} */
  let stalled = new Promise((_, reject) => (breakOff = reject));
  const { site, page } = await prepareVisit(t, {
    read: (path) => (path.endsWith(".wasm") && stalled) || builtFile(path),
  });
  const requested = page.waitForRequest(/\.wasm$/);
  await page.goto(site.url);
  await requested;
  assert.ok(await page.getByRole("heading", { name: "Nimsum" }).isVisible());
  assert.ok(await page.getByRole("progressbar").isVisible());
  await assertAccessible(page);

  breakOff(new Error("Gone."));
  stalled = undefined;
  await assertFailsWith(page, /download failed/);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await untilPlaying(page);
  const filled = await page
    .locator("progress")
    .evaluate((/** @type {HTMLProgressElement} */ bar) => bar.position);
  assert.equal(filled, 1);
});

test("a missing script is a failed download too", async (t) => {
  const { site, page } = await prepareVisit(t, {
    read: (path) => (path.endsWith("mirror.js") ? Promise.reject() : builtFile(path)),
  });
  await page.goto(site.url);
  await assertFailsWith(page, /download failed/);
});

test("a game that arrives whole but will not start is not a failed download", async (t) => {
  const header = Buffer.from("\0asm\x01\0\0\0");
  const [unstartable, broken] = [/could not start/, /download failed/];
  /** @type {Record<string, [file: string, spoil: (file: Buffer) => Buffer | string, RegExp]>} */
  const cases = {
    "a compile error": [
      ".wasm",
      (file) => Buffer.alloc(file.length, 0xff).fill(header, 0, 8),
      unstartable,
    ],
    "new syntax": ["mirror.js", (file) => `${file} from the future`, unstartable],
    "no memory": ["nimsum.js", () => "export default () => new ArrayBuffer(2 ** 52)", unstartable],
    "but part of a file is": [".wasm", (file) => file.subarray(0, 1000), broken],
    "and so is a sign-in page": [".wasm", () => "<p>Sign in to use this network.</p>", broken],
  };
  for (const [name, [ending, spoil, message]] of Object.entries(cases)) {
    await t.test(name, async (t) => {
      const { site, page } = await prepareVisit(t, {
        read: (path) =>
          builtFile(path).then((file) => (path.endsWith(ending) ? spoil(file) : file)),
        mayThrow: true,
      });
      await page.goto(site.url);
      await assertFailsWith(page, message);
    });
  }
});

test("without WebGL2, the page says so and downloads no game", async (t) => {
  const { site, page } = await prepareVisit(t, {
    prepare: () => (HTMLCanvasElement.prototype.getContext = () => null),
  });
  /** @type {string[]} */
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(site.url);
  await assertFailsWith(page, /needs WebGL2/);
  assert.ok(!requests.some((url) => url.endsWith(".wasm")));
});

test("without WebAssembly, the page says so", async (t) => {
  const { site, page } = await prepareVisit(t, {
    prepare: () => Reflect.deleteProperty(window, "WebAssembly"),
  });
  await page.goto(site.url);
  await assertFailsWith(page, /WebAssembly/);
});

test("a paper's link reaches the clipboard, or else is shown", async (t) => {
  const { page } = await visit(t, {
    device: { permissions: ["clipboard-read", "clipboard-write"] },
    query: "#/variants/maharaja-nim",
  });
  const press = screenReader(page);
  await press("Copy the paper’s link");
  await see(page, /^Copied/);
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(copied, "https://arxiv.org/abs/1207.0765");

  await press("OK");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () =>
      new Promise((_, refuse) => Object.assign(window, { refuse }));
  });
  await press("Copy the paper’s link");
  assert.equal(await page.locator("#alert").textContent(), "");
  let offered = "";
  page.on("dialog", (dialog) => {
    offered = dialog.defaultValue();
    dialog.dismiss();
  });
  await page.evaluate("refuse()");
  assert.ok((await see(page, /^Could not copy/)).endsWith(copied));
  assert.equal(offered, copied);
});

test("it installs, plays offline after one visit, and takes a new version whole", async (t) => {
  const built = /data-version="(\w+)"/.exec(String(await builtFile("index.html")))?.[1];
  assert.ok(built);
  let version = built;
  /** @type {string[]} */
  let served = [];
  /** The same build, published again under another version's name. */
  const read = async (/** @type {string} */ path) => {
    served.push(path);
    if (/^\w{12}\//.test(path) && !path.startsWith(version)) throw new Error("Withdrawn.");
    const body = await builtFile(path.replace(version, built));
    const namesVersion = path === "index.html" || path === "service-worker.js";
    return namesVersion ? String(body).replaceAll(built, version) : body;
  };
  const { site, page } = await visit(t, { read });
  await untilKept(page, version);
  assert.equal(served.filter((path) => path.endsWith(".wasm")).length, 1);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );

  version = "0123456789ab";
  served = [];
  await reload(page);
  await untilKept(page, version);
  assert.ok(served.includes(`${version}/nimsum_bg.wasm`));
  assert.ok(!served.some((path) => path.startsWith(built)));

  site.close();
  await page.goto(`${site.url}?heaps=3,4,5`);
  await untilPlaying(page);
  await hear(page, /A 3, B 4, C 5/);
  assert.equal(await page.locator("body").getAttribute("data-version"), version);
});

test("the canvas fills a dense screen, within the GPU's limit, whichever way up", async (t) => {
  // The least that WebGL2 allows.
  const limit = 2048;
  const { page } = await visit(t, {
    device: { ...PHONE, deviceScaleFactor: 3.5 },
    prepare: () => {
      const gl = WebGL2RenderingContext.prototype;
      const real = gl.getParameter;
      gl.getParameter = function (/** @type {number} */ name) {
        return name === gl.MAX_TEXTURE_SIZE ? 2048 : real.call(this, name);
      };
    },
  });
  await keyboard(page)("Start");
  const question = await hear(page, /Heaps:/);
  for (const size of [
    { width: 390, height: 844 },
    { width: 844, height: 390 },
  ]) {
    await page.setViewportSize(size);
    await page.waitForFunction(
      ({ side, limit }) => {
        const pixels = document.querySelector("canvas")?.[side] ?? 0;
        return pixels <= limit && pixels > 0.95 * limit;
      },
      {
        side: /** @type {"width" | "height"} */ (size.width > size.height ? "width" : "height"),
        limit,
      },
    );
    const box = await page.locator("canvas").boundingBox();
    assert.deepEqual([box?.width ?? 0, box?.height ?? 0].map(Math.round), Object.values(size));
    assert.equal(await hear(page, /Heaps:/), question);
  }
});
