// The service worker. It keeps one whole version of the site, and a newer one takes over once every tab has closed.

/** scripts/web puts this version's folder, and the files that a game needs, in front of this script. */
const { version, files } = /** @type {{version: string, files: string[]}} */ (Reflect.get(globalThis, "SITE"));
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (globalThis));
const PREFIX = `xiangqi ${worker.registration.scope} `;

async function install() {
  const cache = await caches.open(PREFIX + version);
  const keep = async (/** @type {string} */ name) => {
    // A file outside the version's folder keeps its name from one version to the next, so any copy of it may be old.
    if (!name.startsWith(version)) await cache.add(new Request(name, { cache: "no-cache" }));
    else if (!(await cache.match(name))) await cache.add(name);
  };
  await Promise.all(files.map(keep));
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + version);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const cache = await caches.open(PREFIX + version);
  const kept = await cache.match(request.url.replace(/index\.html(?=$|[?#])/, ""), { ignoreSearch: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && request.url.includes(`/${version}/`)) cache.put(request, response.clone()).catch(() => {});
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
