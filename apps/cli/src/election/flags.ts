import type { Skill } from "@parlor/core/election";
import type { LoopName, Rival } from "@parlor/games/election/frontend";
import type { PlayFlags, SimulateFlags } from "../commands/flags.ts";

interface RulesFlags {
  readonly rules: LoopName;
  readonly turns?: number;
}

export interface ElectionFlags extends PlayFlags, RulesFlags {
  readonly rival: Rival;
}

export interface ElectionSimulateFlags extends SimulateFlags, RulesFlags {
  readonly players: readonly [Skill, Skill];
}
