// Checks the browser, downloads the game and starts it.

import { crash, fitCanvas } from "./canvas.js";
import { fail } from "./cover.js";
import { element } from "./dom.js";
// @ts-expect-error -- wasm-bindgen writes this file.
import startGame from "./nimsum.js";
import { keepForOffline } from "./offline.js";

const GAME = new URL("nimsum_bg.wasm", import.meta.url);

/** The largest texture that the GPU takes, or nothing without WebGL2. */
function textureLimit() {
  const gl = document.createElement("canvas").getContext("webgl2");
  /** @type {number | undefined} */
  const limit = gl?.getParameter(gl.MAX_TEXTURE_SIZE);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return limit;
}

/** Compiles the game as it arrives. The bar counts decoded bytes, whatever the host's encoding. */
async function download() {
  const response = await fetch(GAME).catch((error) => fail("download-failed", error));
  if (!response?.ok || !response.body) return fail("download-failed", response?.status);
  const bar = element("progress", HTMLProgressElement);
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  // Not every host knows this type, and compiling a stream depends on it.
  const game = new Response(response.body.pipeThrough(counter), {
    headers: { "Content-Type": "application/wasm" },
  });
  const copy = game.clone();
  try {
    const compiled = await WebAssembly.compileStreaming(game);
    keepForOffline(GAME, copy).catch((error) => console.warn("No offline copy:", error));
    return compiled;
  } catch (error) {
    // Half a file, or a network's sign-in page, does not compile either.
    const arrived = await copy.arrayBuffer().catch(() => undefined);
    return fail(arrived?.byteLength === bar.max ? "cannot-start" : "download-failed", error);
  }
}

async function main() {
  if (!("WebAssembly" in window)) return fail("no-wasm");
  const limit = textureLimit();
  if (!limit) return fail("no-webgl");
  const fitted = fitCanvas(limit);

  const compiled = await download();
  if (!compiled) return;
  // The game reports its own panics, but running out of memory or stack is a bare trap.
  /** @param {unknown} error */
  const onError = (error) => error instanceof WebAssembly.RuntimeError && crash(error);
  window.addEventListener("error", (event) => onError(event.error));
  window.addEventListener("unhandledrejection", (event) => onError(event.reason));
  await fitted;
  await startGame({ module_or_path: compiled });
}

main().catch((error) =>
  error instanceof WebAssembly.RuntimeError ? crash(error) : fail("cannot-start", error),
);
