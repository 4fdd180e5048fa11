import {
  type Contract,
  northSouthScore,
  partnerOf,
  sideOf,
  tricksNeeded,
} from "@parlor/core/bridge";
import { hasActed, theirCalls } from "../auction-facts.ts";
import type { Scene } from "../types.ts";
import type { SampledDeal } from "./sample-deals.ts";
import { likelyTricks } from "./trick-estimate.ts";

export interface ContractOutcome {
  /** Our side's. */
  readonly score: number;
  readonly isMade: boolean;
}

/** From our worst luck to our best. Opponents who have bid will double us when we go two down, or one in a sacrifice. */
export function outcomesOf(
  scene: Scene,
  contract: Contract,
  layout: SampledDeal,
  isSacrifice = false,
): ContractOutcome[] {
  const { declarer, strain } = contract;
  const isOurs = sideOf(declarer) === sideOf(scene.seat);
  const mayBeDoubled = isOurs && contract.doubling === "" && hasActed(theirCalls(scene));
  const hands = [layout[declarer], layout[partnerOf(declarer)]] as const;
  const outcomes = likelyTricks(hands, strain).map((tricks): ContractOutcome => {
    const short = tricksNeeded(contract) - tricks;
    const doubling = mayBeDoubled && short >= (isSacrifice ? 1 : 2) ? "X" : contract.doubling;
    const score = northSouthScore(
      { contract: { ...contract, doubling }, tricks },
      scene.vulnerable,
    );
    return { score: sideOf(scene.seat) === "NS" ? score : -score, isMade: short <= 0 };
  });
  return isOurs ? outcomes : outcomes.toReversed();
}
