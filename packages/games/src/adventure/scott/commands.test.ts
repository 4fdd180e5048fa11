import { expect, test } from "vitest";
import { type GameDraft, play, withLamp } from "./testing/player.ts";

// The player is in room 1 with the key. The rope is here, the gem in room 2, the statue nowhere.
const [KEY, ROPE, GEM, STATUE] = [0, 1, 2, 3];

function run(codes: number[], parameters: number[] = [], draft: GameDraft = {}) {
  const actions = [{ on: "TRY", with: parameters, do: codes }, ...(draft.actions ?? [])];
  const game = play({ ...draft, actions });
  return { ...game, reply: game.type("try Xyzzy") };
}

function isFlagSet(flag: number, codes: number[], parameters: number[] = []) {
  const game = run(codes, parameters, { actions: [{ on: "SAY", if: [[8, flag]], do: [1] }] });
  return game.type("say") === "Yes.";
}

test.each([
  ["52 carries an item from anywhere", [52], [GEM], [-1, 1, -1, 0]],
  ["53 puts an item here from anywhere", [53], [STATUE], [-1, 1, 2, 1]],
  ["55 removes an item", [55], [KEY], [0, 1, 2, 0]],
  ["59 removes an item", [59], [ROPE], [-1, 0, 2, 0]],
  ["62 puts an item in a room", [62], [KEY, 3], [3, 1, 2, 0]],
  ["62 takes room 255 for the player's hands", [62], [GEM, 255], [-1, 1, -1, 0]],
  ["72 exchanges two items", [72], [KEY, GEM], [2, 1, -1, 0]],
  ["75 puts an item with another", [75], [STATUE, KEY], [-1, 1, 2, -1]],
  ["89 uses up a parameter and shows nothing", [89, 55], [KEY, ROPE], [-1, 0, 2, 0]],
  ["90 to 101 do nothing", [90, 101, 55], [ROPE], [-1, 0, 2, 0]],
])("%s", (_, codes, parameters, places) => {
  expect(run(codes, parameters).places()).toEqual(places);
});

test.each([
  ["0 does nothing", [0], [], ""],
  ["78 prints the counter, which starts at 0", [78, 1], [], "0 Yes."],
  ["79 sets the counter", [79, 78], [12], "12"],
  ["77 counts down", [79, 77, 78], [12], "11"],
  ["77 stops at -1", [77, 77, 78], [], "-1"],
  ["82 adds", [79, 82, 78], [12, 30], "42"],
  ["83 subtracts", [79, 83, 78], [12, 5], "7"],
  ["83 stops at -1", [79, 83, 78], [12, 50], "-1"],
  ["81 exchanges the counter with a spare", [79, 81, 78], [12, 15], "0"],
  ["81 brings it back", [79, 81, 81, 78], [12, 8, 8], "12"],
  ["84 echoes the noun", [84, 1], [], "XyzzyYes."],
  ["85 echoes the noun and ends the line", [85, 1], [], "Xyzzy\nYes."],
  ["86 ends the line", [84, 86, 1], [], "Xyzzy\nYes."],
  ["66 lists what is carried", [52, 66], [GEM], "I'm carrying: Key - *Gem*"],
  ["66 with empty hands", [55, 66], [KEY], "I'm carrying: nothing."],
  ["70 loses no text", [1, 70, 2], [], "Yes.\nNo."],
  ["88 does not wait", [1, 88, 2], [], "Yes.\nNo."],
])("%s", (_, codes, parameters, reply) => {
  expect(run(codes, parameters).reply).toBe(reply);
});

test("1 to 51, and 102 and up, print messages", () => {
  const messages = Array.from({ length: 170 }, (_, index) => `M${index + 1}`);
  expect(run([1, 51, 215, 102], [], { messages }).reply).toBe("M1\nM51\nM165\nM52");
});

test("52 refuses when the hands are full, and later commands keep their own parameters", () => {
  const game = run([52, 55], [GEM, ROPE], { limit: 1 });
  expect(game.reply).toContain("too much to carry");
  expect(game.places()).toEqual([-1, 0, 2, 0]);
});

