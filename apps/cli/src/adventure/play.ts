import {
  type Adventure,
  type AdventureOptions,
  adventureBox,
  BUNDLED,
} from "@parlor/games/adventure";
import type { PlayFlags, SimulateFlags } from "../commands/flags.ts";
import { simulate } from "../commands/simulate.ts";
import { refuseStandardInput } from "../files/read.ts";
import type { GameUi } from "../session/game-ui.ts";
import { playNew } from "../session/play.ts";
import { openWorld } from "./open.ts";
import { adventureSkin } from "./skin.ts";

type ChanceFlags = Pick<AdventureOptions, "chance">;

const MOST_SIMULATED_MOVES = 1000;

export const adventureUi: GameUi<Adventure> = {
  box: adventureBox,
  skin: adventureSkin,
  variants: BUNDLED.map(({ name, title, blurb, source }) => ({
    label: title,
    hint: blurb,
    options: { format: "yaml", name, source, chance: "random" },
  })),
};

export async function playAdventure(
  world: string | undefined,
  flags: PlayFlags & ChanceFlags,
): Promise<void> {
  refuseStandardInput(world);
  await playNew(adventureUi, await openWorld(world, flags.chance), flags);
}

export async function simulateAdventure(
  world: string | undefined,
  flags: SimulateFlags & ChanceFlags,
): Promise<void> {
  const { game, bot } = adventureBox;
  const options = await openWorld(world, flags.chance);
  await simulate({ game, bot, options, expected: ["won"], moveLimit: MOST_SIMULATED_MOVES }, flags);
}
