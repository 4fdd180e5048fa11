import { expect, test } from "vitest";
import { type ActionDraft, play } from "./testing/player.ts";

// The player is in room 1 with the key. The rope is here, the gem in room 2, the statue nowhere.
const [KEY, ROPE, GEM, STATUE] = [0, 1, 2, 3];
type Setup = Omit<ActionDraft, "on">;

function holds(code: number, argument: number, setup: Setup = { do: [] }) {
  const actions: ActionDraft[] = [
    { on: "SET", ...setup },
    { on: "TRY", if: [[code, argument]], do: [1] },
  ];
  return play({ actions }).type("set. try") === "Yes.";
}

test.each([
  [1, "carried", [KEY]],
  [2, "here", [ROPE]],
  [3, "carried or here", [KEY, ROPE]],
  [5, "not here", [KEY, GEM, STATUE]],
  [6, "not carried", [ROPE, GEM, STATUE]],
  [12, "neither carried nor here", [GEM, STATUE]],
  [13, "in play", [KEY, ROPE, GEM]],
  [14, "out of play", [STATUE]],
])("condition %i: the item is %s", (code, _, items) => {
  expect([KEY, ROPE, GEM, STATUE].filter((item) => holds(code, item))).toEqual(items);
});

const setFlag31 = { with: [31], do: [58] };
const countFive = { with: [5], do: [79] };
const dropKey = { with: [KEY], do: [53] };

test.each([
  [4, "the player is in the room", undefined, [1, 2], [1]],
  [7, "the player is not in the room", undefined, [1, 2], [2]],
  [8, "the flag is set", setFlag31, [0, 30, 31], [31]],
  [9, "the flag is clear", setFlag31, [0, 30, 31], [0, 30]],
  [15, "the counter is at most", countFive, [4, 5, 6], [5, 6]],
  [16, "the counter is strictly above", countFive, [4, 5, 6], [4]],
  [17, "the item is where it started", dropKey, [KEY, ROPE], [ROPE]],
  [18, "the item has moved", dropKey, [KEY, ROPE], [KEY]],
  [19, "the counter equals", countFive, [4, 5, 6], [5]],
])("condition %i: %s", (code, _, setup, tried, passing) => {
  expect(tried.filter((argument) => holds(code, argument, setup))).toEqual(passing);
});

test("conditions 10 and 11: something, or nothing, is carried", () => {
  expect([holds(10, 0), holds(10, 0, dropKey)]).toEqual([true, false]);
  expect([holds(11, 0), holds(11, 0, dropKey)]).toEqual([false, true]);
});

test("condition 0 is a parameter, wherever it stands among the tests", () => {
  const conditions: ActionDraft["if"] = [
    [0, GEM],
    [1, KEY],
    [0, 3],
  ];
  const game = play({ actions: [{ on: "TRY", if: conditions, do: [62] }] });
  game.type("try");
  expect(game.places()[GEM]).toBe(3);
});

test("an item that started at 255 has not moved when it is carried again", () => {
  const actions: ActionDraft[] = [{ on: "TRY", if: [[17, 0]], do: [1] }];
  expect(play({ actions, items: [["Key/KEY/", 255]] }).type("drop key. get key. try")).toBe("Yes.");
});

test("an item that does not exist is out of play", () => {
  expect([holds(14, 900), holds(3, 900), holds(17, 900)]).toEqual([true, false, true]);
});
