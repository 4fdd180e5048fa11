import { readFileSync } from "node:fs";
import { budgetOfStates } from "@parlor/bots/adventure";
import { unwrap } from "@parlor/core";
import { describe, expect, test } from "vitest";
import { BUNDLED, STARTER } from "../bundled.ts";
import { openAdventure } from "../compiled.ts";
import { playerOf, worldFile } from "../testing/player.ts";
import { checkAdventure } from "./check.ts";
import { hasFault } from "./report.ts";

const check = (source, { states = 500_000, chance = "random", ...settings } = {}) =>
  checkAdventure(unwrap(openAdventure("test", source, chance)), budgetOfStates(states), settings);

async function outcomeOf(source, lines, under) {
  const player = playerOf(source, under);
  await player.type(...lines);
  return player.outcome();
}

const SOUND = [
  ...BUNDLED.filter(({ name }) => name !== "cloak"),
  { name: "starter", source: STARTER },
];

test.each(SOUND)("$name can be won, has no dead end and wastes nothing", async ({ source }) => {
  const report = check(source);
  expect(report).toMatchObject({
    winnable: "yes",
    deadEnds: "none",
    problems: [],
    isUsageKnown: true,
  });
  expect(hasFault(report)).toBe(false);
  expect(await outcomeOf(source, report.walkthrough)).toBe("won");
});

test("Cloak of Darkness is won in five moves, and lost in two", () => {
  const report = check(worldFile("cloak.yaml"));
  expect(report).toMatchObject({ winnable: "yes", deadEnds: "found", problems: [] });
  expect(report.walkthrough).toHaveLength(5);
  expect(report.deadEnd).toEqual(["south", expect.stringMatching(/^(south|east|west)$/)]);
  expect(report.sealedBy).toBe(report.deadEnd[1]);
});

