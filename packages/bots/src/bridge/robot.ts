import { type Advice, type Bot, type Dice, pickUp } from "@parlor/core";
import {
  type BoardView,
  type BridgeBoard,
  type BySide,
  type Strength,
  sideOf,
} from "@parlor/core/bridge";
import { createSolver } from "@parlor/solver";
import { Bidder } from "./bidding/bidder.ts";
import type { System } from "./bidding/system.ts";
import { describePlan } from "./plan/describe-plan.ts";
import { knowledgeOf, type PlayerKnowledge } from "./play/knowledge.ts";
import { chooseCard, type PlaySettings } from "./play/player.ts";
import type { Scoring } from "./play/regret.ts";
import { sampleDeals } from "./play/samples.ts";
import { bestFor, totalsAfter } from "./play/totals.ts";
import { SAYC } from "./systems/system-of.ts";

/** How many deals each strength tries a card on. */
const SAMPLES: Readonly<Record<Strength, number>> = { novice: 6, club: 48, expert: 160 };

/** How well a robot plays, what it plays for, and what its calls mean. */
export interface RobotOptions {
  /** `club` unless given. */
  readonly strength?: Strength;
  /** `imps` unless given. */
  readonly scoring?: Scoring;
  /** One for all four players, or one for each side. SAYC unless given. */
  readonly system?: System | BySide<System>;
}

/** A player for any seat of a board. It never claims. */
export function createRobot({
  strength = "club",
  scoring = "imps",
  system = SAYC,
}: RobotOptions = {}): Bot<BridgeBoard> {
  const bidder = new Bidder(system, { strength, scoring });
  const style: PlaySettings = { bidder, scoring, samples: SAMPLES[strength] };
  return {
    advise({ view, chance }) {
      if (!view.play) return adviseCall(view, style.bidder);
      const knowledge = knowledgeOf(view, view.play);
      if (view.claim) return answerClaim(view, view.claim.tricks, knowledge, style, pickUp(chance));
      const { card, why } = chooseCard(knowledge, style, pickUp(chance));
      return {
        move: { kind: "card", card },
        why: `${describePlan(knowledge, card)} ${why}`.trim(),
      };
    },
  };
}

function adviseCall(
  { hands, seat, auction, vulnerable }: BoardView,
  bidder: Bidder,
): Advice<BridgeBoard> {
  const { call, why } = bidder.choose(hands[seat] ?? [], auction, vulnerable);
  return { move: { kind: "call", call }, why };
}

function answerClaim(
  view: BoardView,
  claimed: number,
  knowledge: PlayerKnowledge,
  style: PlaySettings,
  dice: Dice,
): Advice<BridgeBoard> {
  const { contract, tricks, trick } = knowledge;
  const solver = createSolver();
  const isDeclaring = sideOf(view.seat) === sideOf(contract.declarer);
  const canDoBetter = sampleDeals(knowledge, style.bidder, dice, style.samples).some((hands) => {
    const play = { contract, hands, tricks, trick };
    const total = bestFor(play, totalsAfter(solver, play).values());
    return isDeclaring ? total > claimed : total < claimed;
  });
  return canDoBetter
    ? { move: { kind: "contest" }, why: "The cards could lie so that we do better." }
    : { move: { kind: "agree" }, why: "However the cards seem to lie, we can do no better." };
}
