import type { Luck } from "@parlor/games/adventure/frontend";

export interface ChanceFlags {
  readonly chance: Luck;
}

export interface CheckFlags extends ChanceFlags {
  readonly seconds: number;
  readonly memory: number;
  readonly winText?: string;
  readonly walkthrough?: string;
  readonly json?: boolean;
}
