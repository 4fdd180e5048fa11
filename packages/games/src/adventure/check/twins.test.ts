import { budgetOfStates } from "@parlor/bots/adventure";
import { unwrap } from "@parlor/core";
import { expect, test } from "vitest";
import { openAdventure } from "../compiled.ts";
import { playerOf } from "../testing/player.ts";
import { checkAdventure } from "./check.ts";

const check = (source) =>
  checkAdventure(unwrap(openAdventure("test", source)), budgetOfStates(100_000));

const LEVERS = `rooms:
  hall: { description: Hall., exits: { down: pit } }
  pit: { description: Pit. }
things:
  bad: { name: lever, in: pit, is: [fixed] }
  good: { name: lever, in: pit, is: [fixed] }
rules:
  - { instead: pull bad, end: lost }
  - { instead: pull good, go: hall }
  - { instead: jump, if: { at: hall }, end: won }
`;
const FAULT = {
  kind: "thing",
  line: 6,
  message: expect.stringMatching(/"pull lever" to mean 'good'.*from 'bad'/),
};
const SOUND = { winnable: "yes", deadEnds: "none", problems: [] };

test("a way out by a thing that no words single out is a dead end, and a fault at its line", () => {
  expect(check(LEVERS)).toMatchObject({ deadEnds: "found", deadEnd: ["down"], problems: [FAULT] });
});

test("such a world still opens and plays as it did, and its hints know that it is lost", async () => {
  const player = playerOf(LEVERS);
  expect(await player.type("down", "hint")).toContain("undo one move");
  await player.type("pull lever");
  expect(player.resumed().outcome()).toBe("lost");
});

test("a win by such a thing is no win", () => {
  const world = LEVERS.replace("go: hall", "end: won").replace(/.*jump.*/, "");
  expect(check(world)).toMatchObject({ winnable: "no", problems: [FAULT] });
});

test("it is still a fault where pulling both at once gets round it", () => {
  const world = LEVERS.replace("end: lost", "say: Clunk.");
  expect(check(world)).toMatchObject({ ...SOUND, problems: [FAULT] });
});

test.each([
  ["a word of its own", LEVERS.replace("good: {", "good: { words: [rusty],")],
  ["a room of its own", LEVERS.replace("in: pit", "in: hall")],
  [
    "a place of its own",
    LEVERS.replace(/good: .*/, "good: { name: lever, on: box, is: [fixed] }").replace(
      "rules:",
      "  box: { in: pit, is: [fixed, supporter] }\nrules:",
    ),
  ],
])("a twin with %s is no fault", (_, world) => {
  expect(check(world)).toMatchObject(SOUND);
});

test("twins that can be taken one after the other are no fault", () => {
  const report = check(`rooms: { hall: {} }
things:
  false coin: { name: coin, in: hall }
  true coin: { name: coin, in: hall }
rules: [{ instead: sing, if: { has: true coin }, end: won }]`);
  expect(report).toMatchObject({ ...SOUND, walkthrough: ["take coin", "take coin", "sing"] });
});

test("a rule's command is given as its author first wrote it", () => {
  const report = check(`rooms: { hall: {} }
things: { rope: { in: hall, is: [fixed] }, bell: { in: hall, is: [fixed] } }
rules: [{ instead: [push bell, pull rope, jump], end: won }]`);
  expect(report.walkthrough).toEqual(["push bell"]);
});
