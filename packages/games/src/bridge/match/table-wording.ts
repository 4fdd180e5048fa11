import {
  type BoardView,
  type Contract,
  cardsIn,
  dummyOf,
  type Hand,
  highCardPoints,
  type MatchView,
  rankOf,
  type Seat,
  SUITS,
  type Suit,
  seatAfter,
  sideOf,
  type Trick,
} from "@parlor/core/bridge";
import { otherSide, seatsFrom, tricksWon } from "@parlor/core/bridge/internal";
import { SEAT_NAMES, SUIT_SYMBOLS } from "@parlor/parsers/bridge/internal";
import { counted } from "../../passage.ts";
import { describeMeaning, meaningsOf } from "../meanings.ts";
import { showCall, showCard, showContract, VULNERABILITY_NAMES } from "../wording.ts";

const showHolding = (hand: Hand, suit: Suit): string =>
  SUIT_SYMBOLS[suit] + (cardsIn(hand, suit).map(rankOf).join("") || "-");

/** `♠AQ3 ♥K8 ♦- ♣JT42`. */
export const showHand = (hand: Hand): string =>
  SUITS.map((suit) => showHolding(hand, suit)).join(" ");

export const showDeclared = (contract: Contract): string =>
  `${showContract(contract)} by ${SEAT_NAMES[contract.declarer]}`;

/** `West ♠3, North ♠K`. */
export const showTrick = ({ leader, cards }: Trick): string =>
  cards.map((card, at) => `${SEAT_NAMES[seatAfter(leader, at)]} ${showCard(card)}`).join(", ");

/** `Board 3 of 8`. A file's own number comes first where it differs. */
export function nameBoard({ board, round, conditions, isReplay }: MatchView): string {
  const place = conditions.boards === null ? `${round}` : `${round} of ${conditions.boards}`;
  const name = board && board.number !== round ? `${board.number} (${place})` : place;
  return `Board ${name}${isReplay ? ", replayed" : ""}`;
}

export const describeConditions = ({ auction, vulnerable }: BoardView): string =>
  `${SEAT_NAMES[auction.dealer]} deals. ${VULNERABILITY_NAMES[vulnerable]}.`;

/** The tricks so far, for the side of the first person. */
export function describeTricks({ board, conditions }: MatchView): string {
  const ours = sideOf(conditions.people[0]);
  const [won, lost] = [ours, otherSide(ours)].map((side) =>
    board?.play ? tricksWon(board.play, side) : 0,
  );
  return `We have ${counted(won ?? 0, "trick")}, they have ${lost}.`;
}

/** A line for each hand that can be seen. */
export function describeHands({ board, conditions }: MatchView): string[] {
  if (!board) return [];
  const roleOf = (seat: Seat, hand: Hand): string => {
    if (!board.play) return ` (${highCardPoints(hand)} HCP)`;
    if (seat === dummyOf(board.play.contract)) return " (dummy)";
    return seat === board.play.contract.declarer ? " (declarer)" : "";
  };
  return seatsFrom(conditions.people[0]).flatMap((seat) => {
    const hand = board.hands[seat];
    return hand ? `${SEAT_NAMES[seat]}${roleOf(seat, hand)}: ${showHand(hand)}` : [];
  });
}

/** A line for each call, with its meaning. */
export const describeAuction = (board: BoardView): string[] =>
  meaningsOf(board).map((meaning, at) => {
    const seat = SEAT_NAMES[seatAfter(board.auction.dealer, at)];
    return `${seat} ${showCall(meaning.call)}: ${describeMeaning(meaning)}`;
  });

/** `null` before the first trick is won. */
export function describeLastTrick({ play }: BoardView): string | null {
  const trick = play?.tricks.at(-1);
  return trick ? `Last trick: ${showTrick(trick)}. ${SEAT_NAMES[trick.winner]} won it.` : null;
}
