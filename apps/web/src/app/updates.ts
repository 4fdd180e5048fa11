// The page's half of offline/sw.ts. Nothing here reloads a tab unless its user asks.

let registration: ServiceWorkerRegistration | undefined;
/** Stays true once another tab has taken the update, since this one still runs the old release. */
let isReady = false;
const watchers = new Set<() => void>();

async function register(): Promise<void> {
  try {
    const { Workbox } = await import("workbox-window");
    const workbox = new Workbox("./sw.js");
    workbox.addEventListener("waiting", () => {
      isReady = true;
      for (const watcher of watchers) watcher();
    });
    registration = await workbox.register();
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

export const isUpdateReady = (): boolean => isReady;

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
  waiting.postMessage({ type: "SKIP_WAITING" });
}
