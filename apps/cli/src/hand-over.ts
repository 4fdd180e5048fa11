import type { Vocabulary } from "@parlor/core";
import type { Scene, Seated } from "@parlor/games";
import { parseCommand } from "@parlor/parsers/internal";

/** Keeps people who share a terminal from seeing each other's hands. */
export interface HandOver<T extends Vocabulary> {
  /** Whether the scene is for someone other than the person who last said they were there. */
  isDue(scene: Scene<T>): boolean;
  words(scene: Scene<T>): string;
  finish(scene: Scene<T>): void;
}

export function createHandOver<T extends Vocabulary>({ box, playthrough }: Seated<T>): HandOver<T> {
  const people = box.people(playthrough.options);
  const isNeeded = people.length > 1 && box.wording.handOver !== undefined;
  // Whoever resumes a game may not be the one whose turn it is.
  let present: T["seat"] | null = playthrough.turns.length === 0 ? people[0] : null;
  return {
    isDue: ({ prompt, seat }) => isNeeded && prompt !== null && seat !== present,
    words: ({ view }) => `${box.wording.handOver?.(view)} Press Enter when ready.`,
    finish({ seat }) {
      present = seat;
    },
  };
}

/** Any command but `hint`, which would show a card, may be given during a hand-over. */
export function isHarmlessCommand(line: string): boolean {
  const command = parseCommand(line);
  return command.ok && command.value !== null && command.value.name !== "hint";
}
