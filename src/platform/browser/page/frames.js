// The game runs on animation frames, and a hidden tab gets none. Its clocks and its computer must go on all the same.

/** A hidden tab gets its frames this many milliseconds apart. */
const HIDDEN_FRAME = 200;

/** winit calls the window's own functions, so those are replaced. */
export function keepFramesWhileHidden() {
  const request = requestAnimationFrame.bind(window);
  /** @type {Map<number, FrameRequestCallback>} */
  const waiting = new Map();
  /** @param {number} id */
  const run = (id) => {
    const callback = waiting.get(id);
    waiting.delete(id);
    callback?.(performance.now());
  };
  window.requestAnimationFrame = (callback) => {
    const id = request(() => run(id));
    waiting.set(id, callback);
    if (document.hidden) setTimeout(run, HIDDEN_FRAME, id);
    return id;
  };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  document.addEventListener("visibilitychange", () => [...waiting.keys()].forEach(run));
}
