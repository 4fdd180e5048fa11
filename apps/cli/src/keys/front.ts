import type { Keys } from "@parlor/core/keys";
import { keysBox } from "@parlor/games/keys";
import { simulate } from "../commands/simulate.ts";
import type { PlayFlags, SimulateFlags } from "../flags.ts";
import type { Front } from "../front.ts";
import { FramedScreen } from "../key-loop/framed-screen.ts";
import { playNew } from "../session/play.ts";
import { keysPicture } from "./picture.ts";

export const keysFront: Front<Keys> = {
  box: keysBox,
  variants: [{ label: "Keys", options: {} }],
  createScreen: (client) => new FramedScreen(client, keysPicture),
};

export const playKeys = (flags: PlayFlags): Promise<void> => playNew(keysFront, {}, flags);

export const simulateKeys = (flags: SimulateFlags): Promise<void> =>
  simulate({ game: keysBox.game, options: {}, bot: keysBox.bot, moveLimit: 100 }, flags);
