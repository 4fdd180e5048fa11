import { err, ok, type Result } from "@parlor/core";
import {
  type BySeat,
  bySeat,
  type Card,
  checkDeal,
  type Deal,
  type Hand,
  PACK,
  type PartialDeal,
  SEATS,
  type Seat,
  SUITS,
} from "@parlor/core/bridge";
import { HAND_SIZE, holderOf } from "@parlor/core/bridge/internal";
import { formatHand } from "@parlor/parsers/bridge";
import { explainDealFault, readCards, SEAT_NAMES } from "@parlor/parsers/bridge/internal";

/** A deal that is being entered. Its text is all there is: a tapped card rewrites that. */
export type TypedHands = BySeat<string>;

export interface Entry {
  readonly hands: Deal;
  /** Why a hand's text cannot be read, as a clause. */
  readonly faults: BySeat<string | null>;
  /** The hand that was given the rest of the pack. */
  readonly filled: Seat | null;
}

const NAMES_A_SUIT = /[shdc♠♥♦♣♤♡♢♧]/i;
const SEPARATOR = /\s*[.,]\s*|\s/;

/** From spades down. An extra separator is a void, unless the suits are all there without it. */
function holdingsIn(text: string): string[] {
  const dotted = text.split(".");
  if (dotted.length >= SUITS.length) return dotted;
  const readings = [text, text.trimEnd(), text.trim()].map((one) => one.split(SEPARATOR));
  const spaced = readings.find(({ length }) => length <= SUITS.length);
  return spaced ?? text.split(SEPARATOR).filter(Boolean);
}

/** A whole hand with dots between its suits, where spaces or commas were typed. */
export const withDots = (text: string): string =>
  NAMES_A_SUIT.test(text) ? text : holdingsIn(text).join(".");

/** Takes a hand that is not finished, and spaces for the dots between suits. */
function readTyped(text: string): Result<Hand, string> {
  const holdings = NAMES_A_SUIT.test(text) ? null : holdingsIn(text);
  const cards = readCards(holdings ? `${holdings.join(".")}...` : text);
  if (!cards.ok) return err(cards.error.message);
  if (holdings && holdings.length < SUITS.length && cards.value.length === HAND_SIZE)
    return err("a suit is missing; put a dash where the void is, as in AKQ53 K65 - KT932");
  return cards;
}

export function entryOf(typed: TypedHands): Entry {
  const read = bySeat((seat) => readTyped(typed[seat]));
  const hands = bySeat((seat) => {
    const hand = read[seat];
    return hand.ok ? hand.value : [];
  });
  const faults = bySeat((seat) => {
    const hand = read[seat];
    return hand.ok ? clashIn(hands, seat) : hand.error;
  });
  const [short, ...others] = SEATS.filter((seat) => hands[seat].length !== HAND_SIZE);
  if (!short || others.length > 0 || SEATS.some((seat) => faults[seat]))
    return { hands, faults, filled: null };
  const rest = PACK.filter((card) => (holderOf(hands, card) ?? short) === short);
  return { hands: { ...hands, [short]: rest }, faults, filled: short };
}

/** Too many cards, or one that this hand or an earlier one already has. */
function clashIn(hands: Deal, seat: Seat): string | null {
  const hand = hands[seat];
  if (hand.length > HAND_SIZE)
    return explainDealFault({ kind: "wrongCount", seat, count: hand.length, expected: HAND_SIZE });
  const card = hand.find((one, place) => holderOf(hands, one) !== seat || one === hand[place + 1]);
  if (!card) return null;
  const seats = [holderOf(hands, card) ?? seat, seat] as const;
  return explainDealFault({ kind: "dealtTwice", card, seats });
}

/** Gives a card to a hand, from the pack or another hand, or takes it back if that hand has it. */
export function afterTap(typed: TypedHands, seat: Seat, card: Card): Result<TypedHands, string> {
  const own = readTyped(typed[seat]);
  if (!own.ok) return err(`mend ${SEAT_NAMES[seat]}'s hand first`);
  const isTakenBack = own.value.includes(card);
  if (!isTakenBack && own.value.length >= HAND_SIZE)
    return err(`${SEAT_NAMES[seat]} already has ${HAND_SIZE} cards`);
  return ok(
    bySeat((one) => {
      if (one === seat && !isTakenBack) return formatHand([...own.value, card]);
      const hand = readTyped(typed[one]);
      if (!hand.ok || !hand.value.includes(card)) return typed[one];
      const rest = hand.value.filter((held) => held !== card);
      return rest.length > 0 ? formatHand(rest) : "";
    }),
  );
}

/** An empty hand is unknown, and hands that are all short make an ending. A failure is a clause. */
export function dealEntered({ hands, faults }: Entry): Result<PartialDeal, string> {
  const faulty = SEATS.find((seat) => faults[seat]);
  if (faulty) return err(`mend ${SEAT_NAMES[faulty]}'s hand first`);
  const deal = bySeat((seat) => (hands[seat].length > 0 ? hands[seat] : null));
  if (SEATS.every((seat) => !deal[seat])) return err("no cards have been entered");
  const checked = checkDeal(deal);
  return checked.ok ? checked : err(explainDealFault(checked.error));
}
