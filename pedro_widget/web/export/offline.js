// The service worker. The export puts EXPORT above: its edition, and each download's checksum.
// The page comes from the network if that answers, so a new export shows at the next visit.
// The kept page is replaced only once all its downloads are kept, so it always has its own.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
const CACHE = `pedro ${HOME}`; // one site may hold several exports
const PATIENCE = 2000; // milliseconds, for a network that is there but says nothing
// @ts-expect-error: the export writes it
const { edition: EDITION, files: SUMS } = EXPORT;
const FILES = new Map(Object.entries(SUMS).map(([name, sum]) => [HOME + name, sum]));

const extraOf = (url) => /^(language-\w+|desk)\./.exec(url.slice(HOME.length))?.[1];

async function keepFile(url) {
  const cache = await caches.open(CACHE);
  if (!FILES.has(url) || (await cache.match(url))) return;
  // The browser has most of them already. The checksum keeps out a hotspot's login page.
  const get = (cache) => fetch(url, { cache, integrity: FILES.get(url) });
  await cache.put(url, await get("force-cache").catch(() => get("reload")));
}

async function keep() {
  const cache = await caches.open(CACHE);
  // Of the languages and the teacher's screens, only those that were used here.
  const used = (await cache.keys()).map(({ url }) => extraOf(url));
  for (const url of FILES.keys()) {
    if (!extraOf(url) || used.includes(extraOf(url))) await keepFile(url);
  }
  const page = await (await fetch(`${HOME}index.html`, { cache: "no-cache" })).text();
  if (!page.includes(EDITION)) throw new Error("The export is still being uploaded.");
  await cache.put(HOME, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOldFiles() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url !== HOME && !FILES.has(url)) await cache.delete(url);
  }
  await worker.clients.claim();
}

const kept = (url) => caches.match(url, { cacheName: CACHE, ignoreVary: true });

async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh.catch(() => {}), silence]);
  return answer?.status < 500 ? answer : ((await kept(HOME)) ?? fresh);
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOldFiles()));
worker.addEventListener("message", (event) => event.waitUntil(keepFile(HOME + event.data)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [HOME, `${HOME}index.html`].includes(url)) {
    event.respondWith(page(request));
  } else if (url.startsWith(HOME) && url.endsWith(".bin")) {
    event.respondWith(kept(url).then((copy) => copy ?? fetch(request)));
  }
});
