// Unseen elements that tell a screen reader what the canvas shows. They cost time, so a reader asks for them first.

import { place } from "./canvas.js";
import { tell } from "./events.js";
import { say } from "./words.js";

/** @typedef {{id: string, area: number[], role: string, name: string, is_chosen: boolean | null, is_enabled: boolean}} Label */

const list = /** @type {HTMLElement} */ (document.getElementById("labels"));

export function offerLabels() {
  const button = document.createElement("button");
  button.textContent = say("reader");
  button.onclick = () => tell("reader");
  list.append(button);
}

/**
 * An element that stays is not made again, or the reader would lose its place.
 * @param {string} json
 */
export function setLabels(json) {
  /** @type {Label[]} */
  const labels = JSON.parse(json);
  const ids = new Set(labels.map((label) => label.id));
  for (const element of [...list.children]) if (!ids.has(element.id)) element.remove();
  labels.forEach(({ id, area, role, name, is_chosen, is_enabled }, index) => {
    const element = document.getElementById(id) ?? Object.assign(document.createElement("div"), { id });
    if (list.children[index] !== element) list.insertBefore(element, list.children[index] ?? null);
    if (element.textContent !== name) element.textContent = name;
    element.role = role;
    element.ariaLabel = role === "img" || role === "textbox" ? name : null;
    element.ariaChecked = is_chosen === null ? null : String(is_chosen);
    element.ariaDisabled = is_enabled ? null : "true";
    element.onclick = () => tell("pressed", id);
    place(element, area);
  });
}
