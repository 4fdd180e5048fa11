import type { Election, ElectionEvent, ElectionView } from "@parlor/core/election";
import { type Beat, recount } from "../session/beat.ts";
import type { Seated } from "../session/box.ts";
import { type Reply, refused, told } from "../session/reply.ts";
import { narrate } from "./narration.ts";

/** A week's news, with the view from when it broke. */
export type WeeksNews = Extract<ElectionEvent, { kind: "news" }> & { readonly view: ElectionView };

export const latestNews = (beats: readonly Beat<Election>[]): WeeksNews | undefined =>
  beats
    .flatMap(({ events, view }) =>
      events.filter((event) => event.kind === "news").map((event) => ({ ...event, view })),
    )
    .at(-1);

export function gather({ kind }: ElectionEvent, view: ElectionView): string | null {
  if (kind !== "news") return null;
  return `Both players, come and see ${view.result ? "election night" : "the news"}!`;
}

/** Answers the line `news`. */
export function retellNews(table: Seated<Election>, line: string): Reply | null {
  if (line.trim().toLowerCase() !== "news") return null;
  const news = latestNews([...recount(table.playthrough, [table.scene().seat])]);
  return news ? told(narrate(news, news.view)) : refused("There is no news until the week ends.");
}
