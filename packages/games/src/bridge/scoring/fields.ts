import type { BySide, Side } from "@parlor/core/bridge";
import { bySide, otherSide, SIDES } from "@parlor/core/bridge/internal";
import type { Listing, Sheet } from "./boards.ts";
import type { PairFinder } from "./pairs.ts";
import { cached } from "./seating.ts";
import type { Entrant } from "./session.ts";

const FEWEST_ROUNDS = 3;

/**
 * Finds a Mitchell whose pairs have names, or numbers of their own: nobody changes direction, and
 * either most pairs move on from round to round or the file lists them by direction.
 */
export function hasTwoFields(
  sheets: readonly Sheet[],
  listings: readonly Listing[],
  pairsAt: PairFinder,
): boolean {
  const seen = new Map<string, { side: Side; opponents: Set<string> }>();
  for (const { results } of sheets)
    for (const result of results) {
      const pairs = pairsAt(result);
      for (const side of SIDES) {
        const [pair, opponent] = [pairs[side], pairs[otherSide(side)]];
        if (!pair || !opponent) continue;
        const known = seen.get(pair.id) ?? { side, opponents: new Set() };
        if (known.side !== side) return false;
        if (known.opponents.size < FEWEST_ROUNDS) known.opponents.add(opponent.id);
        seen.set(pair.id, known);
      }
    }
  if (SIDES.every((side) => listings.some(({ direction }) => direction === side))) return true;
  const moved = [...seen.values()].filter(({ opponents }) => opponents.size >= FEWEST_ROUNDS);
  return moved.length > seen.size / 2;
}

export function inTwoFields(pairsAt: PairFinder): PairFinder {
  const inFields = cached((pairs: BySide<Entrant | null>) =>
    bySide((side) => {
      const pair = pairs[side];
      return pair && { ...pair, field: side };
    }),
  );
  return (result) => inFields(pairsAt(result));
}
