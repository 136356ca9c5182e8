// What covers the game while it loads, and when it cannot run.

import { canvas } from "./canvas.js";
import { say } from "./words.js";

const curtain = /** @type {HTMLElement} */ (document.getElementById("curtain"));
const bar = /** @type {HTMLProgressElement} */ (curtain.querySelector("progress"));
const message = /** @type {HTMLElement} */ (curtain.querySelector("p"));
const button = /** @type {HTMLButtonElement} */ (curtain.querySelector("button"));

/** @param {number} share */
export function showProgress(share) {
  bar.value = share;
}

export function reveal() {
  curtain.hidden = true;
  canvas.focus();
}

/**
 * @param {import("./words.js").Name} why
 * @param {() => void} [retry]
 */
export function fail(why, retry) {
  curtain.hidden = false;
  bar.hidden = true;
  message.textContent = say(why);
  button.hidden = !retry;
  button.textContent = say(why === "elsewhere" ? "here" : "again");
  button.onclick = retry ?? null;
}
