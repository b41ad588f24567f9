// Keeps a whole copy of one release for offline play. The build fills in the version and the files.
//
// A release is served only once every file of it is cached, and all but the page have their
// content's hash in their names, so files of two releases never mix. Nothing here reloads a page:
// an open game keeps its release, and the next visit gets the new one.
//
// Copies under one origin, even one inside another's folder, share the browser's list of caches and
// of tabs. Each heeds only what is directly in its own folder.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const PREFIX = `saolei ${SCOPE} `;
const CACHE = `${PREFIX}{{version}}`;
const FILES = "{{files}}".split(" ");
const PAGE = "./";
/** The address that the manifest gives for sharing. */
const SHARE = "share";
/** Holds a shared picture until the page next starts. `loader.js` has the same name for it. */
const INBOX = `saolei-share ${SCOPE}`;
const MAX_PICTURE_BYTES = 64 * 1024 * 1024;

/**
 * The name of the file at `url`, if it is directly in this copy's folder. The page has one name for both its addresses.
 * @param {string} url
 * @returns {string | undefined}
 */
function nameOf(url) {
  const name = url.replace(/[?#].*/, "").slice(SCOPE.length);
  if (!url.startsWith(SCOPE) || name.includes("/")) return undefined;
  return ["", "index.html"].includes(name) ? PAGE : name;
}

/**
 * The page of this release, from whichever of its addresses the host answers.
 * @returns {Promise<Response>}
 */
async function fetchPage() {
  for (const address of [PAGE, "index.html"]) {
    const response = await fetch(address, { cache: "no-cache" }).catch(() => undefined);
    const page = response?.ok ? await response.text() : "";
    // A host that is half-way through an update may still serve another release's page. The
    // response is made anew because a browser refuses to show one that came by a redirect.
    if (page.includes("{{loader.js}}")) return new Response(page, { headers: response?.headers });
  }
  throw new Error("the host does not have the page of this release");
}

/** @returns {Promise<void>} */
async function install() {
  const page = await fetchPage();
  const cache = await caches.open(CACHE);
  try {
    await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
    await cache.put(PAGE, page);
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * The caches of this copy's earlier releases. They are listed oldest first, and a later one is an update on its way in.
 * @returns {Promise<string[]>}
 */
async function earlierReleases() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  return names.slice(0, Math.max(names.indexOf(CACHE), 0));
}

/**
 * Earlier releases are kept while another tab of this copy may still need their solver or texts.
 * @returns {Promise<void>}
 */
async function dropEarlierReleases() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => nameOf(tab.url) === PAGE).length > 1) return;
  await Promise.all((await earlierReleases()).map((name) => caches.delete(name)));
}

/**
 * @param {string} name
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(name, request) {
  const address = name === PAGE ? PAGE : SCOPE + name;
  const own = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (own) return own;
  for (const cacheName of name === PAGE ? [] : await earlierReleases()) {
    const earlier = await caches.match(address, { cacheName, ignoreVary: true });
    if (earlier) return earlier;
  }
  return fetch(request);
}

/**
 * Keeps a picture that was shared to the installed app, for `loader.js` to take. It never reaches the host.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function receive(request) {
  try {
    await caches.delete(INBOX);
    const picture = (await request.formData()).get("picture");
    if (picture instanceof Blob && picture.size <= MAX_PICTURE_BYTES) await (await caches.open(INBOX)).put(SHARE, new Response(picture));
  } catch {
    // The page finds no picture, and says so.
  }
  return Response.redirect(`${SCOPE}?shared#/analyse`, 303);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (name === SHARE && event.request.method === "POST") return event.respondWith(receive(event.request));
  if (name === undefined || event.request.method !== "GET") return;
  if (name === "{{loader.js}}") event.waitUntil(dropEarlierReleases());
  event.respondWith(respond(name, event.request));
});
