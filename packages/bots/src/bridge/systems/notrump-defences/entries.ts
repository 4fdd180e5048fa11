import type { Rule } from "../../bidding/system.ts";

export const STRONG_NOTRUMP = "14+ their points";
export const WEAK_NOTRUMP = "0-13 their points";

/**
 * Against a strong notrump we bid to disturb them, on shape. Against a weak one we may have a
 * game, so partner must be able to count on more. In the last seat partner is marked with points.
 */
const SEATS = [
  { if: `${STRONG_NOTRUMP}, not balancing`, least: 8, twenty: 19 },
  { if: `${STRONG_NOTRUMP}, balancing`, least: 6, twenty: 17 },
  { if: `${WEAK_NOTRUMP}, not balancing`, least: 10, twenty: 19 },
  { if: `${WEAK_NOTRUMP}, balancing`, least: 8, twenty: 18 },
];

/** A way into the auction over 1NT. Its `shows` and `needs` give only the shape, with no `;`. */
export function entry(rule: Rule, most = 15): Rule[] {
  const joined = (...clauses: (string | undefined)[]): string => clauses.filter(Boolean).join(", ");
  return SEATS.map((seat) => ({
    ...rule,
    if: joined(rule.if, seat.if),
    shows: joined(rule.shows, `${seat.least}-${most} hcp`),
    needs: joined(rule.needs, `${seat.twenty}+ twenty`),
  }));
}

/** An artificial bid of a minor, which partner may pass only with length in it. */
export const bothMajors = (name: string, call: string): Rule[] =>
  entry(
    {
      name,
      id: "over-notrump-majors",
      call,
      shows: "4+ H, 4+ S",
      needs:
        "5+ H or 5+ S, 5+ second or 0-14 hcp, 0-1 short or 11+ hcp, 1+ honours H, 1+ honours S",
      force: "takeout",
      artificial: true,
      says: "Both majors, usually with five cards in one.",
    },
    16,
  );
