import type { Vocabulary } from "@parlor/core";
import { parseCommand } from "@parlor/parsers/internal";
import type { SeatClient } from "./client.ts";

/** Keeps people who share a screen from seeing each other's hands. */
export interface HandOver {
  /** What to show in place of the game, until the person whose turn it is says that they are there. */
  notice(): string | null;
  finish(): void;
}

export function createHandOver<T extends Vocabulary>(client: SeatClient<T>): HandOver {
  const { box, seats } = client;
  // Whoever resumes a game may not be the one whose turn it is.
  let present = client.snapshot().moveCount === 0 ? seats[0] : null;
  client.subscribe(({ snapshot }) => {
    if (snapshot.scene.seat !== present) present = null;
  });
  return {
    notice() {
      const { prompt, seat, view } = client.snapshot().scene;
      const isDue = seats.length > 1 && prompt !== null && seat !== present;
      return (isDue && box.wording.handOver?.(view)) || null;
    },
    finish() {
      present = client.snapshot().scene.seat;
    },
  };
}

/** Any command but `hint`, which would show a card, may be given during a hand-over. */
export function isHarmlessCommand(line: string): boolean {
  const command = parseCommand(line);
  return command.ok && command.value !== null && command.value.name !== "hint";
}
