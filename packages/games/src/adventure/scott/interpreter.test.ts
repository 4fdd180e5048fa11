import { readFileSync } from "node:fs";
import { unwrap } from "@parlor/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scottInterpreter } from "./interpreter.ts";
import { type GameDraft, play } from "./testing/player.ts";

const TINY = readFileSync(new URL("./fixtures/tiny.dat", import.meta.url), "utf8");
const TO_THE_PEARL = "n. get key. e. unlock door. go door";

test("the tiny game can be won", () => {
  const game = play(TINY, "random");
  expect(game.type(`${TO_THE_PEARL}. get pearl. d. w. s. drop pearl. score`)).toContain(
    "Well done.",
  );
  expect(game.view()).toMatchObject({ score: { points: 1, most: 1 }, turns: 11 });
  expect(scottInterpreter.offer(game.position())).toEqual([]);
});

test("a position that has been through JSON plays on exactly as before", () => {
  const game = play(TINY, "random");
  game.type("n. wait");
  let copy = JSON.parse(JSON.stringify(game.position()));
  for (const line of ["again", "get key", "look", "say Boo", "e", "open door"]) {
    const heard = scottInterpreter.hear(line, copy, null);
    if (heard.kind !== "move") throw new Error(`"${line}" was not understood`);
    const told = unwrap(scottInterpreter.apply(copy, heard.move));
    game.type(line);
    const { position, events } = told;
    expect({ position, events }).toEqual({ position: game.position(), events: game.events() });
    copy = told.position;
  }
});

test("only an exit is a walk", () => {
  const game = play(TINY);
  game.type("n");
  expect(game.events()[0]).toEqual({ kind: "walked", from: 1, direction: "north", to: 2 });
  game.type("get key. e. open door. go door");
  expect(game.events().map(({ kind }) => kind)).not.toContain("walked");
});

test("things come with lines that work", () => {
  const game = play(TINY);
  const lines = (things = game.view().things) =>
    things.flatMap(({ suggestions }) => suggestions.map(({ line }) => line));
  expect(lines()).toEqual(["read note", "take note"]);
  game.type("n. take key. e. open door");
  expect(lines()).toEqual(["go door"]);
  expect(lines(game.view().inventory)).toEqual(["drop key"]);
  const looking = play({ actions: [{ on: "LOOK KEY", do: [1] }] });
  expect(lines(looking.view().things)).toEqual(["look rope", "take rope"]);
});

test.each([
  ["damp cellar", "Damp cellar"],
  ["*I'm on the shore of a lake", "Shore of a lake"],
  ["top of an oak.\nTo the east is a meadow.", "Top of an oak"],
  ["*You are in Dr. Moss's study", "Dr. Moss's study"],
  ["long and winding passage with a great many\ndoors", "Long and winding passage with a great…"],
])("the room %j is named %j", (text, name) => {
  expect(play({ rooms: [[text]] }).view().room.name).toBe(name);
});

test("the view shows nothing of a dark room", () => {
  const view = play({ actions: [{ on: 100, do: [56] }] }).view();
  expect(view).toMatchObject({ room: { name: "Darkness", isDark: true }, exits: [], things: [] });
});

test.each([
  ["score", "SCORE", true],
  ["help", "HEL", true],
  ["save", "SAV", true],
  ["quit", "QUIET", false],
  ["undo", "UND", false],
  ["undo", "UNDRESS", false],
  ["undo", "UNDO", true],
  ["restart", "REST", false],
  ["restore", "RES", false],
  ["transcript", "TRA", false],
  ["redo", "READ", false],
  ["hint", "HIN", false],
])("%s, in a game with the verb %s, is the game's: %s", (word, verb, isClaimed) => {
  const game = play({ verbs: [verb], actions: [{ on: verb, do: [1] }] });
  expect(scottInterpreter.claims(word, game.position())).toBe(isClaimed);
});

test("a verb that no action uses is not claimed, and HINT is when it means HELP", () => {
  const game = play({ verbs: ["QUIT", "HEL", "*HIN"], actions: [{ on: "HEL", do: [1] }] });
  expect(["quit", "hint"].map((word) => scottInterpreter.claims(word, game.position()))).toEqual([
    false,
    true,
  ]);
});

test("a move with words that the game lacks is refused", () => {
  for (const [verb, noun] of [
    [0, 1],
    [99, 1],
    [2, 99],
    [2, 0],
    [2.5, 1],
  ]) {
    const move = { command: { kind: "scott", verb, noun, typed: "" }, words: "" } as const;
    expect(scottInterpreter.apply(play().position(), move).ok).toBe(false);
  }
});

test("no numbers in an action can break play, grow the state or change an earlier one", () => {
  const number = fc.oneof(fc.integer({ min: -2, max: 20 }), fc.nat(3000));
  const action = fc.record({
    on: fc.constantFrom(0, 50, 100, "TRY", "GET", "DROP KEY"),
    if: fc.array(fc.tuple(fc.nat(19), number), { maxLength: 1 }),
    with: fc.array(number, { maxLength: 4 }),
    do: fc.array(fc.oneof(fc.integer({ min: 52, max: 89 }), fc.nat(149)), { maxLength: 4 }),
  });
  const lines = fc.array(fc.constantFrom("try", "n", "s", "get all", "drop all", "look", "score"));
  const property = fc.property(fc.array(action), lines, (actions: GameDraft["actions"], typed) => {
    const game = play({ actions }, "random");
    const first = game.position();
    const copy = structuredClone(first);
    for (const line of typed) {
      if (game.outcome()) break;
      const [offered] = scottInterpreter.offer(game.position());
      expect(scottInterpreter.apply(game.position(), offered).ok).toBe(true);
      expect(game.type(line) + JSON.stringify(game.view())).not.toMatch(/undefined|NaN/);
    }
    const { cells } = game.position().state;
    expect(Object.keys(cells)).toEqual(Object.keys(copy.state.cells));
    expect(cells.every(Number.isInteger)).toBe(true);
    expect(first).toEqual(copy);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
