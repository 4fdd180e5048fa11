import { type BySuit, dummyOf, isAuctionOver, type Seat, type Suit } from "@parlor/core/bridge";
import { callersIn } from "../bidding/auction/facts.ts";
import { countOf, type Holding, holdingOf, holdingWith } from "../bidding/hand/holding.ts";
import { outside, type Range } from "../bidding/hand/picture.ts";
import { inferenceOf } from "../bidding/inference.ts";
import type { RuleTurn } from "../bidding/turn.ts";
import type { SpotStyle, TakenTurn } from "../carding/turn.ts";
import type { PlayerKnowledge } from "../knowledge.ts";
import { limitsOf } from "../layouts/layouts.ts";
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

/** How likely a defender is to have each style. False signals in one suit then cast doubt on the others. */
const STYLES: Readonly<
  Record<"partner" | "opponent" | "unread", Partial<Record<SpotStyle, number>>>
> = {
  partner: { signals: 0.85, lowest: 0.1, any: 0.05 },
  opponent: { signals: 0.65, lowest: 0.1, any: 0.25 },
  unread: { any: 1 },
};
const ALL_STYLES: readonly SpotStyle[] = ["signals", "lowest", "any"];

const fitOf = (range: Range, count: number, each: number): number =>
  Math.exp(-Math.min(MOST_OUT, each * outside(range, count)));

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

/** Whether the card chosen depended on the defender's style: any card but a lead, or a lead that signals. */
const isMatterOfStyle = (turn: TakenTurn): boolean =>
  turn.carding !== null && (turn.trick.cards.length > 0 || turn.ruffs.length > 0);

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
  const seen = (turn: TakenTurn, style: SpotStyle): CardSeen => ({
    evidence: new CardEvidence({ ...turn, style }, scene, readsSignals),
    playedSince: holdingOf(own.slice(own.indexOf(turn)).map(({ card }) => card)).cards,
  });
  const plain = own.filter((turn) => !isMatterOfStyle(turn)).map((turn) => seen(turn, "signals"));
  const isPartner = knowledge.hidden.includes(contract.declarer);
  const shares = STYLES[readsSignals ? (isPartner ? "partner" : "opponent") : "unread"];
  const styles = ALL_STYLES.flatMap((style) => {
    const share = shares[style];
    return share
      ? { share, cards: own.filter(isMatterOfStyle).map((turn) => seen(turn, style)) }
      : [];
  });
  const inAnyStyle = (chance: (cards: readonly CardSeen[]) => number): number =>
    chance(plain) * styles.reduce((sum, { share, cards }) => sum + share * chance(cards), 0);

  return {
    likelihood: (left) =>
      fitToCalls(plus(left, played.cards)) * inAnyStyle((cards) => chanceOf(cards, left)),
    guessInSuit(suit, left) {
      if (left !== 0 && knowledge.voids[seat].has(suit)) return 0;
      return (
        fitOf(lengths[suit], countOf(left) + played.lengths[suit], A_CARD_OUT) *
        inAnyStyle((cards) => chanceInSuit(cards, suit, left))
      );
    },
    guessAtPoints: (left) => fitOf(hcp, left + played.hcp, A_POINT_OUT),
  };
}
