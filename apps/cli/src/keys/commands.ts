import type { GameCommands } from "../session/game-ui.ts";

const load = (): Promise<typeof import("./play.ts")> => import("./play.ts");

export const keysCommands: GameCommands = {
  loadUi: async () => (await load()).keysUi,
  declare(play, simulate) {
    play
      .playFlags()
      .runs(async () => (await load()).playKeys)
      .examples("parlor keys", "printf 'left\\nnext\\n' | parlor keys --json");

    simulate
      .description("make a hundred random moves in each game")
      .simulateFlags()
      .runs(async () => (await load()).simulateKeys)
      .examples("parlor simulate keys --games 10");
  },
};
