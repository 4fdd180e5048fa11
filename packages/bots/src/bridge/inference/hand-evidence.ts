import {
  type BySuit,
  dummyOf,
  isAuctionOver,
  type Seat,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { callersIn } from "../bidding/auction/facts.ts";
import { countOf, type Holding, holdingOf, holdingWith } from "../bidding/hand/holding.ts";
import type { Range } from "../bidding/hand/picture.ts";
import { inferenceOf } from "../bidding/inference.ts";
import type { RuleTurn } from "../bidding/turn.ts";
import { signalAt } from "../carding/signals.ts";
import type { TakenTurn } from "../carding/turn.ts";
import { limitsOf } from "../layouts/layouts.ts";
import type { PlayerKnowledge } from "../play/knowledge.ts";
import { CardEvidence } from "./card-evidence.ts";
import { fitToContract } from "./set-contract.ts";

/** All that a hidden player's calls and cards say of the cards left in that hand. */
export interface HandEvidence {
  /** How well these cards fit. Only its ratio to another hand's means anything. */
  likelihood(left: BySuit<number>): number;
  /** Rough parts of that, for one suit and for the points left, to draw hands by. */
  guessInSuit(suit: Suit, left: number): number;
  guessAtPoints(left: number): number;
}

/** For each card or point by which a hand misses what its calls showed, as natural logarithms. */
const A_CARD_OUT = 2.2;
const A_POINT_OUT = 1.2;
const MOST_OUT = 7;
/** The chance that a defender gives no signals at all, so that low card after low card says little. */
const NEVER_SIGNALS = 0.12;

const fitOf = ({ min, max }: Range, count: number, each: number): number =>
  Math.exp(-Math.min(MOST_OUT, each * Math.max(0, min - count, count - max)));

export interface Sources {
  readonly knowledge: PlayerKnowledge;
  /** The end of the auction. */
  readonly auction: RuleTurn;
  readonly turns: readonly TakenTurn[];
  readonly readsSignals: boolean;
}

/** A card, and all that its player has played from then on. */
interface CardSeen {
  readonly evidence: CardEvidence;
  readonly playedSince: BySuit<number>;
}

const plus = (left: BySuit<number>, more: BySuit<number>): Holding =>
  holdingWith({ S: left.S | more.S, H: left.H | more.H, D: left.D | more.D, C: left.C | more.C });

const chanceOf = (cards: readonly CardSeen[], left: BySuit<number>): number =>
  cards.reduce((all, one) => all * one.evidence.chanceFrom(plus(left, one.playedSince)), 1);

const chanceInSuit = (cards: readonly CardSeen[], suit: Suit, left: number): number =>
  cards.reduce(
    (all, { evidence, playedSince }) =>
      evidence.suit === suit ? all * evidence.chanceInSuit(left | playedSince[suit]) : all,
    1,
  );

const either = (ifSignalling: number, ifNot: number): number =>
  (1 - NEVER_SIGNALS) * ifSignalling + NEVER_SIGNALS * ifNot;

export function evidenceOf(seat: Seat, sources: Sources): HandEvidence {
  const { knowledge, auction, turns, readsSignals } = sources;
  const scene = { contract: knowledge.contract, callers: callersIn(auction.facts) };
  const { lengths, hcp } = limitsOf(scene.callers[seat]);
  const calls = inferenceOf(seat, auction);
  const played = holdingOf(knowledge.played[seat]);

  const { contract, hands } = knowledge;
  const dummy = holdingOf([
    ...(hands[dummyOf(contract)] ?? []),
    ...knowledge.played[dummyOf(contract)],
  ]);
  const isSetDeclarer = seat === contract.declarer && !isAuctionOver(knowledge.auction);
  const fitToCalls = (dealt: Holding): number =>
    Math.exp(-calls.doubt(dealt)) * (isSetDeclarer ? fitToContract(contract, dealt, dummy) : 1);

  const own = turns.filter((turn) => turn.seat === seat);
  const seen = (turn: TakenTurn, isSignalling: boolean): CardSeen => ({
    evidence: new CardEvidence({ ...turn, isSignalling }, scene, readsSignals),
    playedSince: holdingOf(own.slice(own.indexOf(turn)).map(({ card }) => card)).cards,
  });
  const chances = own.filter((turn) => readsSignals && signalAt(turn, suitOf(turn.card)));
  const plain = own.filter((turn) => !chances.includes(turn)).map((turn) => seen(turn, true));
  const asSignals = chances.map((turn) => seen(turn, true));
  const asNone = chances.map((turn) => seen(turn, false));

  return {
    likelihood: (left) =>
      fitToCalls(plus(left, played.cards)) *
      chanceOf(plain, left) *
      either(chanceOf(asSignals, left), chanceOf(asNone, left)),
    guessInSuit(suit, left) {
      if (left !== 0 && knowledge.voids[seat].has(suit)) return 0;
      return (
        fitOf(lengths[suit], countOf(left) + played.lengths[suit], A_CARD_OUT) *
        chanceInSuit(plain, suit, left) *
        either(chanceInSuit(asSignals, suit, left), chanceInSuit(asNone, suit, left))
      );
    },
    guessAtPoints: (left) => fitOf(hcp, left + played.hcp, A_POINT_OUT),
  };
}
