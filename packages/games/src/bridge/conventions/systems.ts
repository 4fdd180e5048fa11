import { type System, systemOf } from "@parlor/bots/bridge";
import type { BySide, ConventionCard } from "@parlor/core/bridge";
import { agreementsOf, bySide } from "@parlor/core/bridge/internal";

/** A server sees many cards, and what is made from each holds memory. */
const MOST_KEPT = 24;

/** Makes a value once for each key, and lets go of the one that has been unused for longest. */
export function recentlyUsed<Value>(): (key: string, make: () => Value) => Value {
  const kept = new Map<string, Value>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    kept.delete(key);
    kept.set(key, value);
    const [oldest = key] = kept.keys();
    if (kept.size > MOST_KEPT) kept.delete(oldest);
    return value;
  };
}

const systems = recentlyUsed<System>();

export const systemFor = (card: ConventionCard): System =>
  systems(agreementsOf(card), () => systemOf(card));

export const systemsFor = (cards: BySide<ConventionCard>): BySide<System> =>
  bySide((side) => systemFor(cards[side]));

/** The same for any two tables that bid and defend alike. */
export const agreementsAt = ({ NS, EW }: BySide<ConventionCard>): string =>
  agreementsOf(NS) + agreementsOf(EW);
