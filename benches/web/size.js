// What a first visit downloads: every file that the browser really asks for, compressed.

import { brotliCompressSync, constants, gzipSync } from "node:zlib";

import { untilPlaying } from "../../tests/browser/support/mirror.js";
import { builtFile, launchBrowser, openSite } from "../../tests/browser/support/site.js";

const BROTLI_LIMIT = 3_400_000;

/** @type {Map<string, { body: Buffer, requests: number }>} */
const served = new Map();
const site = await openSite(async (path) => {
  const body = await builtFile(path);
  served.set(path, { body, requests: (served.get(path)?.requests ?? 0) + 1 });
  return body;
});
const browser = await launchBrowser();
const page = await browser.newPage();
await page.goto(site.url);
await untilPlaying(page);
await page.evaluate(() => navigator.serviceWorker.ready);
await browser.close();
site.close();

/** As `brotli --best` does. Quality is at its best by default. */
const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
const total = { raw: 0, gzip: 0, brotli: 0 };
/** @type {Record<string, object>} */
const table = {};
for (const [path, { body, requests }] of served) {
  const sizes = {
    raw: body.length,
    gzip: gzipSync(body, { level: 9 }).length,
    brotli: brotliCompressSync(body, { params }).length,
  };
  table[path] = { ...sizes, requests };
  // This server forbids caching, so a file that is asked for twice counts twice.
  total.raw += sizes.raw * requests;
  total.gzip += sizes.gzip * requests;
  total.brotli += sizes.brotli * requests;
}
console.table({ ...table, total });
const megabytes = (/** @type {number} */ bytes) => `${(bytes / 1e6).toFixed(2)} MB`;
console.log(
  `First visit: ${megabytes(total.brotli)} with Brotli (limit ${megabytes(BROTLI_LIMIT)}),`,
  `${megabytes(total.gzip)} with gzip`,
);
if (total.brotli > BROTLI_LIMIT) process.exitCode = 1;
