import { err, ok } from "@parlor/core";
import {
  bidOf,
  type Call,
  type Card,
  cardOf,
  RANKS,
  type Rank,
  SEATS,
  type Seat,
  STRAINS,
  type Strain,
  SUITS,
  type Suit,
  type Vulnerability,
} from "@parlor/core/bridge";
import { LEVELS, SEAT_NAMES, STRAIN_NAMES } from "@parlor/core/bridge/internal";
import { type Parsed, unexpected } from "../../problem.ts";

// Each small thing has a table of its spellings, which files and people share.
type Spellings<Value> = ReadonlyMap<string, Value>;

const spellings = <Value>(
  values: readonly Value[],
  spell: (value: Value) => readonly string[],
): Spellings<Value> =>
  new Map(values.flatMap((value) => spell(value).map((text) => [text.toUpperCase(), value])));

const spelt = <const Value>(value: Value, ...texts: string[]): Spellings<Value> =>
  spellings([value], () => texts);

const SYMBOLS: Readonly<Record<string, Suit>> = {
  "♠": "S",
  "♤": "S",
  "♥": "H",
  "♡": "H",
  "♦": "D",
  "♢": "D",
  "♣": "C",
  "♧": "C",
};

/** Capitals, with suit symbols as letters. Emoji carry an invisible selector, which goes. */
export const plainly = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text.toUpperCase()
    : text
        .normalize("NFKC")
        .toUpperCase()
        .replace(/[♠-♧]\p{Variation_Selector}?/gu, (symbol) => SYMBOLS[symbol.charAt(0)] ?? "")
        .replace(/[−–—]/g, "-");

const spellRank = (rank: Rank): string[] => (rank === "T" ? ["T", "10"] : [rank]);

function spellStrain(strain: Strain): string[] {
  const name = STRAIN_NAMES[strain];
  return strain === "NT" ? ["NT", "N", name, `${name}s`] : [strain, name, name.slice(0, -1)];
}

export const RANK_SPELLINGS: Spellings<Rank> = spellings(RANKS, spellRank);
export const SUIT_SPELLINGS: Spellings<Suit> = spellings(SUITS, spellStrain);
const STRAIN_SPELLINGS = spellings<Strain>(STRAINS, spellStrain);
const SEAT_SPELLINGS = spellings<Seat>(SEATS, (seat) => [seat, SEAT_NAMES[seat]]);

const CARD_SPELLINGS: Spellings<Card> = new Map(
  [...SUIT_SPELLINGS].flatMap(([suitText, suit]) =>
    [...RANK_SPELLINGS].flatMap(([rankText, rank]): [string, Card][] => [
      [suitText + rankText, cardOf(suit, rank)],
      [rankText + suitText, cardOf(suit, rank)],
    ]),
  ),
);

const CALL_SPELLINGS = new Map<string, Call>([
  // PBN's and LIN's own spellings of the commonest call, which need not wait to be made capitals.
  ["Pass", "P"],
  ["p", "P"],
  ...spelt("P", "p", "pass", "passed", "nb", "nobid"),
  ...spelt("X", "x", "d", "db", "dbl", "dble", "double"),
  ...spelt("XX", "xx", "r", "rd", "rdbl", "redbl", "redble", "redouble"),
  ...LEVELS.flatMap((level) =>
    [...STRAIN_SPELLINGS].map(([text, strain]): [string, Call] => [
      level + text,
      bidOf(level, strain),
    ]),
  ),
]);

const VULNERABILITY_SPELLINGS = new Map<string, Vulnerability>([
  ...spelt("None", "none", "love", "-", "o", "0", "nil", "neither", "nobody"),
  ...spelt("NS", "ns", "n-s", "n/s", "n", "north-south"),
  ...spelt("EW", "ew", "e-w", "e/w", "e", "east-west"),
  ...spelt("All", "all", "both", "b"),
]);

function parserOf<Value>(
  table: Spellings<Value>,
  expected: string,
): (text: string) => Parsed<Value> {
  const results = new Map([...table].map(([text, value]) => [text, ok(value)]));
  return (text) => {
    // Nearly everything in a file is spelled plainly already, and tidying is the slow part.
    const result =
      results.get(text) ??
      results.get(text.toUpperCase()) ??
      results.get(plainly(text).replace(/\s+/g, ""));
    return result ?? err(unexpected(text.trim(), expected));
  };
}

/** `sa`, `AS`, `♠A`, `h10`. */
export const parseCard: (text: string) => Parsed<Card> = parserOf(
  CARD_SPELLINGS,
  "a card, such as SA or H10",
);

/** `1n`, `4♠`, `pass`, `dbl`, `XX`. */
export const parseCall: (text: string) => Parsed<Call> = parserOf(
  CALL_SPELLINGS,
  "a call, such as 1NT, pass or X",
);

/** `s`, `♠`, `spades`, `n`, `NT`. */
export const parseStrain: (text: string) => Parsed<Strain> = parserOf(
  STRAIN_SPELLINGS,
  "a strain: S, H, D, C or NT",
);

/** `n`, `North`. */
export const parseSeat: (text: string) => Parsed<Seat> = parserOf(
  SEAT_SPELLINGS,
  "a seat: N, E, S or W",
);

/** The spellings of PBN, LIN and players: `love`, `o`, `N-S`, `e`, `both`. */
export const parseVulnerability: (text: string) => Parsed<Vulnerability> = parserOf(
  VULNERABILITY_SPELLINGS,
  "a vulnerability: None, NS, EW or All",
);
