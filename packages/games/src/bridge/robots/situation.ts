import { err, ok, type Result } from "@parlor/core";
import {
  type Auction,
  type BoardView,
  bySeat,
  type Call,
  cardsPlayed,
  contractOf,
  isAuctionOver,
  nextToCall,
  type PartialDeal,
  type Vulnerability,
} from "@parlor/core/bridge";
import {
  chooserOf,
  HAND_SIZE,
  type OpenPlay,
  openPlay,
  seatsSeenBy,
} from "@parlor/core/bridge/internal";
import { SEAT_NAMES } from "@parlor/parsers/bridge/internal";

/** A board part of the way through. Unlike a game's state, it may have hands that are not known. */
export interface Situation {
  readonly number: number;
  readonly vulnerable: Vulnerability;
  /** As dealt. */
  readonly deal: PartialDeal;
  /** It may be empty or unfinished where a record states the contract. */
  readonly auction: Auction;
  readonly play: OpenPlay | null;
}

/** Why robots cannot go on with a board. The reason is a clause. */
export interface Obstacle {
  readonly kind: "finished" | "illegal" | "incomplete" | "ending" | "unknownHand";
  readonly reason: string;
}

export function afterCall(situation: Situation, call: Call): Situation {
  const auction = { ...situation.auction, calls: [...situation.auction.calls, call] };
  const contract = contractOf(auction);
  return {
    ...situation,
    auction,
    play: contract && contract !== "Pass" ? openPlay(contract) : null,
  };
}

export const isFinished = ({ auction, play }: Situation): boolean =>
  play ? play.tricks.length === HAND_SIZE : isAuctionOver(auction);

/** Why there is no call to make, or no card either, as a clause. */
export function whatIsOver(situation: Situation): string {
  if (!situation.play) return "the board was passed out";
  return isFinished(situation)
    ? "all thirteen tricks have been played"
    : "there is a contract already";
}

/** What the player who acts next can see, and nothing else. */
export function nextView(situation: Situation): Result<BoardView, Obstacle> {
  const { number, vulnerable, deal, auction, play } = situation;
  if (isFinished(situation)) return err({ kind: "finished", reason: whatIsOver(situation) });
  const seat = play ? chooserOf(play) : nextToCall(auction);
  const gone = play ? cardsPlayed(play) : [];
  const seen = seatsSeenBy(seat, play);
  const missing = seen.find((one) => deal[one] === null);
  if (missing) {
    const hand = missing === seat ? "that hand" : `dummy's hand, ${SEAT_NAMES[missing]}'s,`;
    const reason = `${SEAT_NAMES[seat]} is next to ${play ? "play" : "call"}, and ${hand} is not known`;
    return err({ kind: "unknownHand", reason });
  }
  const hands = bySeat((one) =>
    seen.includes(one) ? (deal[one] ?? []).filter((card) => !gone.includes(card)) : null,
  );
  return ok({ seat, number, vulnerable, auction, hands, play, claim: null });
}
