import type { Vocabulary } from "@parlor/core";
import { latestOf } from "@parlor/core/internal";
import { parseCommand } from "@parlor/parsers/internal";
import { narrate } from "../text/narrate.ts";
import type { Passage } from "../text/passage.ts";
import type { Beat } from "./beat.ts";
import type { Box } from "./box.ts";
import type { SeatClient } from "./client.ts";

/** Keeps people who share a screen from seeing each other's hands, and calls them back for news. */
export interface HandOver {
  /** What to show in place of the game, until whoever it calls for says that they are there. */
  notice(): string | null;
  /** Whether the notice calls for everyone, and not for the person whose turn it is. */
  isGathering(): boolean;
  /** Leaves out what must wait until everyone is there. */
  withoutNews(passages: readonly Passage[]): readonly Passage[];
  /** Gives the news that was waiting, if there was any. */
  finish(): readonly Passage[];
}

interface Gathering {
  readonly notice: string;
  readonly news: readonly Passage[];
}

function gatheringFor<T extends Vocabulary>(box: Box<T>, beat: Beat<T>): Gathering | null {
  for (const [at, event] of beat.events.entries()) {
    const notice = box.wording.gather?.(event, beat.view);
    if (notice) return { notice, news: narrate(box, [{ ...beat, events: beat.events.slice(at) }]) };
  }
  return null;
}

export function createHandOver<T extends Vocabulary>(client: SeatClient<T>): HandOver {
  const { box, seats } = client;
  const isShared = seats.length > 1;
  const { moveCount, scene } = client.snapshot();
  // Whoever resumes a game may not be the one whose turn it is, nor have heard the latest news.
  let present = moveCount === 0 ? seats[0] : null;
  const latest = isShared && box.wording.gather && !scene.outcome && latestOf(client.history());
  let gathering = latest ? gatheringFor(box, latest) : null;
  client.subscribe((update) => {
    if (update.snapshot.scene.seat !== present) present = null;
    if (isShared && update.kind === "played") gathering = gatheringFor(box, update.beat);
  });
  return {
    notice() {
      const { prompt, seat, view } = client.snapshot().scene;
      const isDue = isShared && prompt !== null && seat !== present;
      return gathering?.notice ?? ((isDue && box.wording.handOver?.(view)) || null);
    },
    isGathering: () => gathering !== null,
    withoutNews: (passages) =>
      passages.filter(({ text }) => !gathering?.news.some((held) => held.text === text)),
    finish() {
      const news = gathering?.news ?? [];
      if (!gathering) present = client.snapshot().scene.seat;
      gathering = null;
      return news;
    },
  };
}

/** Any command but `hint`, which would show a card, may be given during a hand-over. */
export function isHarmlessCommand(line: string): boolean {
  const command = parseCommand(line);
  return command.ok && command.value !== null && command.value.name !== "hint";
}
