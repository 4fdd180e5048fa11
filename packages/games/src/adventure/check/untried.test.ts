import { budgetOfStates } from "@parlor/bots/adventure";
import { unwrap } from "@parlor/core";
import { describe, expect, test } from "vitest";
import { writeGame } from "../../../../parsers/src/adventure/scott/testing/write-game.ts";
import { openAdventure } from "../compiled.ts";
import { playerOf } from "../testing/player.ts";
import { checkAdventure } from "./check.ts";
import { wordVerdicts } from "./wording.ts";

const check = (source) =>
  checkAdventure(unwrap(openAdventure("test", source, "never")), budgetOfStates(50_000));

describe("in a Scott Adams game", () => {
  test("a win that only GET ALL gives is not denied, by the checker or by a hint", async () => {
    const source = writeGame({ actions: [{ on: "GET GEM", do: [2] }] });
    expect(wordVerdicts(check(source)).win).toMatch(/^GET ALL and DROP ALL aside, it cannot be/);
    const player = playerOf(source);
    expect(await player.type("hint")).toMatch(/^Hint: GET ALL and DROP ALL aside, this game/);
    await player.type("n. get all. s. drop gem. score");
    expect(player.outcome()).toBe("won");
  });

  test("nor is a dead end that only DROP ALL leads to", async () => {
    const source = writeGame({
      actions: [
        { on: "DROP KEY", do: [2] },
        { on: "GET KEY", do: [2] },
        { on: "GET GEM", if: [[6, 0]], do: [2] },
        { on: "DROP GEM", if: [[6, 0]], do: [2] },
        { on: 100, if: [[2, 0]], with: [0], do: [55] },
        { on: "SCORE", if: [[6, 0]], do: [2] },
      ],
    });
    expect(wordVerdicts(check(source)).deadEnds).toMatch(/^GET ALL and DROP ALL aside, .* never/);
    expect(await playerOf(source).type("drop all", "hint")).toMatch(/no longer be won/);
  });

  test.each([
    ["an occurrence", { actions: [{ on: 100, do: [77] }] }],
    ["the light's running out", { actions: [{ on: "TRY", if: [[8, 16]], do: [63] }] }],
    ["an item whose word is no noun", { items: [["*Orb*/ORB/", 2]] }],
  ])("%s can make ALL matter", (_, draft) => {
    expect(check(writeGame(draft)).untried).toEqual(["GET ALL", "DROP ALL"]);
  });

  test("a verdict is left plain where ALL only saves typing", () => {
    expect(check(writeGame())).toMatchObject({ deadEnds: "none", untried: [], notes: [] });
  });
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
