import type { ConventionCard } from "@parlor/core/bridge";

const LEAST_OPENING = 12;
const LEAST_STRONG_NOTRUMP = 14;

/** The high cards for opener's cheapest notrump bid and for a jump: those that 1NT would not have shown. */
export function notrumpRebids({ min, max }: ConventionCard["notrump"]): {
  readonly cheapest: string;
  readonly jump: string;
} {
  // In competition an unbalanced hand in the range of a strong notrump may have no better bid than a jump.
  return min >= LEAST_STRONG_NOTRUMP
    ? { cheapest: `${LEAST_OPENING}-${min - 1} hcp`, jump: `${min}-17 hcp` }
    : { cheapest: `${max + 1}-17 hcp`, jump: "18-19 hcp" };
}
