import {
  type Auction,
  type BoardView,
  type BySeat,
  bySeat,
  type Card,
  type Contract,
  type Hand,
  nextToPlay,
  PACK,
  type PartialDeal,
  SEATS,
  type Seat,
  type Suit,
  seatAfter,
  sideOf,
  suitOf,
  type Trick,
  type Vulnerability,
  type WonTrick,
} from "@parlor/core/bridge";

/** What the player who must choose a card can know. It comes from their view alone. */
export interface PlayerKnowledge {
  readonly auction: Auction;
  readonly vulnerable: Vulnerability;
  readonly contract: Contract;
  readonly tricks: readonly WonTrick[];
  readonly trick: Trick;
  readonly hands: PartialDeal;
  /** The hand that is to play: the player's own, or dummy. */
  readonly seat: Seat;
  readonly played: BySeat<Hand>;
  /** The suits that each has failed to follow. */
  readonly voids: BySeat<ReadonlySet<Suit>>;
  readonly hidden: readonly Seat[];
  readonly unseen: readonly Card[];
}

export function knowledgeOf(
  { auction, vulnerable, hands }: BoardView,
  play: NonNullable<BoardView["play"]>,
): PlayerKnowledge {
  const played = bySeat((): Card[] => []);
  const voids = bySeat(() => new Set<Suit>());
  for (const { leader, cards } of [...play.tricks, play.trick]) {
    for (const [place, card] of cards.entries()) {
      const led = suitOf(cards[0] ?? card);
      played[seatAfter(leader, place)].push(card);
      if (suitOf(card) !== led) voids[seatAfter(leader, place)].add(led);
    }
  }
  const seen = new Set(SEATS.flatMap((seat) => [...played[seat], ...(hands[seat] ?? [])]));
  return {
    ...play,
    auction,
    vulnerable,
    hands,
    seat: nextToPlay(play.trick),
    played,
    voids,
    hidden: SEATS.filter((seat) => hands[seat] === null),
    unseen: PACK.filter((card) => !seen.has(card)),
  };
}

export const isDefending = ({ seat, contract }: PlayerKnowledge): boolean =>
  sideOf(seat) !== sideOf(contract.declarer);
