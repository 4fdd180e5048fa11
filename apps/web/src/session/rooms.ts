import { begin, type Playthrough, type Vocabulary } from "@parlor/core";
import { Room } from "@parlor/games/host";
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
