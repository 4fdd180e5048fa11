import { readFileSync } from "node:fs";
import { unwrap } from "@parlor/core";
import { expect, test } from "vitest";
import { openAdventure } from "../compiled.ts";
import { chartOf } from "./plan.ts";

function journeys(source) {
  const { rooms, events, transitions } = chartOf(unwrap(openAdventure("test", source)));
  return transitions.map(
    ({ from, event, to, isGuarded }) =>
      `${rooms[from].id}, ${events[event]}: ${rooms[to].id}${isGuarded ? "?" : ""}`,
  );
}

test("has a world's exits, and the rules that move the player", () => {
  const world = `
flags: [awake]
rooms:
  bank: { exits: { north: { to: wood, if: { flag: awake } }, east: { say: "No." } } }
  wood: { exits: { south: bank } }
things: { oak: { in: wood, is: [fixed] } }
rules:
  - { instead: jump, if: { at: bank }, go: wood }
  - { instead: climb oak, if: { flag: awake }, go: bank }
  - { instead: sleep, go: bank }`;
  expect(journeys(world)).toEqual([
    "bank, north: wood?",
    "wood, south: bank",
    "bank, jump: wood",
    "wood, climb oak: bank?",
    "bank, sleep: bank",
    "wood, sleep: bank",
  ]);
});

test("has a Scott Adams game's exits and its go actions", () => {
  const found = journeys(
    readFileSync(new URL("../scott/fixtures/tiny.dat", import.meta.url), "utf8"),
  );
  expect(found).toContainEqual(expect.stringMatching(/, north: /));
  expect(found).toContainEqual(expect.stringMatching(/^Net loft, go doo\w*: Keeper's store\?$/));
});
