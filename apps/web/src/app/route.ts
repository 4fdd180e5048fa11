import { useLayoutEffect, useState } from "preact/hooks";

/** Routes live after the `#`, so the site needs no server logic and works under any path. */
export interface Route {
  /** `null` on the home page. */
  readonly game: string | null;
  readonly saveId: string | null;
  /** What follows, where `saveId` names a page of the game's own. */
  readonly detail: string | null;
  /** Counts navigations. Each gets a fresh page, even one back to an address seen before. */
  readonly visit: number;
}

export const HOME = "#/";

export const linkTo = (game: string, saveId?: string): string =>
  saveId ? `#/${game}/${saveId}` : `#/${game}`;

/** Goes to an address, afresh even if it is the present one. */
export function go(link: string): void {
  if (location.hash === link) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = link;
}

/** Goes to an address in place of this page, which the Back button will not return to. */
export const goInstead = (link: string): void => location.replace(link);

/** The address of the page on show. The browser's moves on a moment before it tells us so. */
let shownAt = location.hash;

/**
 * Rewrites the page's own entry in the history, so that the Back button gains no stop. Once the
 * player has set off for another page, the entry is that page's, and is left alone.
 */
export function rewriteHistory(state: object | null, link?: string): void {
  if (location.hash !== shownAt) return;
  try {
    history.replaceState(state, "", link);
  } catch {
    // Safari refuses when a held key asks too often. Only the place on reload suffers.
  }
  shownAt = location.hash;
}

function arrive(visit: number): Route {
  shownAt = location.hash;
  const [game, saveId, detail] = location.hash.replace(/^#\/?/, "").split("/");
  return { game: game || null, saveId: saveId || null, detail: detail || null, visit };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => arrive(0));
  useLayoutEffect(() => {
    const follow = (): void => {
      setRoute(({ visit }) => arrive(visit + 1));
      scrollTo(0, 0);
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
