export const RESULTS = ["won", "lost", "ended"] as const;

/** How an adventure finished. It has only `ended` where the game does not say which. */
export type AdventureResult = (typeof RESULTS)[number];
