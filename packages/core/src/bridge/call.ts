import type { Suit } from "./card.ts";

/** Lowest first, as they rank in the auction. */
export const STRAINS = ["C", "D", "H", "S", "NT"] as const;
export const LEVELS = [1, 2, 3, 4, 5, 6, 7] as const;

/** The trump suit, or notrump: what the Laws call a denomination. */
export type Strain = Suit | "NT";
/** The number in a bid: how many tricks past six it promises. */
export type Level = (typeof LEVELS)[number];
/** Such as `"1NT"` or `"4S"`. */
export type Bid = `${Level}${Strain}`;
/** A bid, a pass, a double or a redouble. */
export type Call = Bid | "P" | "X" | "XX";

/** `bidOf(3, "NT")` is `"3NT"`. */
export const bidOf = (level: Level, strain: Strain): Bid => `${level}${strain}`;

/** From one club up to seven notrump. */
export const BIDS: readonly Bid[] = LEVELS.flatMap((level) =>
  STRAINS.map((strain) => bidOf(level, strain)),
);

/** All 38: pass, double, redouble, and then the bids from the lowest up. */
export const CALLS: readonly Call[] = ["P", "X", "XX", ...BIDS];

interface Parts {
  readonly level: Level;
  readonly strain: Strain;
}

const PARTS = new Map(
  LEVELS.flatMap((level) =>
    STRAINS.map((strain): [Bid, Parts] => [bidOf(level, strain), { level, strain }]),
  ),
);

function partsOf(bid: Bid): Parts {
  const parts = PARTS.get(bid);
  if (!parts)
    throw new TypeError(`${bid} is not a bid; write a level and then a strain, as in "3NT"`);
  return parts;
}

/** Whether a call names a level and a strain. A pass, double or redouble does not. */
export const isBid = (call: Call): call is Bid => call !== "P" && call !== "X" && call !== "XX";
/** The 3 of `"3NT"`. A string that is no bid throws. */
export const levelOf = (bid: Bid): Level => partsOf(bid).level;
/** The `"NT"` of `"3NT"`. A string that is no bid throws. */
export const strainOf = (bid: Bid): Strain => partsOf(bid).strain;

const heightOf = (bid: Bid): number => 5 * levelOf(bid) + STRAINS.indexOf(strainOf(bid));

export const outranks = (bid: Bid, other: Bid): boolean => heightOf(bid) > heightOf(other);
