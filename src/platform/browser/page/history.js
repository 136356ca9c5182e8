// The browser's history has an entry for each step from the menu's first page. A link's `#` holds a position or a game.

import { tell } from "./events.js";

/** The depth of the entry that the browser is at, and of the one that the game is at. */
let [depth, wanted] = [history.state?.depth ?? 0, 0];
/** A move through the history ends later, with an event like that of the back button. */
let isMoving = false;

export function address() {
  return location.origin + location.pathname;
}

/** The link is taken out of the address, or a reload would open it again. */
function takeLink() {
  if (location.hash.includes("=")) tell("pasted", location.href);
  history.replaceState({ depth }, "", address() + location.search);
}

function catchUp() {
  if (isMoving) return;
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  isMoving = depth > wanted;
  if (isMoving) history.go(wanted - depth);
}

/** @param {number} steps */
export function setDepth(steps) {
  wanted = steps;
  catchUp();
}

export function followHistory() {
  takeLink();
  addEventListener("popstate", ({ state }) => {
    const [before, wasMoving] = [depth, isMoving];
    [depth, isMoving] = [state?.depth ?? depth + 1, false];
    if (!state) takeLink();
    else if (depth < before && !wasMoving) tell("back");
    else catchUp();
  });
}
