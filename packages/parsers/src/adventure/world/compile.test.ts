import {
  ALWAYS,
  ANY,
  CARRIED,
  HERE,
  NONE,
  NOWHERE,
  SPREAD,
  WORN,
} from "@parlor/core/adventure/internal";
import { describe, expect, it } from "vitest";
import { compiled, MANOR } from "./testing/worlds.ts";

const manor = compiled(MANOR);
const ids = (table: readonly { id: string }[]) => table.map(({ id }) => id);
const is = (cell: number, min: number, max = min) => ({ kind: "between", cell, min, max });
const set = (cell: number, value: number) => ({ kind: "set", cell, value });
const verb = (id: string) => manor.verbs.find((each) => each.id === id);

/** The manor, with this as its first rule. */
const withRule = (rule: string) => compiled(MANOR.replace("rules:\n", `rules:\n  - { ${rule} }\n`));

// Saves hold these numbers. If one of them changes, old saves replay as different games.
describe("ordinals and cells", () => {
  it("follow the source", () => {
    expect(ids(manor.rooms)).toEqual(["old well of souls", "hall", "study"]);
    expect(ids(manor.things).join()).toBe(
      "rope,chest,oak door,key,lamp,boots,sky,butler,walls,portrait,walls",
    );
    expect(ids(manor.verbs).slice(0, 4)).toEqual(["tie", "go", "enter", "look"]);
    expect(manor.subjects).toEqual(["xyzzy", "weather", "rain", "will"]);
    expect(ids(manor.endings)).toEqual(["blown up", "won"]);
    expect(manor.rules.map(({ label, line }) => `${line} ${label}`)).toEqual([
      "63 after: say xyzzy",
      "67 every: turn",
      "48 topic: ask butler about the Weather",
      "49 topic: ask butler about will",
      "46 reply of butler: give, push",
      "27 reply of hall: listen, touch walls",
      "54 timer: fuse",
    ]);
  });

  it("start as the source says", () => {
    const places = [3 + 1, 1, SPREAD, 3 + 7, CARRIED, WORN, SPREAD, 1, 0, 1, 1];
    const [rung, coins, fuse, gossip] = [0, 2, 3, 0];
    const [chestLid, door, doorLock, lamp] = [0, 0, 1, 0];
    const [points, once, visited] = [0, 0, 0];
    expect(manor.cells).toEqual(
      [
        1,
        NONE,
        places,
        rung,
        coins,
        fuse,
        gossip,
        chestLid,
        door,
        doorLock,
        lamp,
        points,
        once,
        visited,
      ].flat(),
    );
  });

  it("mark visits only where a test asks, and the first room from the start", () => {
    expect(manor.rooms.map(({ visitedCell }) => visitedCell)).toEqual([23, NONE, NONE]);
    const world = withRule("every: turn, if: { visited: hall }, say: Hi");
    expect(world.cells[world.rooms[1]?.visitedCell ?? NONE]).toBe(1);
  });
});

