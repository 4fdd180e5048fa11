import {
  type PlayFlags,
  type SimulateFlags,
  withExamples,
  withPlayFlags,
  withSimulateFlags,
} from "../commands/flags.ts";
import type { GameCommands } from "../session/game-ui.ts";

const load = (): Promise<typeof import("./play.ts")> => import("./play.ts");

export const keysCommands: GameCommands = {
  loadUi: async () => (await load()).keysUi,
  declare(play, simulate) {
    withPlayFlags(play).action(async (flags: PlayFlags) => (await load()).playKeys(flags));
    withExamples(play, "parlor keys", "printf 'left\\nnext\\n' | parlor keys --json");

    withSimulateFlags(simulate.description("make a hundred random moves in each game")).action(
      async (flags: SimulateFlags) => (await load()).simulateKeys(flags),
    );
    withExamples(simulate, "parlor simulate keys --games 10");
  },
};