test("74 ignores the limit, and past the limit the hands are not full", () => {
  expect(run([74, 52], [GEM, ROPE], { limit: 1 }).places()).toEqual([-1, -1, -1, 0]);
});

test("54 moves the player", () => {
  expect(run([54], [2]).room()).toBe(2);
});

test.each([
  ["56 and 57", 15, 56, 57, []],
  ["58 and 60", 7, 58, 60, [7, 7]],
  ["67 and 68", 0, 67, 68, []],
])("%s set and clear a flag", (_, flag, set, clear, parameters) => {
  expect(isFlagSet(flag, [set], parameters)).toBe(true);
  expect(isFlagSet(flag, [set, clear], parameters)).toBe(false);
});

test("61 kills, ends the night and moves to the last room, and play goes on", () => {
  const game = run([56, 61]);
  expect(game.reply).toBe("I am dead.\nLimbo\nObvious exits: Up.");
  expect(game.outcome()).toBeNull();
});

test("63 ends the game at once", () => {
  const game = run([1, 63, 2]);
  expect(game.reply).toBe("Yes.\nThe game is now over.");
  expect(game.outcome()).toBe("ended");
});

test("an end after a death is a loss, unless the player came back to life", () => {
  const actions = [{ on: "SAY", do: [63] }];
  const outcomes = ["wait. say", "up. say"].map((line) => {
    const game = run([61], [], { actions });
    game.type(line);
    return game.outcome();
  });
  expect(outcomes).toEqual(["lost", "ended"]);
});

test.each([64, 76])("%i describes the room", (code) => {
  expect(run([code]).reply).toBe("I'm in a hall\nObvious exits: North.\nI can also see: Rope");
});

test("65 counts stored treasures only, and wins when they are all there", () => {
  expect(run([52, 65], [GEM]).reply).toMatch(/stored 0 treasures.* 0\./);
  expect(run([53, 65], [GEM], { treasures: 3 }).reply).toMatch(/stored 1 treasure.* 33\./);
  const won = run([53, 65, 2], [GEM]);
  expect(won.reply).toMatch(/100\.\nWell done\.\nThe game is now over\.$/);
  expect(won.outcome()).toBe("won");
});

test("65 does not win a game that has no treasures", () => {
  const game = run([65], [], { treasures: 0 });
  expect([game.outcome(), game.view().score]).toEqual([null, null]);
});

test("69 fills the lamp, clears flag 16 and hands the lamp over", () => {
  const game = play({
    light: 3,
    items: withLamp(2),
    actions: [
      { on: "SET", do: [69] },
      { on: "TRY", if: [[9, 16]], do: [1] },
    ],
  });
  expect(game.type("wait. wait. wait. try")).toBe("I can't do that yet.");
  expect(game.type("set. try")).toBe("Yes.");
  expect(game.type("inventory")).toBe("I'm carrying: Lamp\nMy light has run out.");
});

test("71 asks for a save", () => {
  expect(run([71]).events()).toEqual([{ kind: "marked" }]);
});

test("73 tries every continuation, each with its own conditions and parameters", () => {
  const game = run([73, 1], [99], {
    actions: [
      { on: 0, if: [[4, 2]], do: [2] },
      { on: 0, with: [7], do: [79, 78, 3] },
      { on: "TRY", do: [2] },
      { on: 0, do: [2] },
    ],
  });
  expect(game.reply).toBe("Yes.\n7 Maybe.");
});

test("80 exchanges the room with the saved room", () => {
  expect(run([80]).room()).toBe(0);
  expect(run([80, 54, 80], [2]).room()).toBe(1);
});

test("87 exchanges the room with a slot, which is neither another slot nor the saved room", () => {
  expect(run([87, 54, 87], [15, 2, 15]).room()).toBe(1);
  expect(run([87, 54, 87], [15, 2, 14]).room()).toBe(0);
  expect(run([87, 54, 80], [0, 2]).room()).toBe(0);
});
