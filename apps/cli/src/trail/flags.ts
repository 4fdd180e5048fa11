import type { EditionName } from "@parlor/core/trail";
import type { PlayFlags, SimulateFlags } from "../commands/flags.ts";

export interface TrailFlags extends PlayFlags {
  readonly rules: EditionName;
  readonly untimed?: boolean;
  readonly draws?: string;
}

export interface TrailSimulateFlags extends SimulateFlags {
  readonly rules: EditionName;
  readonly shotSeconds: number;
}
