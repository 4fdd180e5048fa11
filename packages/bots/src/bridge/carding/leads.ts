import { type Card, type Carding, type Strain, suitOf } from "@parlor/core/bridge";
import { heightOf } from "@parlor/core/bridge/internal";
import { HEIGHT } from "./cards.ts";

/** Each kind of lead: the rule as its player is told it, and what partner takes it for. */
export const LEADS = {
  singleton: { rule: "It is the hand's only card in this suit.", is: "a singleton" },
  doubleton: { rule: "From two cards, lead the higher.", is: "the top of a doubleton" },
  aceKing: { rule: "From ace-king and others, this is the agreed card.", is: "from ace-king" },
  sequence: {
    rule: "From a sequence headed by an honour, lead the top card.",
    is: "the top of a sequence",
  },
  ace: {
    rule: "Against a trump contract, lead the ace rather than a card under it.",
    is: "an ace without the king",
  },
  interior: {
    rule: "From touching cards below a higher honour, lead the top of those that touch.",
    is: "the top of an interior sequence",
  },
  fourth: { rule: "From four cards or more, lead the fourth highest.", is: "fourth highest" },
  third: {
    rule: "From an even number of cards, lead the third highest.",
    is: "third highest of an even number",
  },
  lowest: {
    rule: "From an odd number of cards, lead the lowest.",
    is: "the lowest of five or seven",
  },
  lowFromHonour: {
    rule: "From three cards with an honour, lead the lowest.",
    is: "low from three to an honour",
  },
  lowFromSmall: { rule: "From three small cards, lead the lowest.", is: "low from three small" },
  topOfNothing: { rule: "From three small cards, lead the highest.", is: "the top of three small" },
  second: {
    rule: "From a suit with no honour, lead the second highest.",
    is: "second highest from a suit with no honour",
  },
} as const;

export type LeadKind = keyof typeof LEADS;

export interface AgreedLead {
  readonly card: Card;
  readonly kind: LeadKind;
}

type Place = readonly [fromTop: number, kind: LeadKind];

function honourLead(heights: readonly number[], strain: Strain, carding: Carding): Place | null {
  const [first = 0, second = 0, third = 0] = heights;
  // Against notrump it takes three cards, or nearly, to make a long suit's honour worth leading.
  const isWorthLeading = strain !== "NT" || third >= second - 2 || heights.length === 3;
  if (first < HEIGHT.ten || second !== first - 1 || !isWorthLeading) return null;
  if (first < HEIGHT.ace) return [0, "sequence"];
  return [carding.aceKingLead === "ace" ? 0 : 1, "aceKing"];
}

/** The top of touching cards below a higher honour: the jack of KJTx, or the ten of AQT9. */
function interiorLead(heights: readonly number[]): Place | null {
  const place = heights.findIndex(
    (height, at) =>
      height >= HEIGHT.ten && heights[at + 1] === height - 1 && (heights[at - 1] ?? 0) > height + 1,
  );
  return place < 0 ? null : [place, "interior"];
}

function lengthLead(length: number, strain: Strain, { lengthLeads }: Carding): Place {
  if (lengthLeads === "fourth" || strain === "NT") return [3, "fourth"];
  return length % 2 === 0 ? [2, "third"] : [length - 1, "lowest"];
}

function placeOf(top: Card, heights: readonly number[], strain: Strain, carding: Carding): Place {
  const [first = 0] = heights;
  const { length } = heights;
  if (length <= 2) return [0, length === 1 ? "singleton" : "doubleton"];
  const honour = honourLead(heights, strain, carding);
  if (honour) return honour;
  const isTrumps = suitOf(top) === strain;
  if (first === HEIGHT.ace && strain !== "NT" && !isTrumps) return [0, "ace"];
  const interior = interiorLead(heights);
  if (interior) return interior;
  const isSmall = first < HEIGHT.ten;
  if (isSmall && !isTrumps && carding.smallLeads !== "low")
    return carding.smallLeads === "top" && length === 3 ? [0, "topOfNothing"] : [1, "second"];
  if (length === 3) return [2, isSmall ? "lowFromSmall" : "lowFromHonour"];
  return lengthLead(length, strain, carding);
}

/** The card to lead from a suit not yet played. The cards are of one suit, from the top. */
export function agreedLead(
  cards: readonly Card[],
  strain: Strain,
  carding: Carding,
): AgreedLead | null {
  const [top] = cards;
  if (!top) return null;
  const [place, kind] = placeOf(top, cards.map(heightOf), strain, carding);
  return { card: cards[place] ?? top, kind };
}
