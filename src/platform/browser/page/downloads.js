// The large files. They are gzipped under a name that no host unpacks, so their size does not depend on the host.

import { FILES, FIRST_BYTES } from "./build.js";
import { tell } from "./events.js";

const RARE_FONT = "kai-rare.ttf";

let received = 0;
/** @type {Map<string, Uint8Array>} */
const files = new Map();
let hasAskedForRareFont = false;
/** @type {Promise<void>[]} */
const keeping = [];

/**
 * A browser's own cache takes no file as large as the game, and offline.js would fetch it again. This is that one's cache.
 * @param {Response} response
 */
async function keepForOffline(response) {
  if (navigator.serviceWorker.controller) return;
  const version = import.meta.url.split("/").at(-2);
  const cache = await caches.open(`xiangqi ${new URL("..", import.meta.url)} ${version}`);
  await cache.put(response.url, response);
}

/** From the next visit on, the game needs no network. */
export async function prepareForOffline() {
  await Promise.all(keeping);
  await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/**
 * @param {string} name
 * @param {(share: number) => void} [onProgress] is told how much of all that the start waits for has come.
 */
export async function fetchPacked(name, onProgress) {
  const response = await fetch(new URL(`${name}.pack`, import.meta.url));
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  keeping.push(keepForOffline(response.clone()).catch(() => {}));
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      onProgress?.(received / FIRST_BYTES);
      stream.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

/** @param {ReadableStream} stream */
async function bytesOf(stream) {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {(share: number) => void} onProgress */
export async function loadFiles(onProgress) {
  await Promise.all(FILES.map(async (name) => files.set(name, await bytesOf(await fetchPacked(name, onProgress)))));
}

/** @param {string} name */
export function file(name) {
  return files.get(name);
}

async function loadRareFont() {
  try {
    files.set(RARE_FONT, await bytesOf(await fetchPacked(RARE_FONT)));
    tell("font");
  } catch {
    addEventListener("online", loadRareFont, { once: true });
  }
}

/** The first call has the font fetched, and the game is told when it has come. */
export function rareFont() {
  if (!hasAskedForRareFont) loadRareFont();
  hasAskedForRareFont = true;
  return files.get(RARE_FONT);
}
