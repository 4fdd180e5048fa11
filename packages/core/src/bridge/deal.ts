import { type Dice, err, ok, type Result, shuffle } from "../engine/index.ts";
import { type Card, PACK, placeInPack, sortCards } from "./card.ts";
import { HAND_SIZE, type Hand } from "./hand.ts";
import { type BySeat, bySeat, SEATS, type Seat } from "./seat.ts";

/** All four hands. The type alone does not make sure that each card is there once. */
export type Deal = BySeat<Hand>;

/** `null` for a hand that is not known. */
export type PartialDeal = BySeat<Hand | null>;

/** Why some hands do not make a deal. */
export type DealFault =
  /** The two seats are the same when one hand has the card twice. */
  | { readonly kind: "dealtTwice"; readonly card: Card; readonly seats: readonly [Seat, Seat] }
  | {
      readonly kind: "wrongCount";
      readonly seat: Seat;
      readonly count: number;
      readonly expected: number;
    };

/** Every deal is as likely as any other. */
export function shuffleDeal(dice: Dice): Deal {
  const pack = shuffle(dice, PACK);
  return bySeat(() => sortCards(pack.splice(0, HAND_SIZE)));
}

/** Whether no hand is hidden. It does not check the cards themselves. */
export const isWhollyKnown = (deal: PartialDeal): deal is Deal =>
  SEATS.every((seat) => deal[seat] !== null);

export const holderOf = (deal: PartialDeal, card: Card): Seat | null =>
  SEATS.find((seat) => deal[seat]?.includes(card)) ?? null;

/** Accepts a full deal, or an ending whose known hands are all as long as each other. */
export function checkDeal<Checked extends PartialDeal>(deal: Checked): Result<Checked, DealFault> {
  // Too many cards always means some are dealt twice, but the count is the plainer cause.
  for (const seat of SEATS) {
    const count = deal[seat]?.length ?? 0;
    if (count > HAND_SIZE) return err({ kind: "wrongCount", seat, count, expected: HAND_SIZE });
  }
  const holders = Array<Seat | null>(PACK.length).fill(null);
  for (const seat of SEATS) {
    for (const card of deal[seat] ?? []) {
      const earlier = holders[placeInPack(card)];
      if (earlier) return err({ kind: "dealtTwice", card, seats: [earlier, seat] });
      holders[placeInPack(card)] = seat;
    }
  }
  const expected = likelyHandSize(deal);
  for (const seat of SEATS) {
    const count = deal[seat]?.length ?? expected;
    if (count !== expected) return err({ kind: "wrongCount", seat, count, expected });
  }
  return ok(deal);
}

/** The size that puts the blame on the fewest hands. */
function likelyHandSize(deal: PartialDeal): number {
  const sizes = SEATS.map((seat) => deal[seat]?.length).filter((size) => size !== undefined);
  if (sizes.some((size) => size >= HAND_SIZE)) return HAND_SIZE;
  return sizes.find((size, place) => sizes.includes(size, place + 1)) ?? sizes[0] ?? HAND_SIZE;
}

/** Gives the one unknown hand the rest of the pack, if the other three are whole. */
export function withFourthHand(deal: PartialDeal): PartialDeal {
  const whole = SEATS.filter((seat) => deal[seat]?.length === HAND_SIZE);
  if (whole.length !== 3) return deal;
  const dealt = new Set(whole.flatMap((seat) => deal[seat] ?? []));
  return bySeat((seat) => deal[seat] ?? PACK.filter((card) => !dealt.has(card)));
}
