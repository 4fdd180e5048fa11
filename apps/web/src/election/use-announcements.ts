import { entriesOf } from "@parlor/core";
import type { Election, ElectionEvent, ElectionView } from "@parlor/core/election";
import type { Beat } from "@parlor/games";
import { isScreenShared, latestNews, type WeeksNews } from "@parlor/games/election/frontend";
import type { SeatClient } from "@parlor/games/frontend";
import { useState } from "preact/hooks";
import { useUpdates } from "../session/hooks.ts";

type EventOf<Kind> = Extract<ElectionEvent, { kind: Kind }>;

/** Something to stop and read, with the view that belongs behind it. */
export type Announcement = { readonly view: ElectionView } & (
  | { readonly kind: "rivals" }
  | EventOf<"answered">
  | (WeeksNews & { readonly isReread?: boolean })
  | EventOf<"results">
);

interface Announcements {
  /** The first that is unread, of those since a person last moved. */
  readonly announcement: Announcement | undefined;
  dismiss(): void;
  rereadNews(): void;
}

const announcementsOf = ({ answer, events, view }: Beat<Election>): Announcement[] =>
  events.flatMap((event): Announcement[] => {
    if (event.kind === "hairdoChosen" && event.seat === "second") return [{ kind: "rivals", view }];
    if (event.kind === "answered")
      return answer && !isScreenShared(view) ? [{ ...event, view }] : [];
    // The last week's news must not give away election night.
    if (event.kind === "news" && !view.result) return [{ ...event, view }];
    return event.kind === "results" ? [{ ...event, view }] : [];
  });

/** Whoever opens a game may not have read the news that its last move brought. */
function newsOnOpening(client: SeatClient<Election>): Announcement[] {
  const news = latestNews(entriesOf(client.history()).slice(-1));
  return news && !news.view.result ? [news] : [];
}

export function useAnnouncements(client: SeatClient<Election>): Announcements {
  const [unread, setUnread] = useState(() => newsOnOpening(client));
  useUpdates(client, (update) => {
    if (update.kind === "trouble" || update.kind === "asked") return;
    const beat = update.kind === "played" ? update.beat : null;
    const fresh = beat ? announcementsOf(beat) : [];
    // The game does not wait for a spectator, so fresh news takes the place of what they left unread.
    const isKept = beat?.answer === null && (client.seats.length > 0 || fresh.length === 0);
    setUnread((earlier) => (isKept ? [...earlier, ...fresh] : fresh));
  });
  return {
    announcement: unread[0],
    dismiss: () => setUnread((reports) => reports.slice(1)),
    rereadNews() {
      const news = latestNews(entriesOf(client.history()));
      if (news) setUnread([{ ...news, isReread: true }]);
    },
  };
}
