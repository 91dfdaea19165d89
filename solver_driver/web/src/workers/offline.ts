// Keeps one whole version of the site. A newer one takes over when all tabs have been closed.
declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const VERSION: string;

const family = `nobodyhome ${self.registration.scope} `;
const name = family + VERSION;

async function keep() {
  const cache = await caches.open(name);
  const keepOne = async (file: string) => {
    const response = await fetch(file, { cache: "reload" });
    if (!response.ok) throw new Error(`The host has no ${file}.`);
    // A page may not be served from a response that was redirected, but it may from a copy.
    await cache.put(file, new Response(await response.blob(), { headers: response.headers }));
  };
  await Promise.all(["./", ...FILES].map(keepOne));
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
