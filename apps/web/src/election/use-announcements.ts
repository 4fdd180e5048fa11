import type { Election, ElectionEvent, ElectionView } from "@parlor/core/election";
import type { Beat } from "@parlor/games";
import type { SeatClient } from "@parlor/games/frontend";
import { useLayoutEffect, useState } from "preact/hooks";

export type EventOf<Kind> = Extract<ElectionEvent, { kind: Kind }>;

/** Something to stop and read, with the view that belongs behind it. */
export type Announcement = { readonly view: ElectionView } & (
  | { readonly kind: "rivals" }
  | EventOf<"answered">
  | (EventOf<"news"> & { readonly quizzes: readonly EventOf<"answered">[] })
  | EventOf<"results">
);

function announcementsOf(
  { answer, events, view }: Beat<Election>,
  before: ElectionView,
  quizzes: readonly EventOf<"answered">[],
): Announcement[] {
  const hasNews = events.some(({ kind }) => kind === "news");
  return events.flatMap((event): Announcement[] => {
    if (event.kind === "hairdoChosen" && event.seat === "second") return [{ kind: "rivals", view }];
    // The map behind a quiz must not give away the news that follows it.
    if (event.kind === "answered" && answer) return [{ ...event, view: hasNews ? before : view }];
    // Nor must the last week's news give away election night.
    if (event.kind === "news" && !view.result) return [{ ...event, view, quizzes }];
    return event.kind === "results" ? [{ ...event, view }] : [];
  });
}

/** The first unread report of those since a person last moved, and a way to put it aside. */
export function useAnnouncements(
  client: SeatClient<Election>,
): readonly [Announcement | undefined, () => void] {
  const [unread, setUnread] = useState<readonly Announcement[]>([]);
  useLayoutEffect(() => {
    let before = client.snapshot().scene.view;
    let botQuizzes: EventOf<"answered">[] = [];
    return client.subscribe((update) => {
      if (update.kind === "trouble") return;
      const beat = update.kind === "played" ? update.beat : null;
      const isBots = beat?.answer === null;
      botQuizzes = isBots
        ? [...botQuizzes, ...beat.events.filter((event) => event.kind === "answered")]
        : [];
      const fresh = beat ? announcementsOf(beat, before, botQuizzes) : [];
      setUnread((earlier) => (isBots ? [...earlier, ...fresh] : fresh));
      before = update.snapshot.scene.view;
    });
  }, [client]);
  return [unread[0], () => setUnread((reports) => reports.slice(1))];
}
