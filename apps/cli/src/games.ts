import { adventureCommands } from "./adventure/commands.ts";
import { bridgeCommands } from "./bridge/commands.ts";
import { electionCommands } from "./election/commands.ts";
import { Failure } from "./failure.ts";
import { keysCommands } from "./keys/commands.ts";
import type { GameCommands, GameUi } from "./session/game-ui.ts";
import { trailCommands } from "./trail/commands.ts";

/** The terminal's half of the catalogue, by game id. */
export const GAMES: Readonly<Record<string, GameCommands>> = {
  trail: trailCommands,
  bridge: bridgeCommands,
  election: electionCommands,
  adventure: adventureCommands,
  keys: keysCommands,
};

export function loadUi(id: string): Promise<GameUi> {
  const commands = GAMES[id];
  if (!commands) throw new Failure(`${id} cannot be played in a terminal`);
  return commands.loadUi();
}
