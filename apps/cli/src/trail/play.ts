import { createGuide } from "@parlor/bots/trail";
import type { EditionName, Trail, TrailOptions } from "@parlor/core/trail";
import { MAX_SAVE_BYTES } from "@parlor/games/host";
import { trailBox } from "@parlor/games/trail";
import { parseDraws } from "@parlor/games/trail/frontend";
import type { PlayFlags, SimulateFlags } from "../commands/flags.ts";
import { simulate } from "../commands/simulate.ts";
import { readParsed, refuseStandardInput } from "../files/read.ts";
import type { GameUi } from "../session/game-ui.ts";
import { playNew } from "../session/play.ts";
import { trailSkin } from "./skin.ts";

interface TrailFlags extends PlayFlags {
  readonly rules: EditionName;
  readonly untimed?: boolean;
  readonly draws?: string;
}

interface TrailSimulateFlags extends SimulateFlags {
  readonly rules: EditionName;
  readonly shotSeconds: number;
}

/** The save must have room for the draws, and for the moves as well. */
const MAX_DRAWS_BYTES = MAX_SAVE_BYTES / 4;

export const trailUi: GameUi<Trail> = {
  box: trailBox,
  skin: trailSkin,
  variants: [
    {
      label: "Modern",
      hint: "name your party; the old bugs are mended",
      options: { rules: "modern" },
    },
    {
      label: "Modern, untimed",
      hint: "no clock on shots",
      options: { rules: "modern", untimed: true },
    },
    { label: "1975", hint: "exactly as it was, on a teletype", options: { rules: "1975" } },
  ],
};

export async function playTrail(flags: TrailFlags): Promise<void> {
  const { rules, untimed, draws } = flags;
  refuseStandardInput(draws, "name a file of draws");
  const options: TrailOptions = {
    rules,
    untimed,
    draws: draws === undefined ? undefined : await readParsed(draws, MAX_DRAWS_BYTES, parseDraws),
  };
  await playNew(trailUi, options, flags);
}

export function simulateTrail(flags: TrailSimulateFlags): Promise<void> {
  const bot = createGuide(flags.shotSeconds);
  const options = { rules: flags.rules };
  return simulate({ game: trailBox.game, options, bot, expected: ["arrived"] }, flags);
}
