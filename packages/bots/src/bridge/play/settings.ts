import type { BySide, Carding } from "@parlor/core/bridge";
import type { TurnFinder } from "../bidding/turn-finder.ts";
import { hiddenTurns } from "../carding/turn.ts";
import type { Sources } from "../inference/hand-evidence.ts";
import type { PlayerKnowledge } from "../knowledge.ts";
import type { Effort } from "./effort.ts";
import type { Scoring } from "./regret.ts";

export interface PlaySettings {
  readonly turnAt: TurnFinder;
  readonly cardings: BySide<Carding>;
  readonly readsSignals: boolean;
  readonly scoring: Scoring;
  readonly effort: Effort;
}

export const sourcesOf = (knowledge: PlayerKnowledge, settings: PlaySettings): Sources => ({
  knowledge,
  auction: settings.turnAt(knowledge.auction, knowledge.vulnerable),
  turns: hiddenTurns(knowledge, settings.cardings),
  readsSignals: settings.readsSignals,
});
