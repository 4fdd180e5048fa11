import { begin, type Playthrough, type Vocabulary } from "@parlor/core";
import { Room } from "@parlor/games/internal";
import type { Front } from "../shell/front.ts";
import { botHostFor } from "./bot-host.ts";

export const roomFor = <T extends Vocabulary>(
  front: Front<T>,
  playthrough: Playthrough<T>,
): Room<T> => new Room(front.box, playthrough, { bots: botHostFor(front.spawnBot) });

export const newRoom = <T extends Vocabulary>(
  front: Front<T>,
  options: T["options"],
  seed: string,
): Room<T> => roomFor(front, begin({ game: front.box.game, options, seed }));
