import {
  type Card,
  type Carding,
  cardsIn,
  dummyOf,
  partnerOf,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
} from "@parlor/core/bridge";
import { heightOf, suitLed } from "@parlor/core/bridge/internal";
import { ACE, type Holding, KING, QUEEN } from "../bidding/hand/holding.ts";
import { HEIGHT, wholeSuit } from "./cards.ts";
import {
  type CardTurn,
  cardBy,
  contestIn,
  firstLeaderOf,
  playedIn,
  type TakenTurn,
} from "./turn.ts";

/** After so many tricks, partner has little left to learn from a lead or a signal. */
export const ENDING = 10;

/** A question that a defender's spot card answers. Unless it is upside down, a high card says yes. */
export type Signal = { readonly suit: Suit; readonly isUpsideDown: boolean } & (
  | { /** Do you like the suit that I led? */ readonly kind: "attitude"; readonly lead: Card }
  | { /** Have you an even number? */ readonly kind: "count" }
  | { /** Do you like the suit that you are discarding? */ readonly kind: "discard" }
  | {
      /** Would you rather have the higher of these led? A Lavinthal discard also denies its own suit. */
      readonly kind: "suitPreference" | "lavinthal";
      readonly higher: Suit;
      readonly lower: Suit;
    }
);

function choiceOf(
  kind: "suitPreference" | "lavinthal",
  { contract, trick }: CardTurn,
  suit: Suit,
  isUpsideDown: boolean,
): Signal | null {
  const ruledOut = [suit, suitLed(trick), contract.strain];
  const [higher, lower] = SUITS.filter((other) => !ruledOut.includes(other));
  return higher && lower ? { kind, suit, isUpsideDown, higher, lower } : null;
}

const suitPreference = (turn: CardTurn, suit: Suit, carding: Carding): Signal | null =>
  choiceOf("suitPreference", turn, suit, carding.suitPreference === "upside-down");

/** Whether dummy could ruff the next round, so that attitude would be idle. */
function isDummyShort({ otherHand, contract, trick }: CardTurn, suit: Suit): boolean {
  const stillToPlay = cardBy(trick, dummyOf(contract)) ? 0 : 1;
  const hasTrumps = otherHand.some((card) => suitOf(card) === contract.strain);
  return hasTrumps && cardsIn(otherHand, suit).length <= stillToPlay;
}

function onPartnersLead(turn: CardTurn, lead: Card, carding: Carding): Signal | null {
  const suit = suitOf(lead);
  const { best, isPartners } = contestIn(turn);
  if (isPartners && heightOf(lead) >= HEIGHT.king && isDummyShort(turn, suit))
    return suitPreference(turn, suit, carding);
  if (isPartners || heightOf(best) >= HEIGHT.king || suitOf(best) !== suit)
    return { kind: "attitude", suit, lead, isUpsideDown: carding.attitude === "upside-down" };
  return count(suit, carding);
}

const count = (suit: Suit, carding: Carding): Signal => ({
  kind: "count",
  suit,
  isUpsideDown: carding.count === "upside-down",
});

function discard(turn: CardTurn, suit: Suit, { discards }: Carding): Signal | null {
  const hasDiscarded = turn.tricks.some((trick) => {
    const card = cardBy(trick, turn.seat);
    return card && suitOf(card) !== suitLed(trick) && suitOf(card) !== turn.contract.strain;
  });
  if (hasDiscarded) return null;
  if (discards === "lavinthal") return choiceOf("lavinthal", turn, suit, false);
  return { kind: "discard", suit, isUpsideDown: discards === "upside-down" };
}

/** What a spot card of this suit would be saying, if it were not trying to win the trick. */
export function signalAt(turn: CardTurn, suit: Suit): Signal | null {
  const { carding, contract, trick, seat } = turn;
  const [lead] = trick.cards;
  if (!carding || turn.style !== "signals") return null;
  if (suit === contract.strain || turn.tricks.length >= ENDING) return null;
  // A suit's first lead is the agreed card, since its leader can seldom know that partner is void.
  const isGivingRuff = turn.ruffs.includes(suit) && firstLeaderOf(turn, suit) !== undefined;
  if (!lead) return isGivingRuff ? suitPreference(turn, suit, carding) : null;
  if (suitOf(lead) !== suit) return discard(turn, suit, carding);
  if (playedIn(turn, seat, suit).length > 0) return null;
  return trick.leader === partnerOf(seat)
    ? onPartnersLead(turn, lead, carding)
    : count(suit, carding);
}

