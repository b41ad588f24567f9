// Keeps a whole copy of one release for offline play. The build fills in the version and the files.
//
// A release is served only once every file of it is cached, and all but the page have their
// content's hash in their names, so files of two releases never mix. Nothing here reloads a page:
// an open game keeps its release, and the next visit gets the new one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `saolei ${worker.registration.scope} `;
const CACHE = `${PREFIX}6a324605e6e84502`;
const FILES = "icon-192.png icon-512.png icon.svg loader-aa95c9ee9ea2fabd.js manifest.webmanifest page-41125b4c263d682e.wasm page-972b8de7817b1f1a.js style-a575459fcb6072f2.css worker-9e9ae72b2c42381b.wasm worker-b459fcc9caa8498c.js worker-loader-3da6bc6de0763b5a.js".split(" ");

/** @returns {Promise<void>} */
async function install() {
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "no-cache" })));
    // A host that is half-way through an update may still serve another release's page.
    const page = await (await cache.match("./"))?.text();
    if (!page?.includes("loader-aa95c9ee9ea2fabd.js")) throw new Error("the page is of another release");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * Earlier releases are kept while another tab may still need their solver.
 * @returns {Promise<void>}
 */
async function dropEarlierReleases() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length > 1) return;
  // Caches are listed oldest first, and a later one is an update on its way in.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(names.indexOf(CACHE), 0)).map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function respond(event) {
  const { request } = event;
  const path = request.url.replace(/[?#].*/, "").slice(worker.registration.scope.length);
  const isPage = request.mode === "navigate" && ["", "index.html"].includes(path);
  if (path === "loader-aa95c9ee9ea2fabd.js") event.waitUntil(dropEarlierReleases());
  const own = await caches.match(isPage ? "./" : request, { cacheName: CACHE, ignoreVary: true });
  return own ?? (isPage ? undefined : await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(respond(event));
});
