import type { Dice } from "@parlor/core";
import { type Seat, sideOf } from "@parlor/core/bridge";
import { createSolver } from "@parlor/solver";
import { hiddenHands } from "../inference/hidden-hands.ts";
import type { PlayerKnowledge } from "../knowledge.ts";
import { type PlaySettings, sourcesOf } from "./settings.ts";
import { totalOf } from "./totals.ts";

/** Whether a player could do better than a claim of declarer's total, on any likely deal. */
export function shouldContest(
  knowledge: PlayerKnowledge,
  seat: Seat,
  claimed: number,
  settings: PlaySettings,
  dice: Dice,
): boolean {
  const { contract, tricks, trick } = knowledge;
  const solver = createSolver();
  const deals = settings.effort.undisputedDeals;
  const hidden = hiddenHands(sourcesOf(knowledge, settings), seat, deals, dice);
  const isDeclaring = sideOf(seat) === sideOf(contract.declarer);
  return Array.from({ length: deals }, hidden.draw).some((hands) => {
    const total = totalOf(solver, { contract, hands, tricks, trick });
    return isDeclaring ? total > claimed : total < claimed;
  });
}
