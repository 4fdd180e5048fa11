import type { ScoringOptions } from "@parlor/games/bridge";

export interface ScoreFlags extends ScoringOptions {
  readonly vulnerable?: boolean;
  readonly minBoards?: number;
  readonly json?: boolean;
}
