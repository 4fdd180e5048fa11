import { err, ok } from "@parlor/core";
import {
  type BySuit,
  type Card,
  cardOf,
  type Hand,
  rankOf,
  SUITS,
  type Suit,
  sortCards,
  suitOf,
} from "@parlor/core/bridge";
import { HAND_SIZE } from "@parlor/core/bridge/internal";
import { faultIn, type Parsed, shifted, unexpected } from "../../problem.ts";
import { countCards, nameCard } from "./names.ts";
import { plainly, RANK_SPELLINGS, SUIT_SPELLINGS } from "./spelling.ts";

const IGNORED = " \t\u00a0-:,";
const A_RANK = "a rank: A, K, Q, J, T or 10, or 9 to 2";

/**
 * The cards that a text names, however many. Dots part the suits from spades down, or suit letters
 * name them; where there are both, the letters are believed.
 */
export function readCards(text: string): Parsed<Card[]> {
  const plain = plainly(text);
  const isLettered = /[SHDC]/.test(plain);
  const cards: Card[] = [];
  let dots = 0;
  let suit: Suit | undefined = isLettered && !plain.includes(".") ? undefined : "S";

  for (let at = 0; at < plain.length; at++) {
    const symbol = plain[at] === "1" && plain[at + 1] === "0" ? "10" : plain.charAt(at);
    const rank = RANK_SPELLINGS.get(symbol);
    if (rank && suit) {
      cards.push(cardOf(suit, rank));
      at += symbol.length - 1;
    } else if (rank) {
      const expected = isLettered ? "a suit before the ranks" : "no more than four suits";
      return err(shifted(unexpected(plain.slice(at), expected), at));
    } else if (symbol === ".") {
      suit = SUITS[++dots];
    } else if (SUIT_SPELLINGS.has(symbol)) {
      suit = SUIT_SPELLINGS.get(symbol);
    } else if (!IGNORED.includes(symbol)) {
      return err(shifted(unexpected(symbol, A_RANK), at));
    }
  }
  if (!isLettered && dots < 3)
    return err(unexpected(text.trim(), "four suits with dots between, such as A5.63.AKQ987.A97"));
  return ok(sortCards(cards));
}

/**
 * Reads `A5.63.AKQ987.A97`, `SA5H63DAKQ987CA97` or `♠A5 ♥63 ♦AKQ987 ♣A97`, in any case and order.
 * It must have `size` cards.
 */
export function parseHand(text: string, size: number = HAND_SIZE): Parsed<Hand> {
  const cards = readCards(text);
  if (!cards.ok) return cards;
  const hand = cards.value;
  const repeated = hand.find((card, place) => card === hand[place + 1]);
  if (repeated) return err(faultIn(text, "each card once", `${nameCard(repeated)} is there twice`));
  if (hand.length === size) return ok(hand);
  return err(
    faultIn(text, countCards(size), `the hand has ${countCards(hand.length)}, not ${size}`),
  );
}

/** The ranks in each suit, highest first, from spades to clubs. */
export function holdingsOf(hand: Hand): BySuit<string> {
  const [S = "", H = "", D = "", C = ""] = formatHand(hand).split(".");
  return { S, H, D, C };
}

/** `AK5.QJ2.T987.432`: spades first and ranks descending. An unknown hand is `-`. */
export function formatHand(hand: Hand | null): string {
  if (!hand) return "-";
  let text = "";
  let suitsDone = 0;
  for (const card of sortCards(hand)) {
    for (; SUITS[suitsDone] !== suitOf(card); suitsDone++) text += ".";
    text += rankOf(card);
  }
  return text + ".".repeat(SUITS.length - 1 - suitsDone);
}
