import { err, ok, type Result } from "@parlor/core";
import {
  type Card,
  cardsIn,
  type Deal,
  PACK,
  type PartialDeal,
  SEATS,
  type Seat,
  STRAINS,
  type Strain,
  seatAfter,
  suitOf,
  type Trick,
} from "@parlor/core/bridge";
import { suitLed } from "@parlor/core/bridge/internal";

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

export const SEAT_NAMES: Readonly<Record<Seat, string>> = {
  N: "North",
  E: "East",
  S: "South",
  W: "West",
};

const CARDS: ReadonlySet<string> = new Set(PACK);

const refuse = (kind: Refusal["kind"], reason: string): Result<never, Refusal> =>
  err({ kind, reason });

/** The hands as they were before the trick in progress began, if they could have been. */
export function handsAtTrickStart({ hands, strain, trick }: Unchecked): Result<Deal, Refusal> {
  if (!STRAINS.includes(strain))
    return refuse("malformed", `${strain} is not one of ${STRAINS.join(", ")}`);
  if (!SEATS.includes(trick.leader))
    return refuse("malformed", `${trick.leader} is not one of ${SEATS.join(", ")}`);
  if (trick.cards.length > 3)
    return refuse("malformed", "a trick in progress has at most three cards");

  const whole: Record<Seat, Card[]> = { N: [], E: [], S: [], W: [] };
  const holders = new Map<Card, Seat>();
  for (let place = 0; place < 4; place++) {
    const seat = seatAfter(trick.leader, place);
    const hand = hands[seat];
    if (!hand) return refuse("unknownHand", `${SEAT_NAMES[seat]}'s hand is not known`);
    const played = trick.cards[place];
    if (played && hand.includes(played))
      return refuse(
        "dealtTwice",
        `${played} is both in the trick and in ${SEAT_NAMES[seat]}'s hand`,
      );
    whole[seat] = [...hand, ...trick.cards.slice(place, place + 1)];
    for (const card of whole[seat]) {
      if (!CARDS.has(card)) return refuse("malformed", `${card} is not a card, as "SA" or "HT" is`);
      const other = holders.get(card);
      if (other) return refuse("dealtTwice", dealtTwice(card, other, seat));
      holders.set(card, seat);
    }
  }
  return checkCounts(whole, trick) ?? checkFollowing(whole, trick) ?? ok(whole);
}

const dealtTwice = (card: Card, one: Seat, other: Seat): string =>
  one === other
    ? `${SEAT_NAMES[one]} has ${card} twice`
    : `both ${SEAT_NAMES[one]} and ${SEAT_NAMES[other]} have ${card}`;

function checkCounts(whole: Deal, trick: Trick): Result<never, Refusal> | null {
  if (SEATS.every((seat) => whole[seat].length === whole.N.length)) return null;
  const counts = SEATS.map((seat) => `${SEAT_NAMES[seat]} ${whole[seat].length}`).join(", ");
  const counting = trick.cards.length > 0 ? ", counting the cards in this trick" : "";
  return refuse("wrongCount", `the hands are not all as long as each other (${counts}${counting})`);
}

function checkFollowing(whole: Deal, trick: Trick): Result<never, Refusal> | null {
  const led = suitLed(trick);
  for (const [place, card] of trick.cards.entries()) {
    const seat = seatAfter(trick.leader, place);
    if (led && suitOf(card) !== led && cardsIn(whole[seat], led).length > 0) {
      return refuse("revoke", `${SEAT_NAMES[seat]} played ${card}, but could have followed suit`);
    }
  }
  return null;
}
