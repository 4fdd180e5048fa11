import { err, ok } from "@parlor/core";
import {
  bySeat,
  type Card,
  type Deal,
  PACK,
  type PartialDeal,
  SEATS,
  SUITS,
  sortCards,
  withFourthHand,
} from "@parlor/core/bridge";
import { HAND_SIZE, holderOf, placeInPack } from "@parlor/core/bridge/internal";
import { type Parsed, unexpected } from "../../problem.ts";
import { checkHands, parseDeal } from "../notation/deal.ts";
import { holdingsOf } from "../notation/hand.ts";

// The three ways in which dealing machines spell a deal. Hands go clockwise from North.

const DOS_SUITS = { S: "\x06", H: "\x03", D: "\x04", C: "\x05" } as const;
const LETTER_A = 97;

/** The suit signs of the IBM PC, which are control codes to everything else. */
export const SIGN_OF_DOS_SUIT: Readonly<Record<string, string>> = {
  [DOS_SUITS.S]: "♠",
  [DOS_SUITS.H]: "♥",
  [DOS_SUITS.D]: "♦",
  [DOS_SUITS.C]: "♣",
};

/** BRI: two digits to a card, from 01 for the spade ace. West has the rest. */
export const formatCardNumbers = (deal: Deal): string =>
  [deal.N, deal.E, deal.S]
    .flatMap(sortCards)
    .map((card) => String(placeInPack(card) + 1).padStart(2, "0"))
    .join("");

export function parseCardNumbers(text: string): Parsed<PartialDeal> {
  const cards: Card[] = [];
  for (const digits of text.match(/../g) ?? []) {
    const card = PACK[Number(digits) - 1];
    if (!card) return err(unexpected(digits, "a card's number, from 01 to 52"));
    cards.push(card);
  }
  const hands = bySeat((seat) => {
    const first = HAND_SIZE * SEATS.indexOf(seat);
    return seat === "W" ? null : sortCards(cards.slice(first, first + HAND_SIZE));
  });
  const deal = checkHands(text, hands, () => 0);
  return deal.ok ? ok(withFourthHand(deal.value)) : deal;
}

/** DGE: each suit's sign and then its ranks. */
export const formatSignedSuits = (deal: Deal): string =>
  SEATS.map((seat) => {
    const holdings = holdingsOf(deal[seat]);
    return SUITS.map((suit) => DOS_SUITS[suit] + holdings[suit]).join("");
  }).join("");

/** Takes the signs as `SIGN_OF_DOS_SUIT` gives them. */
export const parseSignedSuits = (text: string): Parsed<PartialDeal> =>
  parseDeal(text.replaceAll("♠", " ♠"));

/** DLM: a letter for each two cards of the pack, whose two digits in base 4 are their holders. */
export function formatHolderLetters(deal: Deal): string {
  const holders = PACK.map((card) => SEATS.indexOf(holderOf(deal, card) ?? "N"));
  const codes = Array.from(
    { length: PACK.length / 2 },
    (_, at) => LETTER_A + 4 * (holders[2 * at] ?? 0) + (holders[2 * at + 1] ?? 0),
  );
  return String.fromCharCode(...codes);
}

export function parseHolderLetters(text: string): Parsed<PartialDeal> {
  if (!/^[a-p]{26}$/.test(text)) return err(unexpected(text, "26 letters from a to p"));
  const holders = [...text].flatMap((letter) => {
    const value = letter.charCodeAt(0) - LETTER_A;
    return [SEATS[value >> 2], SEATS[value & 3]];
  });
  const deal = bySeat((seat) => PACK.filter((_, place) => holders[place] === seat));
  return checkHands(text, deal, () => 0);
}
