import type { Rulebook } from "./rulebook.ts";
import { isLikely, type Odds } from "./simulator.ts";

/** By the cell of a thing, the cell of another that it is likely to come to harm without. */
export function safeguardsOf({ occurrences }: Rulebook, odds: Odds): Map<number, number> {
  const pairs = occurrences.flatMap((rule): [number, number][] => {
    if (!odds.isWary || !isLikely(rule, odds) || rule.fixed.length > 0) return [];
    const thing = rule.loose.find(({ kind, isSo }) => kind === "carried" && isSo);
    const safeguard = rule.loose.find(({ kind, isSo }) => kind === "carried" && !isSo);
    return thing && safeguard ? [[thing.cell, safeguard.cell]] : [];
  });
  return new Map(pairs);
}
