// Keeps one whole release of the site, and answers from it with or without a network.

/**
 * Each file's name and digest, filled in by tools/build-site. So a new release changes this script,
 * which is what a browser looks for.
 * @type {[name: string, integrity: string][]}
 */
const FILES = [
  // @files
];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites may share the origin, and so the caches. */
const PREFIX = `happy-gomoku ${worker.registration.scope} `;
const CACHE = PREFIX + FILES.map(([, integrity]) => integrity).join();

/** Keeps nothing, and fails, unless every file arrives as it was built. */
async function keepRelease() {
  const requests = FILES.map(
    ([name, integrity]) => new Request(name, { integrity, cache: "reload" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {Request} request */
async function answer(request) {
  const address = new URL(request.url).pathname.replace(/\/$/, "/index.html");
  const kept = await caches.match(address, { cacheName: CACHE, ignoreVary: true }).catch(() => {});
  return kept ?? fetch(request);
}

// An open page asks for nothing more, so a release can take over behind it.
worker.addEventListener("install", (event) => {
  event.waitUntil(keepRelease().then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
