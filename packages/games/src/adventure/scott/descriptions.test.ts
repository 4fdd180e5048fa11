import { expect, test } from "vitest";
import { type ActionDraft, play } from "./testing/player.ts";

const HALL = "I'm in a hall\nObvious exits: North.\nI can also see: Rope";
const GARDEN = "I'm in a garden\nObvious exits: South.\nI can also see: *Gem*";
const DARK = "I can't see. It is too dark!";

const reply = (line: string, ...actions: ActionDraft[]) => play({ actions }).type(line);

test("a room visited for a moment is described when the look runs", () => {
  const vision = reply(
    "try",
    { on: "TRY", do: [67] },
    { on: 100, if: [[8, 0]], with: [2], do: [80, 54, 64, 73] },
    { on: 0, do: [88, 1, 80, 68] },
  );
  expect(vision).toBe(`${GARDEN}\nYes.\n${HALL}`);
});

test("a scripted move is described once, with a look or without", () => {
  for (const looks of [[], [64], [64, 76]]) {
    expect(reply("try", { on: "TRY", with: [2], do: [1, 54, ...looks] })).toBe(`Yes.\n${GARDEN}`);
  }
});

test("a script that changes the visible items lists them again", () => {
  expect(reply("try", { on: "TRY", with: [3], do: [53] })).toBe("I can also see: Rope - Statue");
  expect(reply("try", { on: "TRY", with: [1], do: [55] })).toBe("I can see nothing else here now.");
});

test("darkness coming and going is described", () => {
  const game = play({
    actions: [
      { on: "TRY", do: [56] },
      { on: "SET", do: [57] },
    ],
  });
  expect([game.type("try"), game.type("set")]).toEqual([DARK, HALL]);
});

test("a room that an occurrence darkens on arrival is never seen lit", () => {
  const game = play({
    actions: [
      { on: 100, if: [[4, 2]], do: [56, 64] },
      { on: 100, if: [[4, 1]], do: [57, 64] },
    ],
  });
  expect(game.opening).toBe(HALL);
  expect(game.type("n")).toBe(DARK);
  expect(game.type("s")).toBe(`It's dangerous to move in the dark!\n${HALL}`);
});

test("an occurrence that looks every turn repeats nothing", () => {
  const game = play({ actions: [{ on: 100, do: [64] }] });
  expect(["wait", "look", "n"].map(game.type)).toEqual(["", HALL, GARDEN]);
});

test("a room is described before an occurrence carries the player out of it", () => {
  expect(reply("n", { on: 100, if: [[4, 2]], with: [1], do: [2, 54] })).toBe(
    `${GARDEN}\nNo.\n${HALL}`,
  );
});

test("an exit that leads back to the same room is a move like any other", () => {
  expect(play({ rooms: [["maze", 1]] }).type("n")).toContain("I'm in a maze");
});
