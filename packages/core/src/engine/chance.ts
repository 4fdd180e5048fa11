import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

/** A stream of numbers in [0, 1), as a value that a state can hold. */
export type Chance =
  | { readonly kind: "seeded"; readonly words: readonly number[] }
  | { readonly kind: "recorded"; readonly draws: readonly number[]; readonly used: number };

/** A stream in hand. Rules pick dice up and put them down within one move, and so stay pure. */
export interface Dice {
  /** The next number in [0, 1). A recording that has run out gives 0. */
  draw(): number;
  putDown(): Chance;
}

/** xoroshiro128+, started from the first 128 bits of the seed's SHA-256. Saves depend on it. */
export function seeded(seed: string): Chance {
  const digest = sha256(utf8ToBytes(seed));
  const bytes = new DataView(digest.buffer, digest.byteOffset);
  return { kind: "seeded", words: [0, 4, 8, 12].map((offset) => bytes.getInt32(offset)) };
}

/** A stream that gives these numbers, each in [0, 1), in order: for tests and old traces. */
export const recorded = (draws: readonly number[]): Chance => ({
  kind: "recorded",
  draws,
  used: 0,
});

/** Whether more was drawn from a recording than it holds. */
export const hasRunOut = (chance: Chance): boolean =>
  chance.kind === "recorded" && chance.used > chance.draws.length;

/** Dice that go on from where the stream stands. The stream itself is never changed. */
export function pickUp(chance: Chance): Dice {
  if (chance.kind === "recorded") {
    let used = chance.used;
    return {
      draw: () => chance.draws[used++] ?? 0,
      putDown: () => ({ ...chance, used }),
    };
  }
  const generator = xoroshiro128plusFromState(chance.words);
  return {
    draw: () => uniformFloat64(generator),
    putDown: () => ({ kind: "seeded", words: generator.getState() }),
  };
}

/** A whole number from 0 to `count - 1`. */
export const below = (dice: Dice, count: number): number => Math.floor(dice.draw() * count);

/** One item, each as likely as any other, for one draw. It throws if there are none. */
export function pick<Item>(dice: Dice, items: readonly Item[]): Item {
  const item = items[below(dice, items.length)];
  if (item === undefined) throw new Error("Nothing to pick from");
  return item;
}

/** The inside-out Fisher-Yates shuffle, one draw an item. Saves depend on it. */
export function shuffle<Item>(dice: Dice, items: readonly Item[]): Item[] {
  const shuffled: Item[] = [];
  for (const item of items) {
    const place = below(dice, shuffled.length + 1);
    const displaced = shuffled[place];
    if (displaced !== undefined) shuffled.push(displaced);
    shuffled[place] = item;
  }
  return shuffled;
}
