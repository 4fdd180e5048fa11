import fc from "fast-check";
import { expect, test } from "vitest";
import { hasRunOut, pickUp, recorded, seeded, shuffle } from "./chance.ts";

// Saves depend on these. They come from a separate implementation of SHA-256 and xoroshiro128+.
test.each([
  ["parlor", [0.6697030161989406, 0.37141581535721724, 0.48311666789692465]],
  ["", [0.6053055555541733, 0.819087215104542, 0.12628097615598688]],
  ["Zoë 🎲", [0.9369120220526732, 0.6842584588602267, 0.14459993361855383]],
])("the stream of seed %j never changes", (seed, draws) => {
  const dice = pickUp(seeded(seed));
  expect([dice.draw(), dice.draw(), dice.draw()]).toEqual(draws);
});

test("the shuffle never changes", () => {
  const shuffled = shuffle(pickUp(seeded("parlor")), [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(shuffled).toEqual([1, 4, 6, 0, 5, 9, 3, 2, 7, 8]);
});

test("dice put down, stored as JSON and picked up go on where they were", () => {
  const property = fc.property(fc.string(), fc.nat(20), (seed, draws) => {
    const dice = pickUp(seeded(seed));
    for (let draw = 0; draw < draws; draw++) dice.draw();
    const stored = JSON.parse(JSON.stringify(dice.putDown()));
    expect(pickUp(stored).draw()).toBe(dice.draw());
  });
  fc.assert(property, { seed: 1 });
});

test("every order of four cards is as likely as another", () => {
  const dice = pickUp(seeded("uniform"));
  const counts = new Map();
  for (let deal = 0; deal < 24_000; deal++) {
    const order = shuffle(dice, [..."abcd"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  const chiSquare = [...counts.values()].reduce(
    (sum, count) => sum + (count - 1000) ** 2 / 1000,
    0,
  );
  expect(counts.size).toBe(24);
  // The 99.9th percentile with 23 degrees of freedom.
  expect(chiSquare).toBeLessThan(49.7);
});

test("a recording gives its draws, and then has run out", () => {
  const dice = pickUp(recorded([0.25, 0.5]));
  expect([dice.draw(), dice.draw()]).toEqual([0.25, 0.5]);
  expect(hasRunOut(dice.putDown())).toBe(false);
  dice.draw();
  expect(hasRunOut(dice.putDown())).toBe(true);
});
