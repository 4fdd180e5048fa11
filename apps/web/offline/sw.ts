// Each release has a cache of its own. A tab that was open before an update still runs the old
// release, so that cache stays until no such tab can be left.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build. */
const FILES = self.__WB_MANIFEST.filter((file) => typeof file !== "string");

const { registration, clients } = self;
// Caches belong to the whole origin, where another copy of the site may live under another path.
const FAMILY = `parlor ${registration.scope} `;
const CACHE = FAMILY + FILES.find(({ url }) => url === "index.html")?.revision;

/** A host that is half way through a deployment can mix two releases, or answer with its page. */
async function isOfThisRelease({ url }: Request, response: Response): Promise<boolean> {
  const isHtml = response.headers.get("content-type")?.includes("html") ?? false;
  if (!response.ok || isHtml !== new URL(url).pathname.endsWith(".html")) return false;
  const script = isHtml && /assets\/[^"]+\.js/.exec(await response.clone().text())?.[0];
  return !isHtml || FILES.some((file) => file.url === script);
}

async function dropOldCaches(newcomer: string): Promise<void> {
  // This waits for the new page, by when the one that it replaces has gone.
  await clients.get(newcomer);
  const tabs = await clients.matchAll({ type: "window" });
  const isAlone = tabs.every(({ id }) => id === newcomer);
  const names = await caches.keys();
  if (!isAlone || registration.installing || registration.waiting) return;
  const old = names.filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

self.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(dropOldCaches(event.resultingClientId));
});

const precache = new PrecacheController({
  cacheName: CACHE,
  plugins: [
    {
      cacheWillUpdate: async ({ request, response }) =>
        (await isOfThisRelease(request, response)) ? response : null,
    },
  ],
});
precache.precache(FILES);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// An old tab asks for its own release's files, which are named for their content.
registerRoute(
  ({ url }) => url.href.startsWith(`${registration.scope}assets/`),
  async ({ request }) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
);

// The first visit's page, too, must find its games once the connection has gone.
self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// Installed copies of the first release say "take over".
self.addEventListener("message", ({ data }) => {
  if (data === "take over" || data?.type === "SKIP_WAITING") void self.skipWaiting();
});
