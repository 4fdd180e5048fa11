import type { FunctionComponent } from "preact";
import { Cover as AdventureCover } from "./adventure/cover.tsx";
import { Cover as BridgeCover } from "./bridge/cover.tsx";
import { Cover as ElectionCover } from "./election/art/cover.tsx";
import { Cover as KeysCover } from "./keys/cover.tsx";
import type { GamePageProps } from "./session/game-ui.ts";
import { Cover as TrailCover } from "./trail/art/cover.tsx";

export interface GameEntry {
  /** The picture on the home page, and all of the game that the home page loads. */
  readonly Cover: FunctionComponent;
  loadPage(): Promise<FunctionComponent<GamePageProps>>;
  /** The link to the page that opens a file which begins so, if it is this game's. */
  pageFor?(name: string, head: string): Promise<string | null>;
}

/** The site's half of the catalogue, by game id. */
export const GAMES: ReadonlyMap<string, GameEntry> = new Map<string, GameEntry>([
  [
    "bridge",
    {
      Cover: BridgeCover,
      loadPage: async () => (await import("./bridge/page.tsx")).Page,
      pageFor: async (name, head) => (await import("./bridge/file-kinds.ts")).pageFor(name, head),
    },
  ],
  ["trail", { Cover: TrailCover, loadPage: async () => (await import("./trail/page.tsx")).Page }],
  [
    "election",
    { Cover: ElectionCover, loadPage: async () => (await import("./election/page.tsx")).Page },
  ],
  [
    "adventure",
    {
      Cover: AdventureCover,
      loadPage: async () => (await import("./adventure/page.tsx")).Page,
      pageFor: async (name, head) =>
        (await import("./adventure/file-kinds.ts")).pageFor(name, head),
    },
  ],
  ["keys", { Cover: KeysCover, loadPage: async () => (await import("./keys/page.tsx")).Page }],
]);
