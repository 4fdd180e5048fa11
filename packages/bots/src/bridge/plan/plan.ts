import { type BySuit, type Card, declarerTricks, suitOf, tricksNeeded } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import type { PlayerKnowledge } from "../knowledge.ts";
import { countLosers, type Losers, longTrumpHand } from "./count/losers.ts";
import { countWinners, sureTricks, type Winners } from "./count/winners.ts";
import { type Danger, findDangers } from "./dangers.ts";
import { ownerOfTrick, suitWeLead, type Turn, turnOf } from "./outcomes.ts";
import { isMaster, opposite, sumOf } from "./position.ts";
import { chooseSources } from "./sources/choose-sources.ts";
import type { Source } from "./sources/source.ts";
import { type TheirTrumps, theirTrumps } from "./trumps.ts";

/** What declarer can work out from the cards in sight. Tricks to come include the one in progress. */
export interface Plan {
  readonly turn: Turn;
  readonly tricksLeft: number;
  /** The tricks still to be won. It is 0 or less once the contract is made. */
  readonly needed: number;
  /** How the contract stands, if that is settled already or by the trick in progress. */
  readonly fate: "made" | "lost" | "madeNow" | "lostNow" | null;
  readonly count: Winners | Losers;
  /** How far the count falls short of the contract. */
  readonly missing: number;
  /** All the tricks left, if they can be cashed however the cards lie. */
  readonly rest: BySuit<number> | null;
  /** Enough for the contract can be. */
  readonly isSure: boolean;
  /** It is, and we have a suit unstopped, so that nothing should be risked for more. */
  readonly mustCash: boolean;
  /** The best one or two. */
  readonly sources: readonly Source[];
  readonly trumps: TheirTrumps | null;
  readonly dangers: readonly Danger[];
}

/** With so few tricks left, a danger is plain to see. */
const SHORT_ENDING = 3;

function fateOf(turn: Turn, needed: number, tricksLeft: number): Plan["fate"] {
  if (needed <= 0) return "made";
  if (needed > tricksLeft) return "lost";
  const owner = ownerOfTrick(turn);
  if (owner === "ours" && needed === 1) return "madeNow";
  return owner === "theirs" && needed === tricksLeft ? "lostNow" : null;
}

/** Whether the recommended card goes with cashing winners. In the middle of a trick, the count has seen to that. */
const isCashing = ({ led, card, place, position }: Turn): boolean =>
  led !== null ||
  [card, ...position.ours[opposite(place)][suitOf(card)]].some((one) => isMaster(position, one));

/** The plan for declarer's turn, which agrees with playing `card`. */
export function planOf(knowledge: PlayerKnowledge, card: Card): Plan {
  const turn = turnOf(knowledge, card);
  const tricksLeft = HAND_SIZE - knowledge.tricks.length;
  const needed = tricksNeeded(knowledge.contract) - declarerTricks(knowledge);
  const fate = fateOf(turn, needed, tricksLeft);
  const place = longTrumpHand(turn);
  const count = place ? countLosers(turn, place) : countWinners(turn);
  const toPlayFor = tricksLeft - Number(count.outcome.leader === null);
  const tricks = place ? toPlayFor - sumOf(count.bySuit) : sumOf(count.bySuit);
  const missing = needed - tricks;

  const rest = place || tricks === tricksLeft ? sureTricks(turn, tricksLeft) : null;
  const isSure =
    !fate && (place !== null || missing <= 0) && (rest ?? sureTricks(turn, needed)) !== null;
  const goal = {
    wanted: fate ? 0 : Math.max(0, missing),
    spare: Math.max(0, toPlayFor - Math.max(fate ? 0 : needed, tricks + 1)),
  };
  const sources = rest ? [] : chooseSources(turn, count, goal, toPlayFor - tricks);
  const hasDangers = !fate && tricksLeft > SHORT_ENDING;
  const dangers = hasDangers
    ? findDangers(turn, count.outcome, sources, place && count.bySuit)
    : [];

  const isUnstopped = dangers.some(
    (danger) =>
      danger.kind === "leadThrough" || (danger.kind === "theirSuit" && danger.stoppers === 0),
  );
  const isTryingForMore = sources.some(({ suit }) => suit === suitWeLead(turn));
  const mustCash = !place && isSure && isUnstopped && isCashing(turn) && !isTryingForMore;
  const trumps = theirTrumps(turn, sources, place !== null, missing);
  return {
    turn,
    tricksLeft,
    needed,
    fate,
    count,
    missing,
    rest,
    isSure,
    mustCash,
    sources,
    trumps,
    dangers,
  };
}
