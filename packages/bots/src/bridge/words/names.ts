import { type BySeat, type BySuit, type Card, rankOf, suitOf } from "@parlor/core/bridge";

export const SEAT_NAMES: BySeat<string> = { N: "North", E: "East", S: "South", W: "West" };

export const SUIT_SYMBOLS: BySuit<string> = { S: "♠", H: "♥", D: "♦", C: "♣" };

export const showCard = (card: Card): string => SUIT_SYMBOLS[suitOf(card)] + rankOf(card);
