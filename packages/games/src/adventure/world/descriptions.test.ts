import { expect, test } from "vitest";
import { playerOf } from "../testing/player.ts";

const holding = (...things) =>
  playerOf(
    JSON.stringify({
      rooms: { hall: {} },
      things: Object.fromEntries(
        things.map((thing, at) => [`thing ${at}`, { in: "player", ...thing }]),
      ),
    }),
  );

test.each([
  ["gold coin", "two gold coins"],
  ["egg", "two eggs"],
  ["torch", "two torches"],
  ["box", "two boxes"],
  ["ruby", "two rubies"],
  ["key", "two keys"],
  ["bread knife", "two bread knives"],
  ["loaf of bread", "two loaves of bread"],
  ["piece of eight", "two pieces of eight"],
  ["clockwork mouse", "two clockwork mice"],
  ["blouse", "two blouses"],
  ["chessman", "two chessmen"],
  ["talisman", "two talismans"],
  ["goldfish", "two goldfish"],
])("a %s and its like are %s", async (name, listed) => {
  expect(await holding({ name }, { name }).type("i")).toBe(`You have ${listed}.`);
});

test("like things are counted where the first of them stands", async () => {
  const [coin, gem] = [{ name: "coin" }, { name: "gem" }];
  const player = holding(coin, gem, coin, coin);
  expect(await player.type("i")).toBe("You have three coins and a gem.");
  expect(await player.type("drop coin", "drop coin", "look")).toContain("see two coins here.");
});

test("things that differ in state are not counted together", async () => {
  const hat = { name: "hat", is: ["wearable"] };
  const worn = { name: "hat", is: ["wearable", "worn"] };
  expect(await holding(worn, hat, hat).type("i")).toBe("You have a hat (worn) and two hats.");
});

test("what has no singular is counted in lots", async () => {
  const beans = { name: "beans", is: ["plural"] };
  expect(await holding(beans, beans).type("i")).toBe("You have two lots of beans.");
});

test.each([
  ["ruby", "rubies"],
  ["knife", "knives"],
  ["loaf", "loaves"],
  ["chessman", "chessmen"],
  ["mouse", "mice"],
  ["tooth", "teeth"],
])("more than one %s can be called %s", async (name, plural) => {
  expect(await holding({ name }, { name }).type(`drop ${plural}`, "look")).toContain(
    `see two ${plural} here.`,
  );
});
