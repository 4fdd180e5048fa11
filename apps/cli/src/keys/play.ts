import type { Keys } from "@parlor/core/keys";
import { keysBox } from "@parlor/games/keys";
import type { PlayFlags, SimulateFlags } from "../commands/flags.ts";
import { simulate } from "../commands/simulate.ts";
import { FramedScreen } from "../key-loop/framed-screen.ts";
import type { GameUi } from "../session/game-ui.ts";
import { playNew } from "../session/play.ts";
import { keysPicture } from "./picture.ts";

export const keysUi: GameUi<Keys> = {
  box: keysBox,
  variants: [{ label: "Keys", options: {} }],
  createScreen: (client) => new FramedScreen(client, keysPicture),
};

export const playKeys = (flags: PlayFlags): Promise<void> => playNew(keysUi, {}, flags);

export const simulateKeys = (flags: SimulateFlags): Promise<void> =>
  simulate({ game: keysBox.game, options: {}, bot: keysBox.bot, moveLimit: 100 }, flags);
