// A Web Worker around crates/worker.

import init, { bench, paint, search } from "./engine.js";

/**
 * An order with neither is for the benchmark.
 * @typedef {object} Order
 * @property {{owner: number, request: Uint8Array, tables: Map<string, Uint8Array>}} [search]
 * @property {{stretch: number, height: number}} [paint]
 */

/** @type {Map<string, Uint8Array>} */
let tables = new Map();
/** @type {Promise<unknown>} */
let ready;

// The bytes that the module passes are a view of its whole memory, so they are copied before they are sent.
const host = {
  tell: (/** @type {Uint8Array} */ update) => postMessage({ update: update.slice() }),
  hasTable: (/** @type {string} */ name) => tables.has(name),
  readTable: (/** @type {string} */ name) => tables.get(name),
  keepTable(/** @type {string} */ name, /** @type {Uint8Array} */ view) {
    const bytes = view.slice();
    tables.set(name, bytes);
    postMessage({ table: { name, bytes } });
  },
};
Object.assign(globalThis, { host });

/** @param {Order} order */
function obey(order) {
  if (order.search) {
    tables = order.search.tables;
    postMessage({ answer: search(order.search.owner, order.search.request) });
  } else if (order.paint) {
    const answer = paint(order.paint.stretch, order.paint.height);
    postMessage({ answer }, { transfer: [answer.buffer] });
  } else {
    postMessage({ answer: bench() });
  }
}

self.onmessage = ({ data }) => {
  if (data.engine) ready = init({ module_or_path: data.engine });
  else ready.then(() => obey(data)).catch(reportError);
};
