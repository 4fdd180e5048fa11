import { begin, type Playthrough, type Vocabulary } from "@parlor/core";
import type { SeatClient } from "@parlor/games/frontend";
import { Room, SEED_BYTES, seedFrom } from "@parlor/games/host";
import { botHostFor } from "./bot-host.ts";
import type { GameUi } from "./game-ui.ts";

export const roomFor = <T extends Vocabulary>(
  ui: GameUi<T>,
  playthrough: Playthrough<T>,
): Room<T> => new Room(ui.box, playthrough, { bots: botHostFor(ui.spawnBot) });

export const newRoom = <T extends Vocabulary>(
  ui: GameUi<T>,
  options: T["options"],
  seed: string,
): Room<T> => roomFor(ui, begin({ game: ui.box.game, options, seed }));

export const freshSeed = (): string => seedFrom(crypto.getRandomValues(new Uint8Array(SEED_BYTES)));

/** A game that is never stored. `signal` ends it. */
export function joinUnsavedGame<T extends Vocabulary>(
  ui: GameUi<T>,
  options: T["options"],
  seed: string,
  signal: AbortSignal,
): SeatClient<T> {
  const room = newRoom(ui, options, seed);
  signal.addEventListener("abort", () => room.close());
  return room.join();
}
