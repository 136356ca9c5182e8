// The game's canvas. The browser must not zoom, scroll or open its menus on what is meant for the game.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));

/** With Ctrl or Cmd, these letters are the game's. */
const SHORTCUTS = /^[dfhopsyz]$/i;

/** @param {KeyboardEvent} event */
function isTheGames({ key, altKey, ctrlKey, metaKey }) {
  if (altKey || /^F\d/.test(key) || (metaKey && key === "h")) return false;
  return ctrlKey || metaKey ? SHORTCUTS.test(key) : true;
}

/** Chromium misreports this size when it emulates a phone. Without it, winit multiplies by the pixel ratio itself. */
export function measureInCssPixels() {
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
}

const coarsePointer = matchMedia("(pointer: coarse)");

export function hasOnlyTouch() {
  return coarsePointer.matches;
}

export function guardInput() {
  for (const name of ["contextmenu", "wheel", "touchstart", "gesturestart", "pointerdown"]) {
    canvas.addEventListener(name, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("keydown", (event) => isTheGames(event) && event.preventDefault());
}

/**
 * Lays an element over a part of the canvas.
 * @param {HTMLElement} element
 * @param {number[]} area
 */
export function place(element, [left, top, width, height]) {
  Object.assign(element.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
}
