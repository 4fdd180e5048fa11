import {
  type PlayFlags,
  type SimulateFlags,
  withExamples,
  withPlayFlags,
  withSimulateFlags,
} from "../flags.ts";
import type { GameCommands } from "../front.ts";

const load = (): Promise<typeof import("./front.ts")> => import("./front.ts");

export const keysCommands: GameCommands = {
  loadFront: async () => (await load()).keysFront,
  declare(play, simulate) {
    withPlayFlags(play).action(async (flags: PlayFlags) => (await load()).playKeys(flags));
    withExamples(play, "parlor keys", "printf 'left\\nnext\\n' | parlor keys --json");

    withSimulateFlags(simulate.description("make a hundred random moves in each game")).action(
      async (flags: SimulateFlags) => (await load()).simulateKeys(flags),
    );
    withExamples(simulate, "parlor simulate keys --games 10");
  },
};