/** The signal that a card was, unless it was an honour or a try for the trick. */
export function signalGiven(turn: TakenTurn): Signal | null {
  const { card, trick } = turn;
  const signal = signalAt(turn, suitOf(card));
  if (!signal || heightOf(card) > mostToSignal(signal)) return null;
  if (trick.cards.length < 2) return signal;
  return contestIn(turn).canBeat(card) ? null : signal;
}

/** The highest card that can be a signal: a doubleton's ten, or under partner's ace or king its jack. */
export function mostToSignal(signal: Signal): number {
  if (signal.kind === "attitude" && heightOf(signal.lead) >= HEIGHT.king) return HEIGHT.jack;
  return signal.kind === "attitude" || signal.kind === "count" ? HEIGHT.ten : HEIGHT.ten - 1;
}

/** The honours that partner hopes to find, having led this card. */
export function honoursWanted(lead: Card, { aceKingLead }: Carding): string {
  if (rankOf(lead) === "A") return "KQ";
  if (rankOf(lead) === "K") return aceKingLead === "king" ? "AQJ" : "AJ";
  if (rankOf(lead) === "Q") return "AKT";
  return rankOf(lead) === "T" ? "AKQJ" : "AKQ";
}

/** Whether a doubleton could ruff the third round, after partner's ace and king. */
export function isRuffInSight(turn: CardTurn, lead: Card): boolean {
  const { contract, carding, otherHand, gone } = turn;
  if (contract.strain === "NT" || firstLeaderOf(turn, contract.strain)) return false;
  if (rankOf(lead) !== "K") return rankOf(lead) === "A";
  const [ace, , queen] = wholeSuit(suitOf(lead));
  const isSeen = (card?: Card): boolean => !!card && (otherHand.includes(card) || gone.has(card));
  return !isSeen(ace) && (carding?.aceKingLead === "king" || isSeen(queen));
}

/** What a player's signal depends on, besides the cards in its suit. */
export interface RestOfHand {
  readonly trumps: number;
  /** Of a suit preference's two suits, the one that it wants led. */
  readonly favourite: Suit | null;
}

/** How well a lead of this suit would suit the hand. */
function welcome({ contract, gone }: CardTurn, { cards, lengths }: Holding, suit: Suit): number {
  const canRuff = contract.strain !== "NT" && lengths[contract.strain] > 0;
  if (lengths[suit] === 0) return canRuff ? 3 : 0;
  const master = wholeSuit(suit).findIndex((card) => !gone.has(card));
  if (cards[suit] & (ACE | (1 << master))) return 4;
  if (!(cards[suit] & KING)) return 0;
  return cards[suit] & QUEEN ? 2 : 1;
}

export function favouriteOf(signal: Signal | null, turn: CardTurn, hand: Holding): Suit | null {
  if (signal?.kind !== "suitPreference" && signal?.kind !== "lavinthal") return null;
  const difference = welcome(turn, hand, signal.higher) - welcome(turn, hand, signal.lower);
  if (difference === 0) return null;
  return difference > 0 ? signal.higher : signal.lower;
}

/** Whether a suit holds the king, or the highest card left. */
export function hasTopCard({ gone }: CardTurn, [top]: readonly Card[]): boolean {
  if (!top) return false;
  const master = wholeSuit(suitOf(top)).find((card) => !gone.has(card));
  return top === master || heightOf(top) >= HEIGHT.king;
}

/** The truthful answer from these cards of the signal's suit; `null` if the player has none to give. */
export function answerTo(
  signal: Signal,
  turn: CardTurn,
  cards: readonly Card[],
  rest: RestOfHand,
): boolean | null {
  if (signal.kind === "count") return cards.length % 2 === 0;
  if (signal.kind === "discard") return hasTopCard(turn, cards);
  if (signal.kind !== "attitude") return rest.favourite && rest.favourite === signal.higher;
  const wanted = turn.carding ? honoursWanted(signal.lead, turn.carding) : "";
  if (cards.some((card) => wanted.includes(rankOf(card)))) return true;
  if (turn.contract.strain === "NT") return cards.length >= 5;
  return cards.length === 2 && rest.trumps > 0 && isRuffInSight(turn, signal.lead);
}