describe("the tables", () => {
  it("hold rooms, with exits in the order of their directions", () => {
    expect(manor.rooms.map(({ name, dark }) => [name, dark])).toEqual([
      ["Old Well of Souls", ALWAYS],
      ["Hall", null],
      ["The Colonel's Study", is(20, 0)],
    ]);
    expect(manor.rooms[1]?.exits).toEqual([
      { direction: 0, to: 2, door: 2, test: ALWAYS, refusal: [] },
      { direction: 3, to: NONE, door: NONE, test: ALWAYS, refusal: ["Not in this weather."] },
      {
        direction: 5,
        to: 0,
        door: NONE,
        test: { kind: "has", thing: 0 },
        refusal: ["It is too far."],
      },
    ]);
  });

  it("hold text that varies", () => {
    expect(manor.rooms[1]?.description).toEqual([
      "You have ",
      { kind: "count", cell: 14 },
      " coins. ",
      { kind: "if", test: is(23, 1), yes: ["You are dripping."], no: ["You are dry."] },
    ]);
  });

  it("hold things", () => {
    expect(manor.things).toMatchObject([
      { words: ["rope", "coil", "hemp"], isFixed: false, openCell: NONE },
      { holds: "in", isFixed: true, isScenery: false, openCell: 17, lockCell: NONE },
      { rooms: [1, 2], isFixed: true, isScenery: true, key: 3, openCell: 18, lockCell: 19 },
      { name: "Iron Key", article: "an", words: ["iron", "key"] },
      { isLight: true, isKept: true, switchCell: 20, writing: ["Made in Leeds."] },
      { article: "some", pronoun: "them", isWearable: true },
      { article: "the", rooms: [1, 2] },
      { article: "", pronoun: "him", isPerson: true, isFixed: true, holds: null },
      { article: "the", pronoun: "it", isScenery: true, isFixed: true, description: ["Wet."] },
      { name: "portrait", words: ["portrait", "old", "picture"] },
      { description: ["Panelled."] },
    ]);
  });

  it.each([
    ["hourglass", "an"],
    ["unicorn", "a"],
    ["umbrella", "an"],
    ["Éclair", "an"],
    ["one-way ticket", "a"],
    ["the moon", "the"],
    ["some sand", "some"],
  ])("give %s the article %s", (name, article) => {
    expect(compiled(`rooms: { r: {} }\nthings: { ${name}: {} }`).things[0]?.article).toBe(article);
  });

  it("hold topics, offered whenever luck could allow them", () => {
    const [unsaid, rung] = [is(22, 0), is(13, 1)];
    expect(manor.things[7]?.topics).toEqual([
      { subjects: [1, 2], offered: { kind: "all", tests: [unsaid, rung] } },
      { subjects: [3], offered: null },
    ]);
    expect(manor.rules[2]).toMatchObject({
      triggers: [
        { first: 7, second: 1 },
        { first: 7, second: 2 },
      ],
      test: { kind: "all", tests: [unsaid, rung, { kind: "chance", percent: 50 }] },
      effects: [set(22, 1), { kind: "say" }],
    });
  });

  it("hold replies: a person receives a gift, and a room means its own scenery", () => {
    expect(manor.rules[4]?.triggers).toMatchObject([
      { first: ANY, second: 7 },
      { first: 7, second: ANY },
    ]);
    expect(manor.rules[5]).toMatchObject({
      triggers: [{ first: ANY }, { first: 10 }],
      test: is(0, 1),
    });
  });

  it("hold verbs, each with its rules in order", () => {
    expect(verb("tie")).toMatchObject({
      action: "reply",
      phrases: [[["tie", "fasten"], "first", ["to"], "second"]],
      first: "thing",
      second: "thing",
      held: "first",
    });
    expect(verb("push")?.phrases.at(-1)).toEqual([["nudge"], "first"]);
    expect(verb("go")).toMatchObject({ first: "direction", second: null });
    expect(verb("say")).toMatchObject({ first: null, second: "subject", after: [0] });
    const { verbs } = withRule("instead: anything, except: look, say: No");
    expect(verbs.find(({ id }) => id === "ask")?.instead).toEqual([0, 3, 4]);
  });

  it("hold the rest", () => {
    expect(manor).toMatchObject({
      carryLimit: 4,
      everyTurn: [1],
      timers: [{ id: "fuse", cell: 15, reset: 3, rule: 6 }],
      awards: [
        { label: "gossip", points: 2, cell: 16 },
        { points: 5, cell: 21 },
      ],
      endings: [
        { result: "lost", text: ["That was that."] },
        { result: "won", text: [] },
      ],
      hints: [{ test: { kind: "not", test: is(13, 1) }, nudges: [["Speak."], ["Say xyzzy."]] }],
    });
  });
});

