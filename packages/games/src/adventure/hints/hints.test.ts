import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeGame } from "../../../../parsers/src/adventure/scott/testing/write-game.ts";
import { BUNDLED, STARTER } from "../bundled.ts";
import { followHints, plainestHint } from "../testing/follow-hints.ts";
import { playerOf, worldFile } from "../testing/player.ts";

const TINY = readFileSync(new URL("../scott/fixtures/tiny.dat", import.meta.url), "utf8");
const RHUBARB = worldFile("rhubarb.yaml");

test.each([
  ...BUNDLED.map(({ name, source }) => [name, source, name === "rhubarb" ? 1 : 8]),
  ["the starter", STARTER, 8],
  ["a Scott Adams game", TINY, 8],
])("after any wandering, hints win %s", async (_, source, seeds) => {
  for (let seed = 0; seed < seeds; seed++) {
    expect((await followHints(source, { seed: `wander ${seed}` })).outcome).toBe("won");
  }
});

test("the plainest hint stays on the puzzle of the nudges, from where the player is now", async () => {
  const player = playerOf(RHUBARB);
  expect(await player.type("hint")).toContain("Look at the ice");
  expect(await plainestHint(player)).toMatch(/^Hint: Try "take kettle"/);
  await player.type("south", "wear hat", "x photograph");
  expect(await plainestHint(player)).toBe(
    'Hint: Try "north". It is on the way to the next step: take kettle.',
  );
});

test("no nudge asks for a hat that is already worn", async () => {
  const player = playerOf(RHUBARB);
  await player.type("take kettle. s. wear hat. n. e. pour kettle on ice", "hint", "hint");
  expect(await player.type("hint")).toMatch(/^Hint: In the cart shed, TAKE LANTERN/);
});

test("a plan is dropped when the player does a step of it in their own way", async () => {
  const player = playerOf(worldFile("cloak.yaml"));
  await player.type("hint", "w", "drop cloak", "x hook");
  expect(await plainestHint(player)).toMatch(/^Hint: Try "east"/);
});

test("a thing is taken, and a turn waited out, by the plain command", async () => {
  const player = playerOf(`
rooms: { hall: { exits: { north: { to: hall, if: { flag: rung } } } } }
things: { biscuit: { in: hall, is: [edible], replies: { eat: Not yet. } } }
flags: [rung]
timers: { bell: { turns: 3, running: true, set: rung } }
rules: [{ instead: sing, if: { has: biscuit, flag: rung }, end: won }]`);
  const lines = [];
  while (!player.outcome() && lines.length < 9) {
    lines.push(/"(.*?)"/.exec(await plainestHint(player))[1]);
    await player.type(lines.at(-1));
  }
  expect(lines.toSorted()).toEqual(["sing", "take biscuit", "wait", "wait"]);
});

test("hints do not walk into bad luck that undo would only bring back", async () => {
  const world = `
rooms: { bank: { exits: { north: ford } }, ford: { exits: { south: bank } } }
flags: [flood]
rules:
  - { every: turn, clear: flood }
  - { every: turn, if: { chance: 50 }, set: flood }
  - { after: go north, if: { flag: flood }, end: lost }
  - { instead: sing, if: { at: ford }, end: won }`;
  for (let seed = 0; seed < 8; seed++) {
    const player = playerOf(world, { seed: `${seed}` });
    await player.type("look");
    for (let step = 0; step < 20 && !player.outcome(); step++)
      await player.type(/"(.*?)"/.exec(await plainestHint(player))[1]);
    expect(player.outcome()).toBe("won");
  }
});

test("a plan is not followed on from where bad luck has carried the player", async () => {
  const world = `
rooms:
  bank: { exits: { north: shrine } }
  shrine: { exits: { south: bank } }
  weir: { exits: { up: bank } }
things: { coin: { in: player } }
flags: [swept]
rules:
  - { after: go north, if: { chance: 99 }, unless: { flag: swept }, set: swept, go: weir }
  - { instead: sing, if: { at: shrine, in: { coin: shrine } }, end: won }`;
  const player = playerOf(world);
  await player.type("hint", "north");
  expect(player.view().room.name).toBe("Weir");
  expect(await plainestHint(player)).toMatch(/^Hint: Try "up"/);
});

test("a hint picks up what wards off bad luck, though a lucky player would not need it", async () => {
  const player = playerOf(`
rooms: { bank: { exits: { north: shrine } }, shrine: {} }
things: { charm: { in: bank } }
rules:
  - { after: go north, if: { chance: 99 }, unless: { has: charm }, end: lost }
  - { instead: sing, if: { at: shrine }, end: won }`);
  expect(await plainestHint(player)).toBe('Hint: Try "take charm".');
});

test("no hint lets bad luck spoil what the win needs", async () => {
  // Each turn that the gem is carried, it is as likely as not to be destroyed.
  // The idle message uses up dice, so waiting changes the luck.
  const game = writeGame({
    actions: [
      { on: 50, if: [[1, 2]], with: [2], do: [55] },
      { on: 50, do: [3] },
    ],
  });
  for (let seed = 0; seed < 8; seed++) {
    const player = playerOf(game, { seed: `${seed}`, chance: "random" });
    let hint = "";
    for (let step = 0; step < 40 && !player.outcome(); step++) {
      hint = await plainestHint(player);
      const line = /Try "(.*?)"/.exec(hint)?.[1];
      if (!line) break;
      await player.type(line);
    }
    expect(player.outcome() ?? hint, `seed ${seed}`).toMatch(/^won$|cannot see a way/);
  }
});

test.each(["1", "2", "3", "4"])(
  "hints go out of their way to mend bad luck, seed %s",
  async (seed) => {
    // The garden nearly always stings on the first visit, and only the cure in the cellar lets the gem be had.
    const game = writeGame({
      rooms: [["hall", 2, 0, 0, 0, 0, 3], ["garden", 0, 1], ["cellar", 0, 0, 0, 0, 1], ["*Limbo"]],
      items: [
        ["*Gem*/GEM/", 0],
        ["Sting", 0],
      ],
      actions: [
        {
          on: 99,
          if: [
            [4, 2],
            [9, 1],
          ],
          with: [1],
          do: [74],
        },
        { on: 100, if: [[4, 2]], with: [1], do: [58] },
        {
          on: "SET",
          if: [
            [4, 3],
            [1, 1],
          ],
          with: [1],
          do: [55],
        },
        {
          on: "TRY",
          if: [
            [4, 2],
            [6, 1],
          ],
          with: [0],
          do: [53],
        },
      ],
    });
    const player = playerOf(game, { seed });
    for (let step = 0; step < 20 && !player.outcome(); step++) {
      const hint = await plainestHint(player);
      expect(hint).not.toMatch(/luck|cannot/);
      await player.type(/Try "(.*?)"/.exec(hint)[1]);
    }
    expect(player.outcome()).toBe("won");
  },
);
