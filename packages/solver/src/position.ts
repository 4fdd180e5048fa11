import type { Result } from "@parlor/core";
import {
  type Card,
  type Deal,
  type PartialDeal,
  SEATS,
  STRAINS,
  type Strain,
  seatAfter,
  type Trick,
} from "@parlor/core/bridge";
import { SEAT_NAMES } from "@parlor/core/bridge/internal";
import { codeOf, type Holdings, holdingOf, NO_CARD, wholeSuit } from "./holdings.ts";

/** Any moment of the play, with all four hands showing. An ending may have as few cards as you like. */
export interface Position {
  /** The cards not yet played. */
  readonly hands: Deal;
  readonly strain: Strain;
  /** The trick in progress, which has no cards when its leader is on lead. */
  readonly trick: Trick;
}

export type Unchecked = Omit<Position, "hands"> & { readonly hands: PartialDeal };

/** Why a question has no answer. */
export interface Refusal {
  readonly kind:
    | "malformed"
    | "unknownHand"
    | "dealtTwice"
    | "wrongCount"
    | "revoke"
    | "illegalCard";
  /** A clause, such as "SA is in both North's hand and East's". */
  readonly reason: string;
}

/** A solver's answer, or why the cards that it was given are no legal position. */
export type Answer<Value> = Result<Value, Refusal>;

const refusal = (kind: Refusal["kind"], reason: string): Refusal => ({ kind, reason });

/** Fills `holdings` with the hands as they were before the trick began, if they could have been. */
export function readPosition(position: Unchecked, holdings: Holdings): Refusal | null {
  const { hands, strain, trick } = position;
  const leader = SEATS.indexOf(trick.leader);
  if (!STRAINS.includes(strain))
    return refusal("malformed", `${strain} is not one of ${STRAINS.join(", ")}`);
  if (leader < 0) return refusal("malformed", `${trick.leader} is not one of ${SEATS.join(", ")}`);
  if (trick.cards.length > 3)
    return refusal("malformed", "a trick in progress has at most three cards");

  holdings.fill(0);
  const inOrder = [hands.N, hands.E, hands.S, hands.W];
  let [shortest, longest] = [Number.POSITIVE_INFINITY, 0];
  for (let place = 0; place < 4; place++) {
    const seat = (leader + place) & 3;
    const hand = inOrder[seat];
    if (!hand) return refusal("unknownHand", `${nameOf(seat)}'s hand is not known`);
    for (const card of hand) if (!give(card, seat, holdings)) return misdealt(card, seat, holdings);
    const hasPlayed = place < trick.cards.length;
    if (hasPlayed && !give(trick.cards[place], seat, holdings)) {
      const card = trick.cards[place];
      return card && hand.includes(card)
        ? refusal("dealtTwice", `${card} is both in the trick and in ${nameOf(seat)}'s hand`)
        : misdealt(card, seat, holdings);
    }
    shortest = Math.min(shortest, hand.length + Number(hasPlayed));
    longest = Math.max(longest, hand.length + Number(hasPlayed));
  }
  return shortest === longest ? checkFollowing(trick, leader, holdings) : wrongCount(position);
}

const nameOf = (seat: number): string => SEAT_NAMES[seatAfter("N", seat)];

/** `false` if it is no card, or has been given already. */
function give(card: Card | undefined, seat: number, holdings: Holdings): boolean {
  const code = codeOf(card);
  if (code === NO_CARD) return false;
  const suit = code >> 4;
  const bit = 1 << (code & 15);
  if (wholeSuit(holdings, suit) & bit) return false;
  holdings[4 * seat + suit] = holdingOf(holdings, seat, suit) | bit;
  return true;
}

function misdealt(card: Card | undefined, seat: number, holdings: Holdings): Refusal {
  const code = codeOf(card);
  if (code === NO_CARD) return refusal("malformed", `${card} is not a card, as "SA" or "HT" is`);
  const holder = SEATS.findIndex(
    (_, one) => (holdingOf(holdings, one, code >> 4) >> (code & 15)) & 1,
  );
  return refusal(
    "dealtTwice",
    holder === seat
      ? `${nameOf(seat)} has ${card} twice`
      : `both ${nameOf(holder)} and ${nameOf(seat)} have ${card}`,
  );
}

function wrongCount({ hands, trick }: Unchecked): Refusal {
  const players = trick.cards.map((_, place) => seatAfter(trick.leader, place));
  const counts = SEATS.map(
    (seat) => `${SEAT_NAMES[seat]} ${(hands[seat]?.length ?? 0) + Number(players.includes(seat))}`,
  ).join(", ");
  const counting = trick.cards.length > 0 ? ", counting the cards in this trick" : "";
  return refusal(
    "wrongCount",
    `the hands are not all as long as each other (${counts}${counting})`,
  );
}

function checkFollowing({ cards }: Trick, leader: number, holdings: Holdings): Refusal | null {
  for (let place = 1; place < cards.length; place++) {
    const seat = (leader + place) & 3;
    const led = codeOf(cards[0]) >> 4;
    if (codeOf(cards[place]) >> 4 !== led && holdingOf(holdings, seat, led) !== 0) {
      return refusal(
        "revoke",
        `${nameOf(seat)} played ${cards[place]}, but could have followed suit`,
      );
    }
  }
  return null;
}
