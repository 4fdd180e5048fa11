import { adventureCommands } from "./adventure/commands.ts";
import { bridgeCommands } from "./bridge/commands.ts";
import { electionCommands } from "./election/commands.ts";
import { Failure } from "./failure.ts";
import type { Front, GameCommands } from "./front.ts";
import { keysCommands } from "./keys/commands.ts";
import { trailCommands } from "./trail/commands.ts";

/** The terminal's half of the catalogue, by game id. */
export const SHELF: Readonly<Record<string, GameCommands>> = {
  trail: trailCommands,
  bridge: bridgeCommands,
  election: electionCommands,
  adventure: adventureCommands,
  keys: keysCommands,
};

export function loadFront(id: string): Promise<Front> {
  const commands = SHELF[id];
  if (!commands) throw new Failure(`${id} cannot be played in a terminal`);
  return commands.loadFront();
}
