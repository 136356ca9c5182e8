// A canvas raises no keyboard and has no input method, so a real field lies over the one that is being typed in.

import { canvas, place } from "./canvas.js";
import { tell } from "./events.js";

/** @typedef {{area: number[], name: string, text: string, longest: number, has_lines: boolean, has_focus: boolean}} Field */

/** A finger that has moved further than this many pixels was scrolling. */
const LONGEST_TAP = 6;

/** @type {Field[]} */
let fields = [];
/** @type {HTMLElement | undefined} */
let real;
/** Whether the game has been seen to give its own field the focus. It hears of a tap some frames after the page. */
let isConfirmed = false;

function close() {
  if (real && document.activeElement === real) canvas.focus();
  real?.remove();
  real = undefined;
}

/** @param {Field} field */
function open(field) {
  close();
  const element = document.createElement(field.has_lines ? "textarea" : "input");
  Object.assign(element, { className: "field", value: field.text, ariaLabel: field.name, maxLength: field.longest });
  Object.assign(element, { autocomplete: "off", spellcheck: false });
  element.oninput = () => tell("typed", element.value);
  element.onkeydown = (event) => {
    const ends = event.key === "Escape" || event.key === "Tab" || (event.key === "Enter" && !field.has_lines);
    if (!ends || event.isComposing) return;
    event.preventDefault();
    tell("left-field", event.key);
    close();
  };
  place(element, field.area);
  canvas.after(element);
  element.focus();
  [real, isConfirmed] = [element, field.has_focus];
}

/** @param {string} json */
export function setFields(json) {
  const wasFocused = fields.find((field) => field.has_focus);
  fields = JSON.parse(json);
  const focused = fields.find((field) => field.has_focus);
  if (!focused) {
    if (isConfirmed || fields.length === 0) close();
  } else if (real?.ariaLabel === focused.name) {
    isConfirmed = true;
    place(real, focused.area);
  } else if (wasFocused?.name !== focused.name) {
    open(focused);
  }
}

// A phone raises its keyboard only for a field that gets the focus during the tap itself.
canvas.addEventListener("pointerdown", (down) => {
  close();
  canvas.onpointerup = ({ offsetX: x, offsetY: y }) => {
    const tapped = fields.find(({ area: [left, top, w, h] }) => x >= left && x < left + w && y >= top && y < top + h);
    if (tapped && Math.hypot(x - down.offsetX, y - down.offsetY) < LONGEST_TAP) open(tapped);
  };
});
