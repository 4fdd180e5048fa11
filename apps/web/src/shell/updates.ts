// The page's half of offline/service-worker.ts. Nothing here reloads a tab unless its user asks.

let registration: ServiceWorkerRegistration | null = null;
/** Another tab has taken an update, and this one still runs the release before it. */
let isOutdated = false;
const watchers = new Set<() => void>();

function announce(): void {
  for (const watcher of watchers) watcher();
}

function follow(found: ServiceWorkerRegistration): void {
  registration = found;
  let active = found.active;
  const followInstall = (): void => found.installing?.addEventListener("statechange", announce);
  found.addEventListener("updatefound", followInstall);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (active && active !== found.active) isOutdated = true;
    active = found.active;
    announce();
  });
  followInstall();
  announce();
}

async function register(): Promise<void> {
  try {
    follow(await navigator.serviceWorker.register("./sw.js", { updateViaCache: "none" }));
    lookForUpdate();
  } catch {
    // Plain HTTP and some private modes have no service workers. The site then needs its host.
  }
}

/** Has the whole site stored, once the page itself has loaded. */
export function keepOffline(): void {
  addEventListener("load", register);
  // A first visit may have lost its connection part way.
  addEventListener("online", () => registration?.active || register());
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
}

/** An installed app can stay open for weeks, so the browser's own check after a page load is not enough. */
export function lookForUpdate(): void {
  registration?.update().catch(() => null);
}

export const isUpdateReady = (): boolean =>
  isOutdated || Boolean(registration?.active && registration.waiting);

/** Returns a function that stops the watching. */
export function watchUpdates(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Calls `onReady` once a reload would give the new release. */
export function takeUpdate(onReady: () => void): void {
  const waiting = registration?.waiting;
  if (!waiting) {
    onReady();
    return;
  }
  waiting.addEventListener("statechange", onReady, { once: true });
  waiting.postMessage("take over");
}
