import { type Call, STRAINS, type Strain } from "@parlor/core/bridge";
import { BIDS, LEVELS } from "@parlor/core/bridge/internal";
import type { Facts } from "../auction/types.ts";
import { type Binding, suitFor } from "./suit-variables.ts";

/** The legal call that a word comes to at one turn, if there is one. */
export type CallFinder = (facts: Facts) => Call | null;

const OTHER_CALLS: Readonly<Record<string, CallFinder>> = {
  P: () => "P",
  X: ({ lastBid, isOurContract }) => (lastBid?.doubling === "" && !isOurContract ? "X" : null),
  XX: ({ lastBid, isOurContract }) => (lastBid?.doubling === "X" && isOurContract ? "XX" : null),
};

const RANKS: Readonly<Record<Strain, number>> = { C: 0, D: 1, H: 2, S: 3, NT: 4 };

/** Eight, if the strain can no longer be bid. */
export const cheapestLevel = ({ lastBid }: Facts, strain: Strain): number =>
  lastBid ? lastBid.level + Number(RANKS[strain] <= RANKS[lastBid.strain]) : 1;

function finderOf(word: string, binding: Binding): CallFinder {
  const other = OTHER_CALLS[word];
  if (other) return other;
  const [, step = "", letters = ""] = /^(\d|_|\^+)(.+)$/.exec(word) ?? [];
  const strain: Strain = letters === "NT" ? "NT" : suitFor(letters, binding);
  const [named, jumps] = [Number(step), step === "_" ? 0 : step.length];
  return (facts) => {
    const cheapest = cheapestLevel(facts, strain);
    const level = named || cheapest + jumps;
    return level < cheapest ? null : (BIDS[(level - 1) * STRAINS.length + RANKS[strain]] ?? null);
  };
}

/** Reads `4M`, `_x`, `^x`, `^^x`, `?x` or `3x|4x`. */
export const findersOf = (text: string, binding: Binding): CallFinder[] =>
  text
    .split("|")
    .flatMap((word) => (word.startsWith("?") ? LEVELS.map((level) => level + word.slice(1)) : word))
    .map((word) => finderOf(word, binding));