describe("The Rhubarb Special, with a key made losable", () => {
  const source = worldFile("rhubarb.yaml");

  test("by eating it", () => {
    const report = check(source.replace("\n  brass key:\n", "$&    is: [edible]\n"));
    expect(report).toMatchObject({ winnable: "yes", deadEnds: "found", sealedBy: "eat brass key" });
  });

  test("by leaving it where there is no going back", () => {
    const rule =
      "  - { instead: jump, if: { at: pantry }, say: The roof falls., set: caved, go: kitchen }\n";
    const sealed = source
      .replace(
        "\nrules:\n",
        `$&${rule}  - { instead: go west, if: { at: kitchen, flag: caved }, say: Rubble. }\n`,
      )
      .replace(
        /\nflags:\s*(\[|\n( *)- )/,
        (start, opening, indent) => `${start}caved${opening === "[" ? ", " : `\n${indent}- `}`,
      );
    expect(check(sealed)).toMatchObject({ winnable: "yes", deadEnds: "found", sealedBy: "jump" });
  });
});

const RIVER = `
rooms:
  bank: { exits: { down: island } }
  island: {}
things:
  spade: { in: player }
  ${Array.from({ length: 12 }, (_, n) => `pebble ${n}: { in: bank }`).join("\n  ")}
rules:
  - { instead: sing, if: { at: island, has: spade }, end: won }
`;

test("a thing left behind on a one-way trip is found, among any number that do not matter", () => {
  const report = check(RIVER);
  expect(report).toMatchObject({ deadEnd: ["drop spade", "down"], sealedBy: "down" });
  expect(report.states).toBeLessThan(100);
});

test("ten needed things that can be dropped in ten rooms are proved safe in few states", () => {
  const rooms = Array.from(
    { length: 10 },
    (_, n) => `r${n}: { exits: { east: r${(n + 1) % 10} } }`,
  );
  const names = Array.from({ length: 10 }, (_, n) => `gem${n}`);
  const report = check(`rooms: { ${rooms} }
things: { ${names.map((name) => `${name}: { in: player }`)} }
rules: [{ instead: sing, if: { has: [${names}] }, end: won }]`);
  expect(report).toMatchObject({ winnable: "yes", deadEnds: "none" });
  expect(report.states).toBeLessThan(100);
});

test("a loss, and a short countdown to one, are no dead ends; a long one is", () => {
  const world = (turns) => `rooms: { pit: {} }
timers: { fuse: { turns: ${turns}, end: lost } }
rules:
  - { instead: sleep, end: lost }
  - { instead: jump, unless: { running: fuse }, start: fuse }
  - { instead: sing, unless: { running: fuse }, end: won }`;
  expect(check(world(3)).deadEnds).toBe("none");
  expect(check(world(50)).deadEnd).toEqual(["jump"]);
});

test("what is never reached, obtained, fired or scored is named", () => {
  const report = check(`flags: [never]
rooms: { hall: {}, attic: {} }
things: { trunk: { in: attic } }
rules:
  - { instead: sing, end: won }
  - { instead: sing, say: Too late. }
  - { instead: jump, if: { flag: never }, score: 5 }`);
  expect(report.problems.map(({ kind, line }) => [kind, line])).toEqual([
    ["room", 2],
    ["thing", 3],
    ["rule", 6],
    ["rule", 7],
    ["points", 7],
  ]);
  expect(hasFault(report)).toBe(true);
});

test("too small a budget claims nothing", () => {
  expect(check(worldFile("rhubarb.yaml"), { states: 200 })).toMatchObject({
    winnable: "unknown",
    deadEnds: "unknown",
    problems: [],
    isUsageKnown: false,
  });
});

test("so does too little memory", () => {
  const options = unwrap(openAdventure("test", worldFile("rhubarb.yaml")));
  expect(checkAdventure(options, budgetOfStates(1e9, 1000)).winnable).toBe("unknown");
});

describe("chance", () => {
  const world = `rooms: { pit: {} }
flags: [lucky, tried]
rules:
  - { instead: jump, if: { chance: 50 }, unless: { flag: tried }, set: [lucky, tried] }
  - { instead: jump, set: tried }
  - { instead: sing, if: { chance: 50 }, end: lost }
  - { instead: sing, if: { flag: lucky }, end: won }`;

  test("a win that needs good luck and then none comes with a seed that gives it", async () => {
    const { winnable, walkthrough, walkthroughUnder, deadEnd } = check(world);
    expect([winnable, walkthroughUnder.chance, deadEnd]).toEqual(["yes", "random", ["jump"]]);
    expect(await outcomeOf(world, walkthrough, walkthroughUnder)).toBe("won");
  });

  test.each(["never", "always"])("is not there to help under %s", (chance) => {
    expect(check(world, { chance }).winnable).toBe("no");
  });
});

describe("an author's walkthrough", () => {
  const cloak = worldFile("cloak.yaml");

  test("is proof enough, whatever the budget", () => {
    const report = check(worldFile("rhubarb.yaml"), {
      states: 1,
      walkthrough: worldFile("rhubarb.walk"),
    });
    expect(report).toMatchObject({ winnable: "yes", problems: [] });
  });

  test("may have comments, prompts, chains and a question answered", () => {
    const walkthrough =
      "# Act one\r\n> W. hang cloak\r\nhook # at last\r\n\r\nscore\r\ne, s\r\nread message";
    expect(check(cloak, { walkthrough })).toMatchObject({
      problems: [],
      walkthrough: { length: 5 },
    });
  });

  test.each([
    ["w\nhnag cloak\ne", 2, /"hnag cloak" was not understood/],
    ["s\ne\nn\nw\ndrop cloak\ne\ns\nread message\nlook", 8, /ends the game without a win/],
    ["w", null, /runs out/],
  ])("that fails is a problem: %j", (walkthrough, line, message) => {
    const { problems, winnable } = check(cloak, { walkthrough });
    expect(problems).toEqual([
      { kind: "walkthrough", line, message: expect.stringMatching(message) },
    ]);
    expect(winnable).toBe("yes");
  });
});

test("a Scott Adams game's win is replayed through its own parser", async () => {
  const source = readFileSync(new URL("../scott/fixtures/tiny.dat", import.meta.url), "utf8");
  const report = check(source, { chance: "never" });
  expect(await outcomeOf(source, report.walkthrough, report.walkthroughUnder)).toBe("won");
});
