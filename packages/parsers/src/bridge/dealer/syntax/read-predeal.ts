import {
  bySeat,
  type Card,
  cardOf,
  RANKS,
  SEATS,
  type Seat,
  SUITS,
  type Suit,
} from "@parlor/core/bridge";
import { HAND_SIZE, SEAT_NAMES, STRAIN_NAMES, SUIT_SYMBOLS } from "@parlor/core/bridge/internal";
import { quote } from "../../../problem.ts";
import { explainDealFault } from "../../notation/names.ts";
import { LengthPlan } from "../length-plan.ts";
import type { Predeal } from "../script.ts";
import { mistakeAt, notThe, type Token, type Tokens } from "./tokens.ts";
import type { Variables } from "./variables.ts";
import { readSeat, readSuit, SEAT_WORDS, SUIT_WORDS } from "./vocabulary.ts";

interface PartialPredeal {
  readonly cards: Card[];
  readonly lengths: Partial<Record<Suit, number>>;
}

/** `SAQ542`. A suit's letter alone gives no cards. */
function cardsIn(key: string): Card[] | null {
  const [first, ...letters] = key.toUpperCase().replaceAll("10", "T");
  const suit = SUITS.find((one) => one === first || SUIT_SYMBOLS[one] === first);
  const ranks = letters.flatMap((letter) => RANKS.filter((rank) => rank === letter));
  return suit && ranks.length === letters.length ? ranks.map((rank) => cardOf(suit, rank)) : null;
}

/** Gathers a script's `predeal` commands, and refuses those that no deal could meet. */
export class PredealReader {
  private readonly hands = bySeat((): PartialPredeal => ({ cards: [], lengths: {} }));
  private readonly tokens: Tokens;
  private readonly variables: Variables;
  private lastLength: Token | null = null;

  constructor(tokens: Tokens, variables: Variables) {
    this.variables = variables;
    this.tokens = tokens;
  }

  /** Reads what follows `predeal`. */
  readList(): void {
    const { tokens } = this;
    do {
      if (SUIT_WORDS.has(tokens.peek().key)) this.readLength();
      else this.readCards();
    } while (tokens.skip(",") || SEAT_WORDS.has(tokens.peek().key) || this.isLengthNext());
  }

  finish(): Predeal {
    if (!this.lastLength || new LengthPlan(this.hands).isPossible) return this.hands;
    const message = "no deal has all the suit lengths and cards that predeal asks for";
    throw mistakeAt(this.lastLength, "possible lengths", message);
  }

  /** A condition without its keyword may begin the same way, but then it goes on. */
  private isLengthNext(): boolean {
    const keyAt = (skipped: number): string => this.tokens.peek(skipped).key;
    const goesOn = /^(and|or|[^\p{L}\d_,(!]+|!=)$/u.test(keyAt(6));
    return SUIT_WORDS.has(keyAt(0)) && keyAt(4) === "==" && /^\d+$/.test(keyAt(5)) && !goesOn;
  }

  private readLength(): void {
    const { tokens } = this;
    this.lastLength = tokens.peek();
    const suit = readSuit(tokens);
    tokens.expect("(");
    const seat = readSeat(tokens);
    tokens.expect(")");
    tokens.expect("==");
    const length = tokens.wholeNumber(0, HAND_SIZE);
    const { lengths } = this.hands[seat];
    if ((lengths[suit] ?? length) !== length) {
      const message = `${SEAT_NAMES[seat]}'s length in ${STRAIN_NAMES[suit]} is already ${lengths[suit]}`;
      throw mistakeAt(this.lastLength, "one length for a suit", message);
    }
    lengths[suit] = length;
  }

  private readCards(): void {
    const { tokens } = this;
    const seat = readSeat(tokens);
    tokens.skip(",");
    let token: Token;
    do {
      token = tokens.next();
      const cards = cardsIn(token.key + (this.hasSpacedRanks(token) ? tokens.next().key : ""));
      if (!cards) throw notThe("a suit and its cards, such as SAQ542", token);
      for (const card of cards) this.give(seat, card, token);
    } while (this.hasMoreCards(token));
  }

  /** As in `S AQ5`. */
  private hasSpacedRanks(suit: Token): boolean {
    const ranks = this.tokens.peek();
    if (suit.key.length > 1 || ranks.line !== suit.line || this.startsCommand()) return false;
    return /^(10|[akqjt2-9])+$/.test(ranks.key);
  }

  /** A name such as `s5` or `ha` spells cards too, and may begin a definition or the condition. */
  private startsCommand(): boolean {
    const { key } = this.tokens.peek(1);
    return /^[=<>]|^!=/.test(key) || this.variables.hasExactly(this.tokens.peek());
  }

  private hasMoreCards(last: Token): boolean {
    const { tokens, variables } = this;
    const hasComma = tokens.peek().key === ",";
    const next = tokens.peek(hasComma ? 1 : 0);
    if (hasComma && (SEAT_WORDS.has(next.key) || SUIT_WORDS.has(next.key))) return false;
    if (!hasComma && (!cardsIn(next.key)?.length || this.startsCommand())) return false;

    const isUnlike = /^[SHDC]/.test(last.text) && /^[shdc]/.test(next.text);
    const mayBeName = hasComma
      ? variables.hasExactly(next)
      : isUnlike || variables.hasInAnyCase(next);
    if (mayBeName && next.line !== last.line) {
      const message = `${quote(next.text)} could be cards or a name; put cards on the line before, or write "condition" before a name`;
      tokens.doubt(next, "cards or a condition", message);
    }
    tokens.skip(",");
    return true;
  }

  private give(seat: Seat, card: Card, token: Token): void {
    const holder = SEATS.find((one) => this.hands[one].cards.includes(card));
    if (holder) {
      const message = explainDealFault({ kind: "dealtTwice", card, seats: [holder, seat] });
      throw mistakeAt(token, "each card once", message);
    }
    if (this.hands[seat].cards.push(card) > HAND_SIZE)
      throw mistakeAt(token, "13 cards at most", `${SEAT_NAMES[seat]} is given more than 13 cards`);
  }
}
