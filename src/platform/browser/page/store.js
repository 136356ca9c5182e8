// Keeps the game's blobs in IndexedDB. The tab that opened it last owns it, and any other stops playing.

import { tell } from "./events.js";

/** @typedef {{bytes?: Uint8Array, isOnItsWay?: boolean}} Change One without bytes is a removal. */

const RETRY_MILLISECONDS = 5_000;
/** The library is written by itself, so that one which does not fit cannot keep a move from being saved. */
const LIBRARY = "library.sqlite";
/** Several copies of the game may be served by one host. */
const NAME = `xiangqi ${new URL("..", import.meta.url).pathname}`;

const tab = Math.random();
const otherTabs = new BroadcastChannel(NAME);
/** @type {Map<string, Uint8Array>} */
const stored = new Map();
/** @type {Map<string, Change>} */
const changes = new Map();
/** @type {IDBDatabase | undefined} */
let connection;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;
let [isOwner, isFailing, hasAskedToPersist] = [false, false, false];

export function isParked() {
  return history.state?.isParked === true;
}

/**
 * A reload ends all that the game is doing, and frees its memory.
 * @param {boolean} isParked
 */
export function setParked(isParked) {
  isOwner = false;
  history.replaceState({ ...history.state, isParked }, "");
  location.reload();
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => {
      for (const name of ["blobs", "owner"]) request.result.createObjectStore(name);
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {IDBTransactionMode} mode
 * @param {(blobs: IDBObjectStore, owner: IDBObjectStore) => void} work
 */
async function transact(mode, work) {
  connection ??= await connect();
  const transaction = connection.transaction(["blobs", "owner"], mode);
  work(transaction.objectStore("blobs"), transaction.objectStore("owner"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {unknown} error */
function report(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  if (!isFailing) tell(isFull ? "storage-full" : "storage-refused");
  isFailing = true;
  // The browser may have closed the connection, as it does when the tab has been asleep.
  connection = undefined;
}

/** @param {IDBObjectStore} blobs */
function readAll(blobs) {
  const [names, values] = [blobs.getAllKeys(), blobs.getAll()];
  values.onsuccess = () => {
    for (const [index, name] of names.result.entries()) stored.set(String(name), values.result[index]);
  };
}

/** Becomes the owner and reads everything in one transaction, so no other tab's write can come in between. */
export async function openStore() {
  try {
    await transact("readwrite", (blobs, owner) => {
      owner.put(tab, "tab");
      readAll(blobs);
    });
    isOwner = true;
    otherTabs.postMessage(null);
    otherTabs.onmessage = () => write([]);
  } catch (error) {
    report(error);
    // A store that is too full to change can still be read.
    await transact("readonly", readAll).catch(report);
  }
}

/** @param {[string, Change][]} batch */
async function write(batch) {
  const latest = () => batch.filter(([name, change]) => changes.get(name) === change);
  for (const [, change] of batch) change.isOnItsWay = true;
  try {
    await transact("readwrite", (blobs, owners) => {
      const owner = owners.get("tab");
      owner.onsuccess = () => {
        if ((owner.result ?? tab) !== tab) return setParked(true);
        for (const [name, { bytes }] of batch) bytes ? blobs.put(bytes, name) : blobs.delete(name);
      };
    });
    for (const [name] of latest()) changes.delete(name);
    isFailing &&= changes.size > 0;
  } catch (error) {
    report(error);
    for (const [, change] of latest()) change.isOnItsWay = false;
    clearTimeout(retry);
    retry = setTimeout(flush, RETRY_MILLISECONDS);
  }
}

/** What one frame has changed is written together, so a game that is renamed is never in neither place. */
function flush() {
  const due = [...changes].filter(([, change]) => isOwner && !change.isOnItsWay);
  for (const isLibrary of [false, true]) {
    const batch = due.filter(([name]) => name.startsWith(LIBRARY) === isLibrary);
    if (batch.length > 0) write(batch);
  }
}

export function storedNames() {
  return [...stored.keys()];
}

/** @param {string} name */
export function takeStored(name) {
  const bytes = stored.get(name);
  stored.delete(name);
  return bytes;
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
export function keep(name, bytes) {
  changes.set(name, { bytes: bytes.slice() });
  queueMicrotask(flush);
  // Some browsers ask the player, so this waits until something has been earned.
  if (name.startsWith("profiles/") && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {string} name */
export function forget(name) {
  changes.set(name, {});
  queueMicrotask(flush);
}
