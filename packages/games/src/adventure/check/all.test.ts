import { budgetOfStates } from "@parlor/bots/adventure";
import { unwrap } from "@parlor/core";
import { expect, test } from "vitest";
import { writeGame } from "../../../../parsers/src/adventure/scott/testing/write-game.ts";
import { openAdventure } from "../compiled.ts";
import { playerOf } from "../testing/player.ts";
import { checkAdventure } from "./check.ts";
import { wordVerdicts } from "./wording.ts";

const check = (source) =>
  checkAdventure(unwrap(openAdventure("test", source, "never")), budgetOfStates(50_000));

test("in a Scott Adams game, a win that only GET ALL gives is found, and hinted", async () => {
  const source = writeGame({ actions: [{ on: "GET GEM", do: [2] }] });
  expect(wordVerdicts(check(source)).win).toBe("It can be won, in 5 moves.");
  expect(await playerOf(source).type("north", "hint")).toMatch(/Try "get all"/);
});

test("in a world, a list beats neither a guard nor a timer", async () => {
  const source = (rest) => `
rooms: { hall: {} }
things: { gem: { in: hall }, cup: { in: hall } }
${rest}`;
  const win = "{ every: turn, if: { has: [gem, cup] }, end: won }";
  const guarded = source(`rules: [${win}, { instead: take gem, say: No. }]`);
  const timed = source(`rules: [${win}]\ntimers: { fuse: { turns: 1, running: true, end: lost } }`);
  for (const world of [guarded, timed]) {
    expect(check(world)).toMatchObject({ winnable: "no", untried: [] });
    const player = playerOf(world);
    await player.type("take all");
    expect(player.held()).toHaveLength(1);
  }
});
