import type { ConventionCard } from "@parlor/core/bridge";
import type { Rule } from "../../bidding/system.ts";
import type { Convention } from "../convention.ts";

type Range = ConventionCard["notrump"];

/** How opener shows each balanced hand that is outside the range of the 1NT opening. */
export interface NotrumpLadder {
  /** The high-card points of a rebid in notrump at the lowest level. */
  readonly cheapest: Range;
  /** Those of a jump to 2NT. Anything above it jumps to 3NT. */
  readonly jump: Range;
  /** Whether the weakest balanced hands open 1NT, so that every rebid in notrump has extra strength. */
  readonly isStrong: boolean;
}

const LEAST_TO_OPEN = 12;
/** Twenty points open 2NT. */
export const MOST_FOR_A_REBID = 19;

function cheapestRebid({ base, notrump: { min, max } }: ConventionCard): Range {
  if (min > LEAST_TO_OPEN + 1) return { min: LEAST_TO_OPEN, max: min - 1 };
  // After 12-14, Standard English rebids 1NT with 15-16, and the American systems with 15-17.
  const width = max < 13 ? 4 : max === 13 || (max === 14 && base !== "acol") ? 3 : 2;
  return { min: max + 1, max: max + width };
}

export function notrumpLadder(card: ConventionCard): NotrumpLadder {
  const cheapest = cheapestRebid(card);
  const min = Math.max(cheapest.max, card.notrump.max) + 1;
  const max = min < 18 ? 18 : MOST_FOR_A_REBID;
  return { cheapest, jump: { min, max }, isStrong: cheapest.min >= 14 };
}

/** As a rule writes it. */
export const hcpOf = ({ min, max }: Range): string => `${min}-${max} hcp`;

const passWith = (needs: string, seats: string): Rule => ({
  name: "Pass",
  call: "P",
  if: seats,
  shows: "0-12 hcp",
  needs,
  says: "A balanced hand this weak would have no rebid.",
});

/** A balanced hand below the ladder does not open, unless it has a suit that it can rebid. */
export const handsWithoutRebid = ({ notrump: { min } }: ConventionCard): Convention => ({
  title: "Balanced hands without a rebid",
  sections: [],
  precedes: {
    "one-of-a-major": [
      passWith("11 hcp, balanced, 5 H", "1-2 seat"),
      ...(min === LEAST_TO_OPEN + 1 ? [passWith("12 hcp, balanced", "1-4 seat")] : []),
    ],
  },
});
