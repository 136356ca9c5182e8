// Files and text that come into the game, and files that leave it.

import { canvas } from "./canvas.js";
import { tell } from "./events.js";

/** Games are read on the page's own thread, which stands still meanwhile. */
const MOST_MEGABYTES = 16;

/** @type {Map<string, Uint8Array>} */
let chosen = new Map();

/**
 * Reads the files, and returns the names of those that the game can now open.
 * @param {File[]} files
 */
async function take(files) {
  const read = new Map();
  let room = MOST_MEGABYTES << 20;
  for (const file of files) {
    room -= file.size;
    if (room < 0) {
      tell("too-large", file.name, String(MOST_MEGABYTES));
      break;
    }
    try {
      read.set(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      tell("unreadable", file.name, /** @type {Error} */ (error).message);
    }
  }
  chosen = read;
  return [...read.keys()];
}

/** @returns {Promise<string[]>} */
export function chooseFiles() {
  // There is no filter, since a game's format is told from its contents.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  return new Promise((resolve) => {
    input.onchange = () => resolve(take([...(input.files ?? [])]));
    input.oncancel = () => resolve([]);
    input.click();
  });
}

/** @param {string} name */
export function chosenFile(name) {
  return chosen.get(name);
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function takeDrops() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    tell("dropped", ...(await take([...(event.dataTransfer?.files ?? [])])));
  });
  addEventListener("paste", ({ clipboardData }) => {
    if (document.activeElement === canvas) tell("pasted", clipboardData?.getData("text/plain") ?? "");
  });
  // A page that is served without HTTPS has no clipboard, so the player gets the text to copy.
  if (!navigator.clipboard) {
    const writeText = async (/** @type {string} */ text) => prompt("", text);
    Object.defineProperty(navigator, "clipboard", { value: { writeText } });
  }
}
