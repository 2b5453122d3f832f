// The built game, served from a sub-path, and the browser that visits it.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";

import { chromium } from "playwright-core";

import { serve } from "../../../scripts/lib/serve.js";

/** Only a failing test waits this long. */
export const PATIENCE_MS = 120_000;

const DIST = process.env.NIMSUM_DIST ?? "dist";

/** @param {string} path */
export function builtFile(path) {
  return readFile(join(DIST, path));
}

/** @param {(path: string) => Promise<Buffer | string>} read */
export function openSite(read = builtFile) {
  return serve(read, { base: "/games/nim/" });
}

/** The Chromium named by `CHROMIUM`, or the one on the path, with WebGL2 in software. */
export function launchBrowser() {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((dir) => join(dir, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("Install chromium, or set CHROMIUM to a browser's path.");
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}