it.each([
  ["at: [hall, study]", { kind: "any", tests: [is(0, 1), is(0, 2)] }],
  ["wearing: boots", is(7, WORN)],
  ["near: portrait", { kind: "near", thing: 9 }],
  ["in: { rope: player }", is(2, WORN, CARRIED)],
  ["in: { rope: chest }", is(2, 4)],
  ["in: { rope: nowhere }", is(2, NOWHERE)],
  ["in: { sky: hall }", { kind: "any", tests: [is(8, SPREAD), is(8, 1)] }],
  ["closed: [chest, oak door]", { kind: "all", tests: [is(17, 0), is(18, 0)] }],
  ["any: { unlocked: oak door, on: lamp }", { kind: "any", tests: [is(19, 0), is(20, 1)] }],
  ["running: fuse", is(15, 1, 3)],
  ["count: { coins: { min: 3 } }", is(14, 3, 9)],
  ["score: { max: 3 }", { kind: "score", min: 0, max: 3 }],
  ["dark: false", { kind: "not", test: { kind: "dark" } }],
  ["chance: 100", ALWAYS],
  ["chance: 0, flag: rung", { kind: "any", tests: [] }],
])("compiles the condition %s", (condition, test) => {
  expect(withRule(`every: turn, say: Hi, if: { ${condition} }`).rules[0]?.test).toEqual(test);
});

it.each([
  ["open: oak door", [set(19, 0), set(18, 1)]],
  ["open: chest", [set(17, 1)]],
  ["lock: oak door", [set(18, 0), set(19, 1)]],
  ["switch-on: lamp, clear: rung", [set(20, 1), set(13, 0)]],
  ["start: fuse, then: [{ stop: fuse }, { start: fuse }]", [set(15, 3), set(15, 0), set(15, 3)]],
  ["add: { coins: -1 }", [{ kind: "add", cell: 14, amount: -1, min: 0, max: 9 }]],
  ["count: { coins: 0 }", [set(14, 0)]],
  [
    "move: { rope: player, key: here }",
    [
      { thing: 0, place: CARRIED },
      { thing: 3, place: HERE },
    ],
  ],
  [
    "remove: rope, go: study",
    [
      { kind: "move", place: NOWHERE },
      { kind: "go", room: 2 },
    ],
  ],
  [
    "score: gossip, end: blown up",
    [
      { kind: "award", award: 0 },
      { kind: "end", ending: 0 },
    ],
  ],
])("compiles the effects %s", (effects, expected) => {
  expect(withRule(`every: turn, ${effects}`).rules[0]?.effects).toMatchObject(expected);
});

it.each([
  ["put rope in chest", "put-in", 0, 1],
  ["Put the Rope on anything", "put-on", 0, ANY],
  ["put-on rope", "put-on", 0, ANY],
  ["put boots on", "wear", 5, ANY],
  ["switch-on", "switch-on", ANY, ANY],
  ["take", "take", ANY, ANY],
  ["turn", "turn", ANY, ANY],
  ["open oak door", "open", 2, ANY],
  ["open oak door with key", "unlock", 2, 3],
  ["give butler rope", "give", 0, 7],
  ["x portrait", "examine", 9, ANY],
  ["go north", "go", 0, ANY],
  ["sw", "go", 9, ANY],
  ["climb up", "go", 4, ANY],
  ["ask butler about the old key", "ask", 7, 0],
  ["fasten anything to chest", "tie", ANY, 1],
  ["nudge chest", "push", 1, ANY],
])("reads the command %s", (command, id, first, second) => {
  expect(withRule(`instead: ${command}, say: No`).rules[0]?.triggers).toEqual([
    { verb: ids(manor.verbs).indexOf(id), first, second },
  ]);
});

it.each([
  ["get", "take"],
  ["look", "examine"],
  ["pick up", "take"],
  ["remove", "take-off"],
  ["turn on", "switch-on"],
  ["look under", "look-under"],
  ["listen", "listen"],
  ["put-in", "put-in"],
])("reads a thing's reply to %s", (key, id) => {
  const world = compiled(`rooms: { r: {} }\nthings: { box: { replies: { ${key}: No } } }`);
  expect(world.rules[0]?.triggers).toEqual([
    { verb: ids(world.verbs).indexOf(id), first: 0, second: ANY },
  ]);
});
