import { type Strain, SUITS, type Suit } from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import {
  ACE,
  countOf,
  type Holding,
  JACK,
  KING,
  QUEEN,
  sumOver,
  TEN,
  TOP_THREE,
} from "../holding.ts";
import { hasStopper } from "../valuation.ts";

// What two hands take double dummy, as a sum of things that a player would count. It is thousands of
// times quicker than solving. `npm run fit-tricks` fits the weights by least squares.

export type PartnershipHands = readonly [Holding, Holding];

interface TrickModel {
  readonly weights: readonly number[];
  /** The standard error, in tricks. */
  readonly spread: number;
}

const NOTRUMP_MODEL: TrickModel = {
  weights: [-2.75, 2.07, 1.23, 0.72, 0.38, 0.19, 0.16, -0.09, -0.2, -0.32, -0.16],
  spread: 1.19,
};

const TRUMP_MODEL: TrickModel = {
  weights: [
    -6.41, 1, 0.61, 0.39, 0.27, 0.11, 1.9, 1.4, 0.93, 0.58, 0.31, 1.1, 0.84, 0.44, 0.29, -0.71,
    -0.51, -0.23,
  ],
  spread: 0.96,
};

const HONOURS = [ACE, KING, QUEEN, JACK, TEN];
const TOP_FOUR = TOP_THREE | JACK;

const cardsIn = ([a, b]: PartnershipHands, suit: Suit): number => a.cards[suit] | b.cards[suit];
const fitIn = ([a, b]: PartnershipHands, suit: Suit): number => a.lengths[suit] + b.lengths[suit];
const longerIn = ([a, b]: PartnershipHands, suit: Suit): number =>
  Math.max(a.lengths[suit], b.lengths[suit]);
const holds = (pair: PartnershipHands, suit: Suit, rank: number): boolean =>
  (cardsIn(pair, suit) & rank) !== 0;

/** How many aces, kings and so on the pair holds outside trumps. */
const sideHonours = (pair: PartnershipHands, strain: Strain): number[] =>
  HONOURS.map((rank) => sumOver((suit) => Number(suit !== strain && holds(pair, suit, rank))));

function notrumpCounts(pair: PartnershipHands): number[] {
  const strength = Math.max(0, pair[0].hcp + pair[1].hcp - 16) / 10;
  const runningCards = sumOver((suit) => {
    const isRunning = countOf(cardsIn(pair, suit) & TOP_THREE) >= 2 && fitIn(pair, suit) >= 8;
    return isRunning ? longerIn(pair, suit) - 3 : 0;
  });
  const exposure = sumOver((suit) =>
    pair.some((hand) => hasStopper(hand, suit)) ? 0 : 1 + Math.max(0, 8 - fitIn(pair, suit)),
  );
  const crashingHonours = sumOver((suit) =>
    Math.max(0, countOf(cardsIn(pair, suit) & TOP_FOUR) - longerIn(pair, suit)),
  );
  const shortness = sumOver((suit) => Math.max(0, 6 - fitIn(pair, suit)));
  const counts = [
    runningCards * strength,
    exposure,
    exposure * strength,
    crashingHonours,
    shortness,
  ];
  return [1, ...sideHonours(pair, "NT"), ...counts];
}

/** The side suits in which the pair lacks the honour for that round, and cannot ruff it. */
function losersOnRound(pair: PartnershipHands, trumps: Suit, round: number): number {
  return sumOver((suit) => {
    if (suit === trumps || holds(pair, suit, HONOURS[round] ?? 0)) return 0;
    const canRuff = pair.some(({ lengths }) => lengths[suit] <= round && lengths[trumps] >= 2);
    return Number(!canRuff && longerIn(pair, suit) > round);
  });
}

function trumpCounts(pair: PartnershipHands, trumps: Suit): number[] {
  const fit = fitIn(pair, trumps);
  return [
    1,
    ...sideHonours(pair, trumps),
    ...HONOURS.map((rank) => Number(holds(pair, trumps, rank))),
    ...[Math.min(fit, 7), Number(fit >= 8), Number(fit >= 9), longerIn(pair, trumps)],
    ...[0, 1, 2].map((round) => losersOnRound(pair, trumps, round)),
  ];
}

/** One for each of the model's weights. */
export const countsOf = (pair: PartnershipHands, strain: Strain): number[] =>
  strain === "NT" ? notrumpCounts(pair) : trumpCounts(pair, strain);

const acesToLose = (pair: PartnershipHands, strain: Strain): number =>
  strain === "NT"
    ? SUITS.filter((suit) => !holds(pair, suit, ACE)).length
    : losersOnRound(pair, strain, 0) + Number(!holds(pair, strain, ACE));

/** The middles of the eighths of a bell curve. */
const LUCK = [-1.53, -0.89, -0.49, -0.16, 0.16, 0.49, 0.89, 1.53];

/** Eight numbers of tricks, each as likely as any other, from the unluckiest up. */
export function likelyTricks(pair: PartnershipHands, strain: Strain): number[] {
  const { weights, spread } = strain === "NT" ? NOTRUMP_MODEL : TRUMP_MODEL;
  const mean = countsOf(pair, strain).reduce(
    (sum, count, at) => sum + count * (weights[at] ?? 0),
    0,
  );
  const most = HAND_SIZE - acesToLose(pair, strain);
  return LUCK.map((luck) => Math.max(0, Math.min(most, Math.round(mean + luck * spread))));
}
