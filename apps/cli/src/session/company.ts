import type { Passage } from "@parlor/games";
import type { Others } from "@parlor/games/frontend";
import type { Page } from "../terminal/page.ts";

/** The other people, for a loop that plays in a room on a server. */
export interface Company {
  /** Rejects with a `Failure` once the room has gone, or this person is removed from it. */
  readonly closed: Promise<never>;
  others(): Others;
  /** For the foot of a full screen: who is here, and the latest news. */
  bars(page: Page): string[];
  /** `null` unless it is a person's move that is awaited. */
  describeWait(): string | null;
  /** Hears every change to the room, even one that makes no news. */
  subscribe(listener: (news: readonly Passage[]) => void): () => void;
}
