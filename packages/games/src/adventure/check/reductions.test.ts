import { budgetOfStates } from "@parlor/bots/adventure";
import { unwrap } from "@parlor/core";
import { describe, expect, test } from "vitest";
import { openAdventure } from "../compiled.ts";
import { checkAdventure } from "./check.ts";

const check = (source, states = 50_000) =>
  checkAdventure(unwrap(openAdventure("test", source, "never")), budgetOfStates(states));

describe("a command that does several things in one turn", () => {
  test("can beat a timer", () => {
    const report = check(`
timers: { fuse: { turns: 2, running: true, end: lost } }
rooms: { hall: {} }
things:
  gem: { in: hall }
  chest: { in: hall, is: [container, fixed, closed] }
flags: [glowing]
rules:
  - { after: take gem, set: glowing }
  - { instead: sing, if: { flag: glowing, open: chest }, end: won }
`);
    expect(report).toMatchObject({ walkthrough: ["put gem in chest", "sing"], problems: [] });
  });

  test("can lose a thing under a lid that is never seen open", () => {
    const report = check(`
rooms: { hall: {} }
things:
  gem: { in: player }
  chest: { in: hall, is: [container, fixed, closed] }
rules:
  - { every: turn, close: chest }
  - { instead: rub gem, end: won }
`);
    expect(report).toMatchObject({ deadEnds: "found", deadEnd: ["put gem in chest"] });
  });

  test("can tip out of a bag what could never be picked up", () => {
    const report = check(`
rooms: { hall: { exits: { north: yard } }, yard: { exits: { south: hall } } }
things:
  bag: { in: player, is: [container] }
  coal: { in: bag }
rules:
  - { instead: take coal, say: Too hot. }
  - { instead: rub coal, if: { at: yard }, end: won }
`);
    expect(report).toMatchObject({ deadEnds: "found", deadEnd: ["drop coal"] });
  });

  test("can leave behind a hat that is taken off as the floor gives way", () => {
    const report = check(`
timers: { floor: { turns: 1, running: true, go: pit } }
rooms: { hall: {}, pit: {} }
things: { hat: { in: player, is: [wearable, worn] } }
rules: [{ instead: rub hat, end: won }]
`);
    expect(report).toMatchObject({ deadEnds: "found", deadEnd: ["drop hat"] });
  });
});

describe("a door that a rule shuts as soon as it opens", () => {
  const behindADoor = (door, rule) => `
rooms:
  hall: { exits: { north: { to: yard, door: gate } } }
  yard: { exits: { south: { to: hall, door: gate } } }
things: { gate: { is: [${door}] } }
rules: [${rule}, { instead: sing, if: { at: yard }, end: won }]
`;

  test.each(["open gate", "open", "anything"])("after %s, cannot be passed", (command) => {
    const report = check(behindADoor("closed", `{ after: ${command}, close: gate }`));
    expect(report.winnable).toBe("no");
  });

  test("is a dead end once it is closed", () => {
    const report = check(behindADoor("open", "{ after: open gate, close: gate }"));
    expect(report).toMatchObject({ winnable: "yes", deadEnd: ["close gate"] });
  });
});

test("a thing may be had only by the words that an exception lets through", () => {
  const report = check(`
rooms: { hall: {} }
things:
  shelf: { in: hall, is: [supporter, fixed] }
  gem: { in: shelf }
rules:
  - { instead: take, except: take gem from shelf, say: From where? }
  - { instead: sing, if: { has: gem }, end: won }
`);
  expect(report.walkthrough).toEqual(["take gem from shelf", "sing"]);
});

test("a win is found with two dozen things to fetch in any order", () => {
  const numbers = Array.from({ length: 24 }, (_, at) => at);
  const exitsOf = (at) => ({
    ...(at > 0 && { west: `cave ${at - 1}` }),
    ...(at < 23 && { east: `cave ${at + 1}` }),
  });
  const each = (entryOf) => Object.fromEntries(numbers.map(entryOf));
  const world = {
    rooms: each((at) => [`cave ${at}`, { exits: exitsOf(at) }]),
    things: {
      casket: { in: "cave 0", is: ["container", "fixed"] },
      ...each((at) => [`gem ${at}`, { in: `cave ${at}` }]),
    },
    rules: [{ every: "turn", if: { in: each((at) => [`gem ${at}`, "casket"]) }, end: "won" }],
  };
  expect(check(JSON.stringify(world), 20_000).winnable).toBe("yes");
});

test("empty cupboards do not stand in the way of a shortest win", () => {
  const cupboard = { in: "hall", is: ["container", "fixed", "closed"] };
  const cupboards = Array.from({ length: 30 }, (_, at) => [`cupboard ${at}`, cupboard]);
  const world = {
    rooms: { hall: {} },
    things: { ...Object.fromEntries(cupboards), gem: { in: "cupboard 17" } },
    rules: [{ instead: "sing", if: { has: "gem" }, end: "won" }],
  };
  const { walkthrough } = check(JSON.stringify(world), 100);
  expect(walkthrough).toEqual(["open cupboard 17", "take gem", "sing"]);
});
