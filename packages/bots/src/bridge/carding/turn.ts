import {
  type BySide,
  type Card,
  type Carding,
  cardsIn,
  cardsPlayed,
  dummyOf,
  type Hand,
  nextToPlay,
  partnerOf,
  type Seat,
  type Suit,
  seatAfter,
  sideOf,
  suitOf,
  type Trick,
  winnerOf,
} from "@parlor/core/bridge";
import { afterCard, beats, type OpenPlay, openPlay, suitLed } from "@parlor/core/bridge/internal";
import type { PlayerKnowledge } from "../knowledge.ts";
import { wholeSuit } from "./cards.ts";

/** How a defender chooses among small cards. A robot signals, but a person may always play the lowest, or any. */
export type SpotStyle = "signals" | "lowest" | "any";

/** One turn to play a card, without the hand that plays. An opponent who watches knows all of it. */
export interface CardTurn extends OpenPlay {
  readonly seat: Seat;
  /** What the player could see besides: dummy or, when dummy plays, declarer's hand. */
  readonly otherHand: Hand;
  readonly gone: ReadonlySet<Card>;
  /** `null` for declarer and dummy, who have nobody to inform. */
  readonly carding: Carding | null;
  readonly style: SpotStyle;
  /** The suits in which a lead gives partner a ruff. */
  readonly ruffs: readonly Suit[];
}

export interface TakenTurn extends CardTurn {
  readonly card: Card;
}

/** The card that a seat played to a trick, if it has played. */
export const cardBy = ({ leader, cards }: Trick, seat: Seat): Card | undefined =>
  cards.find((_, place) => seatAfter(leader, place) === seat);

/** What a seat has played in a suit, earliest first. */
export const playedIn = ({ tricks, trick }: OpenPlay, seat: Seat, suit: Suit): Card[] =>
  [...tricks, trick].flatMap((one) => {
    const card = cardBy(one, seat);
    return card && suitOf(card) === suit ? card : [];
  });

export const firstLeaderOf = ({ tricks }: OpenPlay, suit: Suit): Seat | undefined =>
  tricks.find((trick) => suitLed(trick) === suit)?.leader;

/** The cards of a suit that a player who has `held` cannot see. */
export const missingIn = (turn: CardTurn, suit: Suit, held: readonly Card[]): Card[] =>
  wholeSuit(suit).filter(
    (card) => !turn.gone.has(card) && !held.includes(card) && !turn.otherHand.includes(card),
  );

/** The same, and for a defender dummy's too: all that may yet be played against the player's. */
export const rivalsIn = (turn: CardTurn, suit: Suit, held: readonly Card[]): Card[] => [
  ...missingIn(turn, suit, held),
  ...(turn.carding ? cardsIn(turn.otherHand, suit) : []),
];

/** How the trick stands, for a player who is not on lead. */
export function contestIn({ trick, contract: { strain }, seat }: OpenPlay & { seat: Seat }): {
  readonly best: Card;
  readonly isPartners: boolean;
  canBeat(card: Card): boolean;
} {
  const best = trick.cards.reduce((winning, card) =>
    beats(card, winning, strain) ? card : winning,
  );
  return {
    best,
    isPartners: sideOf(winnerOf(trick, strain)) === sideOf(seat),
    canBeat: (card) => beats(card, best, strain),
  };
}

function turnIn(
  play: OpenPlay,
  otherHand: Hand,
  cardings: BySide<Carding>,
  ruffs: readonly Suit[],
): CardTurn {
  const { contract, tricks, trick } = play;
  const seat = nextToPlay(trick);
  const gone = new Set(cardsPlayed(play));
  return {
    contract,
    tricks,
    trick,
    seat,
    gone,
    ruffs,
    style: "signals",
    otherHand: gone.size === 0 ? [] : otherHand.filter((card) => !gone.has(card)),
    carding: sideOf(seat) === sideOf(contract.declarer) ? null : cardings[sideOf(seat)],
  };
}

export function presentTurn(
  knowledge: PlayerKnowledge,
  cardings: BySide<Carding>,
  ruffs: readonly Suit[],
): CardTurn {
  const { contract, hands, seat } = knowledge;
  const other = seat === dummyOf(contract) ? contract.declarer : dummyOf(contract);
  return turnIn(knowledge, hands[other] ?? [], cardings, ruffs);
}

/** A lead was meant to give a ruff if partner did ruff it, or is the one watching and can. */
function ruffsAt(knowledge: PlayerKnowledge, trick: Trick): Suit[] {
  const { contract, hands } = knowledge;
  const [led, partner] = [suitLed(trick), partnerOf(trick.leader)];
  if (!led || led === contract.strain) return [];
  const card = cardBy(trick, partner);
  const suits = (card ? [card] : (hands[partner] ?? [])).map(suitOf);
  return !suits.includes(led) && suits.some((suit) => suit === contract.strain) ? [led] : [];
}

/** The turns that the hidden hands have had, earliest first. */
export function hiddenTurns(knowledge: PlayerKnowledge, cardings: BySide<Carding>): TakenTurn[] {
  const { contract, hands, played, hidden, tricks, trick } = knowledge;
  const dummy = [...(hands[dummyOf(contract)] ?? []), ...played[dummyOf(contract)]];
  const turns: TakenTurn[] = [];
  let play = openPlay(contract, (tricks[0] ?? trick).leader);
  for (const one of [...tricks, trick]) {
    for (const card of one.cards) {
      if (hidden.includes(nextToPlay(play.trick)))
        turns.push({ ...turnIn(play, dummy, cardings, ruffsAt(knowledge, one)), card });
      play = afterCard(play, card);
    }
  }
  return turns;
}
