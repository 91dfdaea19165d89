// Keeps one whole version of the site. A newer one takes over when all tabs have been closed.
declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

const family = `nobodyhome ${self.registration.scope} `;
const name = family + VERSION;

async function keep() {
  const cache = await caches.open(name);
  await cache.addAll(["./", ...FILES].map((file) => new Request(file, { cache: "reload" })));
}

async function takeOver() {
  for (const other of await caches.keys()) {
    if (other.startsWith(family) && other !== name) await caches.delete(other);
  }
  await self.clients.claim();
}

async function serve(request: Request) {
  return (await caches.match(request, { cacheName: name, ignoreSearch: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(serve(event.request)));

export {};
