// Loads the game behind a progress bar, and starts it.

import { canvas, guardInput, measureInCssPixels } from "./canvas.js";
import { fail, showProgress } from "./curtain.js";
import { fetchPacked, loadFiles, prepareForOffline } from "./downloads.js";
import { takeDrops } from "./files.js";
import { keepFramesWhileHidden } from "./frames.js";
import init from "./game.js";
import { followHistory } from "./history.js";
import { offerLabels } from "./labels.js";
import { loadSounds } from "./sound.js";
import { isParked, openStore, setParked } from "./store.js";
import { useEngine } from "./workers.js";

/** A module with one vector instruction, as the game's own have. */
const VECTOR_MODULE = Uint8Array.from([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
]);

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

/** @param {string} name */
async function compile(name) {
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(await fetchPacked(name, showProgress), { headers }));
}

/** The game is saved after every move, so a reload is the whole recovery. */
function watchForCrashes() {
  const crash = () => fail("crash", () => location.reload());
  addEventListener("error", (event) => event.error instanceof WebAssembly.RuntimeError && crash());
  addEventListener("unhandledrejection", (event) => event.reason instanceof WebAssembly.RuntimeError && crash());
  // A phone takes the graphics away from a tab that is out of sight.
  canvas.addEventListener("webglcontextlost", () => (document.hidden ? location.reload() : crash()));
}

async function start() {
  if (isParked()) return fail("elsewhere", () => setParked(false));
  if (!globalThis.DecompressionStream || !globalThis.WebAssembly?.validate(VECTOR_MODULE)) return fail("old");
  if (!hasWebGl2()) return fail("graphics");
  let game, engine;
  try {
    [game, engine] = await Promise.all([compile("game.wasm"), compile("engine.wasm"), loadFiles(showProgress)]);
  } catch {
    return fail("download", () => location.reload());
  }
  await openStore();
  useEngine(engine);
  watchForCrashes();
  keepFramesWhileHidden();
  measureInCssPixels();
  guardInput();
  takeDrops();
  followHistory();
  offerLabels();
  await init({ module_or_path: game });
  await loadSounds();
  await prepareForOffline();
}

await start();
