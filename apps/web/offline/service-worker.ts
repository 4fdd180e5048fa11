// Each release has a cache of its own. A tab that was open before an update still runs the old
// release, so that cache stays until no such tab can be left.

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. */
declare const RELEASE: {
  readonly version: string;
  /** The script that this release's page names. */
  readonly entry: string;
  readonly files: readonly string[];
};

const PAGE = "index.html";
/** A file here is named for its content, so any release's copy will do. */
const ASSETS = "assets/";

const { registration, clients } = self;
// Caches belong to the whole origin, where another copy of the site may live under another path.
const FAMILY = `parlor ${registration.scope} `;
const CACHE = FAMILY + RELEASE.version;

async function findCached(file: string): Promise<Response | undefined> {
  const options = { ignoreVary: true };
  const own = await caches.match(file, { ...options, cacheName: CACHE });
  return own ?? (file.startsWith(ASSETS) ? caches.match(file, options) : undefined);
}

async function fetchFresh(file: string): Promise<Response> {
  const response = await fetch(file, { cache: file.startsWith(ASSETS) ? "default" : "no-cache" });
  // A host that is half way through a deployment can mix two releases, or answer with its page.
  const isHtml = response.headers.get("content-type")?.includes("html") ?? false;
  const isStale = file === PAGE && !(await response.clone().text()).includes(RELEASE.entry);
  if (!response.ok || isStale || isHtml !== file.endsWith(".html"))
    throw new Error(`the host lacks this release's ${file}`);
  // Some hosts redirect index.html, and a navigation refuses a response that remembers it.
  return new Response(response.body, response);
}

async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  async function store(file: string): Promise<void> {
    await cache.put(file, (await findCached(file)) ?? (await fetchFresh(file)));
  }
  await Promise.all(RELEASE.files.filter((file) => file !== PAGE).map(store));
  // Last, so that a cache with the page in it is whole.
  await store(PAGE);
}

async function dropOldCaches(newcomer: string): Promise<void> {
  const tabs = await clients.matchAll({ type: "window" });
  const isAlone = tabs.every(({ id }) => id === newcomer);
  const names = await caches.keys();
  if (!isAlone || registration.installing || registration.waiting) return;
  const old = names.filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

/** The refill is for a cache that something else on the origin has cleared. */
async function tidy(newcomer: string): Promise<void> {
  if (!(await findCached(PAGE))) await fillCache();
  // This waits for the new page, by when the one that it replaces has gone.
  await clients.get(newcomer);
  await dropOldCaches(newcomer);
}

async function answer(file: string, request: Request): Promise<Response> {
  const cached = await findCached(file).catch(() => undefined);
  return cached ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

// The first visit's page, too, must find its games once the connection has gone.
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("message", ({ data }) => {
  if (data === "take over") void self.skipWaiting();
});

self.addEventListener("fetch", (event) => {
  const { url, method, mode } = event.request;
  if (method !== "GET" || !url.startsWith(registration.scope)) return;
  const file = url.slice(registration.scope.length).replace(/[?#].*/, "") || PAGE;
  if (!RELEASE.files.includes(file) && !file.startsWith(ASSETS)) return;
  event.respondWith(answer(file, event.request));
  if (mode === "navigate") event.waitUntil(tidy(event.resultingClientId));
});

export {};
