import { err, ok, type Result } from "../engine/index.ts";
import type { Card, Suit } from "./card.ts";
import type { Contract } from "./contract.ts";
import type { Deal } from "./deal.ts";
import { cardsIn, type Hand } from "./hand.ts";
import { leftOf, partnerOf, type Seat, type Side, sideOf } from "./seat.ts";
import { nextToPlay, suitLed, type Trick, type WonTrick, winnerOf } from "./trick.ts";

/** The play of the cards. Unlike a deal, it cannot exist without the contract that fixes trumps. */
export interface Play {
  readonly contract: Contract;
  /** The cards not yet played. */
  readonly hands: Deal;
  readonly tricks: readonly WonTrick[];
  readonly trick: Trick;
}

/** As much of a play as the whole table sees. */
export type OpenPlay = Omit<Play, "hands">;

/** A card after which its side takes fewer tricks, with all four hands showing. */
export interface Mistake {
  /** The card's place in the play, from 0. */
  readonly index: number;
  /** From 1. */
  readonly trick: number;
  readonly card: Card;
  /** The hand that it came from. */
  readonly seat: Seat;
  /** Who chose it, which for dummy's cards is declarer. */
  readonly player: Seat;
  readonly cost: number;
  /** Every card that would have cost nothing. */
  readonly better: readonly Card[];
}

/** Why a card cannot be played. `mustFollow` names the suit led (Law 44). */
export type CardRefusal =
  | { readonly kind: "playOver" }
  | { readonly kind: "notHeld"; readonly card: Card; readonly seat: Seat }
  | { readonly kind: "mustFollow"; readonly suit: Suit };

/** Declarer's partner. */
export const dummyOf = ({ declarer }: Contract): Seat => partnerOf(declarer);

export const openingLeaderOf = ({ declarer }: Contract): Seat => leftOf(declarer);

/** Only in an ending, or out of turn, is the first `leader` not on declarer's left. */
export const openPlay = (
  contract: Contract,
  leader: Seat = openingLeaderOf(contract),
): OpenPlay => ({
  contract,
  tricks: [],
  trick: { leader, cards: [] },
});

/** The position before the opening lead, which is made from declarer's left (Law 41). */
export const startPlay = (deal: Deal, contract: Contract): Play => ({
  ...openPlay(contract),
  hands: deal,
});

/** Counts the trick in progress. */
export const tricksLeft = ({ hands, trick }: Play): number => hands[nextToPlay(trick)].length;

/** Whether no trick is left to play. It knows nothing of claims. */
export const isPlayOver = (play: Play): boolean => tricksLeft(play) === 0;

export const tricksWon = ({ tricks }: Pick<Play, "tricks">, side: Side): number =>
  tricks.filter(({ winner }) => sideOf(winner) === side).length;

/** The tricks that declarer and dummy have won so far. */
export const declarerTricks = (play: Pick<Play, "contract" | "tricks">): number =>
  tricksWon(play, sideOf(play.contract.declarer));

export const isDeclarersTurn = ({ contract, trick }: Pick<Play, "contract" | "trick">): boolean =>
  sideOf(nextToPlay(trick)) === sideOf(contract.declarer);

/** Declarer's total for the board, if the side whose turn it is takes so many of the tricks left. */
export const declarerTotal = (play: Play, tricks: number): number =>
  declarerTricks(play) + (isDeclarersTurn(play) ? tricks : tricksLeft(play) - tricks);

/** In time order. */
export const cardsPlayed = ({ tricks, trick }: Pick<Play, "tricks" | "trick">): Card[] =>
  [...tricks, trick].flatMap(({ cards }) => cards);

/** The hands that a player may see: their own, and dummy's once the lead is made (Law 41). */
export function seatsSeenBy(viewer: Seat, play: OpenPlay | null): Seat[] {
  const isDummyDown = play !== null && (play.tricks.length > 0 || play.trick.cards.length > 0);
  return isDummyDown ? [viewer, dummyOf(play.contract)] : [viewer];
}

/** Who chooses the next card: the player whose turn it is, or declarer for dummy. */
export function chooserOf({ contract, trick }: Pick<Play, "contract" | "trick">): Seat {
  const seat = nextToPlay(trick);
  return seat === dummyOf(contract) ? contract.declarer : seat;
}

/** The cards of a hand that may go to this trick. */
export function playableFrom(hand: Hand, trick: Trick): Hand {
  const led = suitLed(trick);
  const following = led ? cardsIn(hand, led) : [];
  return following.length > 0 ? following : hand;
}

/** What the hand that is next may play: the suit led if it has any, or else any card. */
export const legalCards = ({ hands, trick }: Play): Hand =>
  playableFrom(hands[nextToPlay(trick)], trick);

/** Puts a card on the table, without asking whether it may be played. */
export function afterCard({ contract, tricks, trick: before }: OpenPlay, card: Card): OpenPlay {
  const trick = { leader: before.leader, cards: [...before.cards, card] };
  if (trick.cards.length < 4) return { contract, tricks, trick };
  const winner = winnerOf(trick, contract.strain);
  return {
    contract,
    tricks: [...tricks, { ...trick, winner }],
    trick: { leader: winner, cards: [] },
  };
}

/** Plays from the hand that is next. A fourth card ends the trick, and its winner is on lead. */
export function playCard(play: Play, card: Card): Result<Play, CardRefusal> {
  const seat = nextToPlay(play.trick);
  const led = suitLed(play.trick);
  if (isPlayOver(play)) return err({ kind: "playOver" });
  if (!play.hands[seat].includes(card)) return err({ kind: "notHeld", card, seat });
  if (led && !legalCards(play).includes(card)) return err({ kind: "mustFollow", suit: led });

  const hands = { ...play.hands, [seat]: play.hands[seat].filter((held) => held !== card) };
  return ok({ ...afterCard(play, card), hands });
}
