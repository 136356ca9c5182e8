// What has happened in the page waits here for the game's next frame.

/** @type {{kind: string, texts: string[]}[]} */
const waiting = [];
let wake = () => {};

/**
 * ../web_page.rs lists the kinds.
 * @param {string} kind
 * @param {string[]} texts
 */
export function tell(kind, ...texts) {
  waiting.push({ kind, texts });
  wake();
}

export function nextEvent() {
  return waiting.shift();
}

/** @param {() => void} waker */
export function wakeWith(waker) {
  wake = waker;
}
