import { type Dice, err, ok, type Result } from "@parlor/core";
import { bySeat, type Deal, type Hand, PACK, type Seat, sideOf } from "@parlor/core/bridge";
import { holdingOf } from "../bidding/hand/holding.ts";
import type { RuleTurn } from "../bidding/turn.ts";
import { handFrom } from "../carding/cards.ts";
import { dealerFinder, obstacleAmong } from "./obstacle.ts";
import {
  type HeardCall,
  type Requirement,
  requirementsFor,
  type Strictness,
  strictestFor,
} from "./requirements.ts";

// A robot must always have layouts, and so takes calls as evidence. A person who asks for layouts
// will check them, so here each call is a hard limit, and any that has to be eased is reported.

/** What one player knows of a deal. */
export interface Knowledge {
  /** The turn that follows the calls so far. */
  readonly turn: RuleTurn;
  readonly seat: Seat;
  readonly hand: Hand;
  readonly condition: Pick<Requirement, "limits" | "isMet"> | null;
  /** The opponents were bound to pass. */
  readonly hasSilentOpponents: boolean;
  /** The auction really happened with this hand, so where no layout fits, a call was untrue. */
  readonly wasPlayed: boolean;
}

/** How a hidden hand's call is taken. */
export interface CallFit {
  /** In the auction, from 0. */
  readonly place: number;
  readonly strictness: Strictness;
  /** It had to be taken less strictly than such a call usually is. */
  readonly isEased: boolean;
}

/** Why no layout fits. */
export interface Misfit {
  /** Of the call at fault, if one is. */
  readonly place: number | null;
  /** The auction alone could be fitted. */
  readonly isFromCondition: boolean;
}

/** A hand that leaves the others free to hold almost anything. */
const WEAKEST = holdingOf(PACK.filter((card) => /[234]|C5/.test(card)));
/** Far more than the rarest layouts that pass their trial should ever need. */
const MOST_TRIES_A_LAYOUT = 3_000_000;

const EASIER: Partial<Record<Strictness, Strictness>> = {
  onePoint: "threePoints",
  threePoints: "shape",
  shape: "ignored",
};

function callsHeard({ turn: now, seat, hasSilentOpponents }: Knowledge): HeardCall[] {
  return now.earlier.flatMap((turn, place) => {
    const call = now.facts.auction.calls[place];
    const caller = turn.facts.seat;
    const isBound = hasSilentOpponents && call === "P" && sideOf(caller) !== sideOf(seat);
    if (!call || caller === seat || isBound) return [];
    return { place, call, turn, strictness: strictestFor(turn, call) };
  });
}

/** Whether no hand at all could keep a call's promise along with its player's earlier ones. */
function isAtOdds({ turn, place }: HeardCall, calls: readonly HeardCall[], seat: Seat): boolean {
  const own = calls.filter((one) => one.turn.facts.seat === turn.facts.seat && one.place <= place);
  const promises = requirementsFor(own).filter(({ kind }) => kind === "promise");
  return obstacleAmong(promises, dealerFinder(seat, WEAKEST)) !== null;
}

/** A point may be shaded once the bidding is open. Only a call that cannot be trusted gives more. */
function easedPromise(
  heard: HeardCall,
  calls: readonly HeardCall[],
  { seat, wasPlayed }: Knowledge,
): Strictness | null {
  const { turn, call, strictness } = heard;
  const easier = EASIER[strictness] ?? "onePoint";
  if (easier === "onePoint" && turn.facts.lastBid) return easier;
  return wasPlayed || turn.readingOf(call).isGuess || isAtOdds(heard, calls, seat) ? easier : null;
}

const easedFinerPoint = ({ kind, source }: Requirement): Strictness =>
  kind === "choice" && source?.call !== "P" ? "suited" : "promised";

const withCondition = ({ condition }: Knowledge, calls: readonly HeardCall[]): Requirement[] => [
  ...(condition ? [{ ...condition, kind: "condition", source: null } as const] : []),
  ...requirementsFor(calls),
];

/** Settles how strictly each call can be taken, easing as few as it can and the latest first. */
export function fitCalls(knowledge: Knowledge): Result<CallFit[], Misfit> {
  const dealerFor = dealerFinder(knowledge.seat, holdingOf(knowledge.hand));
  let calls = callsHeard(knowledge);

  /** Gives the requirement that could not be eased, if there is one. */
  function settle(
    requirements: () => Requirement[],
    ease: (obstacle: Requirement, source: HeardCall) => Strictness | null,
  ): Requirement | null {
    for (;;) {
      const obstacle = obstacleAmong(requirements(), dealerFor);
      const strictness = obstacle?.source && ease(obstacle, obstacle.source);
      if (!strictness) return obstacle;
      calls = calls.map((one) => (one === obstacle.source ? { ...one, strictness } : one));
    }
  }

  const inAuction = settle(
    () => requirementsFor(calls),
    (obstacle, source) =>
      obstacle.kind === "promise"
        ? easedPromise(source, calls, knowledge)
        : easedFinerPoint(obstacle),
  );
  if (inAuction) return err({ place: inAuction.source?.place ?? null, isFromCondition: false });

  // A condition may overrule the card's choice among bids, but never a promise or a pass.
  const inCondition =
    knowledge.condition &&
    settle(
      () => withCondition(knowledge, calls),
      (obstacle, { call }) =>
        obstacle.kind === "promise" || call === "P" ? null : easedFinerPoint(obstacle),
    );
  if (inCondition) return err({ place: inCondition.source?.place ?? null, isFromCondition: true });

  return ok(
    calls.map(({ place, call, turn, strictness }) => ({
      place,
      strictness,
      isEased: strictness !== strictestFor(turn, call),
    })),
  );
}

/** Deals layouts that fit, each as likely as any other. It gives `null` if they prove too rare. */
export function fittingDealer(
  knowledge: Knowledge,
  fits: readonly CallFit[],
): (dice: Dice) => Deal | null {
  const calls = callsHeard(knowledge).map((heard, at) => ({ ...heard, ...fits[at] }));
  const requirements = withCondition(knowledge, calls);
  const deal = dealerFinder(knowledge.seat, holdingOf(knowledge.hand))(requirements);
  return (dice) => {
    for (let tries = 0; deal && tries < MOST_TRIES_A_LAYOUT; tries++) {
      const layout = deal(dice);
      if (requirements.every(({ isMet }) => isMet(layout)))
        return bySeat((seat) => handFrom(layout[seat].cards));
    }
    return null;
  };
}
