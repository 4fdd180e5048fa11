import type { Strain } from "./call.ts";
import { type BySuit, type Card, rankOf, suitOf } from "./card.ts";
import type { BySeat } from "./seat.ts";

// The parsers' errors, the robots' hints and the screens all use these.

export const SEAT_NAMES: BySeat<string> = { N: "North", E: "East", S: "South", W: "West" };

export const SUIT_NAMES: BySuit<string> = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };

export const STRAIN_NAMES: Readonly<Record<Strain, string>> = { ...SUIT_NAMES, NT: "notrump" };

export const SUIT_SYMBOLS: BySuit<string> = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** Such as "♠A". */
export const showCard = (card: Card): string => SUIT_SYMBOLS[suitOf(card)] + rankOf(card);
