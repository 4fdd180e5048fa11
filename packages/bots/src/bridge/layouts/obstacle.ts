import { type Dice, pickUp, seeded } from "@parlor/core";
import { bySeat, leftOf, partnerOf, rightOf, type Seat } from "@parlor/core/bridge";
import { bySuit } from "@parlor/core/bridge/internal";
import type { Holding } from "../bidding/hand/holding.ts";
import { ANYTHING, type Range } from "../bidding/hand/picture.ts";
import { memo } from "../bidding/memo.ts";
import { type ExactLimits, exactDealer } from "./exact-dealer.ts";
import type { Layout } from "./layouts.ts";
import type { Requirement } from "./requirements.ts";

type Dealer = (dice: Dice) => Layout;

/** Gives a dealer that keeps within some requirements' limits, or `null` if none can. */
export type DealerFinder = (requirements: readonly Requirement[]) => Dealer | null;

interface Passes {
  readonly requirement: Requirement;
  tested: number;
  passed: number;
}

/** A trial ends once so many layouts fit. */
const PLENTY = 30;
/** With fewer than this in a whole trial dealing would be slow, and with fewer than two, hopeless. */
const ENOUGH = 20;
const FEWEST = 2;
const MOST_TRIES = 120_000;

/**
 * The least share of layouts that each kind must let through. Where the rules choose a call on
 * hardly any of the hands that suit it, those are freaks, and the caller more likely used judgement.
 */
const LEAST_SHARE = { choice: 0.02, need: 0.002, promise: 0.0002, condition: 0 } as const;
/** A share is judged once so many layouts should have passed. */
const EXPECTED_PASSES = 6;
/** A finer point that lets more than this through is not what makes dealing slow. */
const NARROW = 0.25;

const overlap = (ranges: readonly Range[]): Range => ({
  min: Math.max(ANYTHING.min, ...ranges.map(({ min }) => min)),
  max: Math.min(ANYTHING.max, ...ranges.map(({ max }) => max)),
});

function limitsOn(seat: Seat, requirements: readonly Requirement[]): ExactLimits {
  const all = requirements.flatMap(({ limits }) => limits[seat] ?? []);
  return {
    lengths: bySuit((suit) => overlap(all.map(({ lengths }) => lengths[suit]))),
    hcp: overlap(all.map(({ hcp }) => hcp)),
    cards: bySuit((suit) => all.reduce((held, { cards }) => held | cards[suit], 0)),
  };
}

export function dealerFinder(seat: Seat, own: Holding): DealerFinder {
  const [left, partner, right] = [leftOf(seat), partnerOf(seat), rightOf(seat)];
  // Counting the deals takes a while, and most changes to the requirements leave the limits alone.
  const dealerWithin = memo((limits: string) => exactDealer(own, JSON.parse(limits)));
  return (requirements) => {
    const limits = [left, partner, right].map((one) => limitsOn(one, requirements));
    const deal = dealerWithin(JSON.stringify(limits));
    if (!deal) return null;
    return (dice) => {
      const [first, second, third] = deal(dice);
      return bySeat((one) =>
        one === left ? first : one === partner ? second : one === right ? third : own,
      );
    };
  };
}

/** One that few layouts have reached is given the benefit of the doubt. */
const shareOf = ({ tested, passed }: Passes): number => (passed + 0.5) / (tested + 0.5);

const narrowest = (records: readonly Passes[]): Requirement | null =>
  records.toSorted((a, b) => shareOf(a) - shareOf(b))[0]?.requirement ?? null;

function isTooNarrow({ requirement, tested, passed }: Passes): boolean {
  const expected = tested * LEAST_SHARE[requirement.kind];
  return expected >= EXPECTED_PASSES && passed < expected;
}

function tryDealing(deal: Dealer, requirements: readonly Requirement[]): Requirement | null {
  // The seed is fixed, so that what is assumed depends on the question alone.
  const dice = pickUp(seeded("trial"));
  const records = requirements.map((requirement) => ({ requirement, tested: 0, passed: 0 }));
  // The user's own condition may well pick out freaks.
  const mayBeNarrow = requirements.some(({ kind }) => kind === "condition");
  let fitting = 0;
  for (let tries = 0; tries < MOST_TRIES && fitting < PLENTY; tries++) {
    const layout = deal(dice);
    const failed = records.find((record) => {
      record.tested++;
      if (!record.requirement.isMet(layout)) return true;
      record.passed++;
      return false;
    });
    if (!failed) fitting++;
    else if (isTooNarrow(failed) && !(mayBeNarrow && failed.passed > 0)) return failed.requirement;
  }
  if (fitting >= (mayBeNarrow ? FEWEST : ENOUGH)) return null;
  const finer = records.filter(
    (record) => ["need", "choice"].includes(record.requirement.kind) && shareOf(record) < NARROW,
  );
  return narrowest(finer) ?? (fitting >= FEWEST ? null : narrowest(records));
}

/** The requirement that most stands in the way of dealing layouts, or `null` if they can be dealt. */
export function obstacleAmong(
  requirements: readonly Requirement[],
  dealerFor: DealerFinder,
): Requirement | null {
  const deal = dealerFor(requirements);
  if (deal) return tryDealing(deal, requirements);
  return requirements.findLast((_, at) => dealerFor(requirements.slice(0, at))) ?? null;
}
