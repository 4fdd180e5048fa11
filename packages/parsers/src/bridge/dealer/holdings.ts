import { type Card, RANKS } from "@parlor/core/bridge";
import { placeInPack } from "@parlor/core/bridge/internal";
import type { Measure, Scale } from "./script.ts";

/** A holding is a hand's cards in one suit, a bit for each, with the ace lowest. */
export const WHOLE_SUIT: number = (1 << RANKS.length) - 1;

export const bitOf = (card: Card): number => 1 << (placeInPack(card) % RANKS.length);

const [ACE, KING, QUEEN, JACK, TEN, NINE, EIGHT] = [1, 2, 4, 8, 16, 32, 64];

/** What every holding is worth, so that measuring a suit is one look-up. */
function tableOfScale(scale: Scale): Int32Array {
  const table = new Int32Array(WHOLE_SUIT + 1);
  for (let holding = 1; holding <= WHOLE_SUIT; holding++) {
    const rank = 31 - Math.clz32(holding);
    table[holding] = (table[holding ^ (1 << rank)] ?? 0) + (scale[rank] ?? 0);
  }
  return table;
}

export function lengthOf(holding: number): number {
  let length = 0;
  for (let rest = holding; rest !== 0; rest &= rest - 1) length++;
  return length;
}

function losersIn(holding: number): number {
  const rounds = Math.min(3, lengthOf(holding));
  return rounds - lengthOf(holding & ((1 << rounds) - 1));
}

/** The suit's part in the Four C's count (The Bridge World, October 1982), in hundredths. */
function qualityOf(holding: number): number {
  const has = (cards: number): boolean => (holding & cards) !== 0;
  const worth = (card: number, points: number): number => (has(card) ? points : 0);
  const length = lengthOf(holding);
  const honours = lengthOf(holding & (ACE | KING | QUEEN | JACK));
  const lowHonours = worth(QUEEN, 2) + worth(JACK, 1);
  let points = worth(ACE, 4) + worth(KING, 3) + lowHonours;
  if (length > 6) {
    // Each card past the sixth makes up for a point of a missing queen or jack.
    points += Math.min(length - 6, 3 - lowHonours);
  } else {
    points += worth(TEN, honours > 1 || has(JACK) ? 1 : 0.5);
    points += worth(NINE, honours === 2 || has(TEN | EIGHT) ? 0.5 : 0);
  }
  return 10 * length * points;
}

/** All that one suit adds to the Four C's count: quality, guarded honours and shortness. */
function fourCsOf(holding: number): number {
  const length = lengthOf(holding);
  const above = (card: number): number => lengthOf(holding & (card - 1));
  let points = qualityOf(holding) + 100 * Math.max(0, 3 - length);
  if (holding & ACE) points += 300;
  if (holding & KING) points += length === 1 ? 50 : 200;
  if (holding & QUEEN && length > 1)
    points += (above(QUEEN) > 0 ? 100 : 75) - (length === 2 ? 25 : 0);
  if (holding & JACK && above(JACK) <= 2) points += 25 * above(JACK);
  if (holding & TEN && (above(TEN) === 2 || (above(TEN) === 1 && holding & NINE))) points += 25;
  return points;
}

const FORMULAS: ReadonlyMap<Measure, (holding: number) => number> = new Map([
  ["length", lengthOf],
  ["losers", losersIn],
  ["quality", qualityOf],
  ["cccc", fourCsOf],
]);

const tables = new WeakMap<object, Int32Array>();

/** A measure of every holding. It is worked out when first wanted, and kept. */
export function tableOf(measure: Measure, scales: Readonly<Record<string, Scale>>): Int32Array {
  const source = FORMULAS.get(measure) ?? scales[measure] ?? [];
  const table =
    tables.get(source) ??
    (typeof source === "function"
      ? Int32Array.from({ length: WHOLE_SUIT + 1 }, (_, holding) => source(holding))
      : tableOfScale(source));
  tables.set(source, table);
  return table;
}

const spellings = Array<string | undefined>(WHOLE_SUIT + 1).fill(undefined);

/** Such as `"AQ542"`. */
export function spell(holding: number): string {
  spellings[holding] ??= RANKS.filter((_, rank) => holding & (1 << rank)).join("");
  return spellings[holding];
}
