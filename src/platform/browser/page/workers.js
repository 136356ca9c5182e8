// Gives each search and each painting a Web Worker. A worker hears nothing while it works, so it is ended to cancel it.

/** A cancelled job has this long to end by itself, which saves its worker. */
const GRACE_MILLISECONDS = 100;
/** Each idle worker holds a hash table. */
const MOST_IDLE = 2;

/** @type {WebAssembly.Module} */
let engine;
/**
 * The one that has been idle for longest comes first.
 * @type {{worker: Worker, owner?: number}[]}
 */
const idle = [];
/**
 * The tables of endings, which outlive the worker that built them.
 * @type {Map<string, Uint8Array>}
 */
const tables = new Map();

function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ engine });
  return worker;
}

/** @param {WebAssembly.Module} module */
export function useEngine(module) {
  engine = module;
  idle.push({ worker: hire() });
}

/** @param {number} [owner] */
function workerFor(owner) {
  const index = [owner, undefined].map((it) => idle.findIndex((other) => other.owner === it)).find((it) => it >= 0);
  return index === undefined && idle.length < MOST_IDLE ? hire() : idle.splice(index ?? 0, 1)[0].worker;
}

/**
 * @param {import("./worker.js").Order} order
 * @param {(update: Uint8Array) => void} [receive]
 */
function start(order, receive) {
  const owner = order.search?.owner;
  const worker = workerFor(owner);
  let isOver = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let dismissal;
  const result = new Promise((resolve, reject) => {
    worker.onmessage = ({ data: { update, table, answer } }) => {
      if (update) receive?.(update);
      if (table) tables.set(table.name, table.bytes);
      if (answer === undefined || isOver) return;
      isOver = true;
      clearTimeout(dismissal);
      if (idle.push({ worker, owner }) > MOST_IDLE) idle.shift()?.worker.terminate();
      resolve(answer);
    };
    worker.onerror = () => {
      dismiss();
      reject(new Error("the worker has failed"));
    };
  });
  const dismiss = () => {
    isOver = true;
    worker.terminate();
  };
  const cancel = () => {
    receive = undefined;
    if (!isOver) dismissal = setTimeout(dismiss, GRACE_MILLISECONDS);
  };
  worker.postMessage(order);
  return { result, cancel };
}

/**
 * @param {number} owner gets the same worker again, if that is still there.
 * @param {Uint8Array} request
 * @param {(update: Uint8Array) => void} receive
 */
export function search(owner, request, receive) {
  return start({ search: { owner, request: request.slice(), tables } }, receive);
}

/**
 * @param {number} stretch
 * @param {number} height
 */
export function paint(stretch, height) {
  return start({ paint: { stretch, height } });
}

/** Runs the engine's benchmark, and gives its nodes. */
export function bench() {
  return start({});
}
