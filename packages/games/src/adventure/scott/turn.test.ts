import { describe, expect, test } from "vitest";
import { type ActionDraft, play, withLamp } from "./testing/player.ts";

const NIGHT: ActionDraft = { on: 100, do: [56] };

describe("a command", () => {
  test("fires the first action whose words and conditions fit", () => {
    const game = play({
      actions: [
        { on: "TRY KEY", if: [[4, 2]], do: [1] },
        { on: "TRY KEY", do: [2] },
        { on: "TRY", do: [3] },
      ],
    });
    expect([game.type("try key"), game.type("try rope")]).toEqual(["No.", "Maybe."]);
  });

  test("with an unlisted noun still fires the verb's any-noun action", () => {
    expect(play({ actions: [{ on: "TRY", do: [1] }] }).type("try bolt")).toBe("Yes.");
  });

  test("that is blocked gets another reply than one that means nothing", () => {
    const game = play({ actions: [{ on: "TRY KEY", if: [[4, 2]], do: [1] }] });
    expect(game.type("try key")).toContain("can't do that yet");
    expect(game.type("try rope")).toContain("don't understand");
  });

  test("takes a turn even if it fails, unless its verb is unknown", () => {
    const game = play();
    for (const line of ["frob key", "try key", "west", "go"]) game.type(line);
    expect(game.view().turns).toBe(3);
  });

  test("GO with a direction, or with no noun, never reaches the actions", () => {
    const game = play({ actions: [{ on: "GO", do: [1] }] });
    const replies = ["go west", "go", "go rope"].map(game.type);
    expect(replies).toEqual(["I can't go in that direction.", "I need a direction too.", "Yes."]);
  });
});

describe("occurrences", () => {
  test("run before the first prompt, in order, wherever they stand among the actions", () => {
    const actions: ActionDraft[] = [
      { on: 100, do: [67, 73] },
      { on: 0, do: [1] },
      { on: "TRY", do: [2] },
      { on: 0, do: [2] },
      { on: 100, if: [[8, 0]], do: [3] },
    ];
    expect(play({ actions }).opening).toMatch(/Rope\nYes\.\nMaybe\.$/);
  });

  test("with a chance follow the luck, and the seed", () => {
    const count = (...luck: ["never" | "always" | "random", string?]) => {
      const game = play({ actions: [{ on: 25, do: [1] }] }, ...luck);
      return Array.from({ length: 400 }, () => game.type("wait")).filter(Boolean).length;
    };
    expect([count("never"), count("always")]).toEqual([0, 400]);
    expect(Math.abs(count("random", "a") - 100)).toBeLessThan(30);
    expect(count("random", "a")).toBe(count("random", "a"));
  });
});

describe("automatic GET and DROP", () => {
  test("follow an action that matched but failed", () => {
    const game = play({
      actions: [
        { on: "GET ROPE", if: [[4, 2]], do: [2] },
        { on: "DROP KEY", if: [[4, 2]], do: [2] },
      ],
    });
    expect(["take rope", "drop key"].map(game.type)).toEqual(["O.K.", "O.K."]);
    expect(game.places()).toEqual([1, -1, 2, 0]);
  });

  test("take the first item here with the word, by any synonym, even in the dark", () => {
    const game = play({
      actions: [NIGHT],
      nouns: ["$200", "*CASH"],
      items: [
        ["Far/$200/", 2],
        ["Near/$200/", 1],
        ["Next/$200/", 1],
      ],
    });
    game.type("get cash");
    expect(game.places()).toEqual([2, -1, 1]);
  });

  test("refuse with the reason", () => {
    const game = play({ limit: 1 });
    expect(game.type("get bolt")).toMatch(/^What\?/);
    expect(game.type("get rope")).toContain("too much");
    expect(game.type("drop rope")).toContain("beyond my power");
    expect(game.type("drop key. get gem")).toContain("beyond my power");
  });

  test("ALL runs each item's action and moves it regardless, in one turn, up to the limit", () => {
    const game = play({
      limit: 2,
      actions: [{ on: "GET KEY", do: [2] }],
      items: [
        ["Key/KEY/", 1],
        ["Wall", 1],
        ["Sky/*", 1],
        ["Odd/ODD/", 1],
        ["Rope/ROPE/", 1],
      ],
    });
    expect(game.type("get all")).toBe("No.\nKey: O.K.\nOdd: O.K.\nI've too much to carry.");
    expect(game.type("drop ALL")).toBe("Key: O.K.\nOdd: O.K.");
    expect(game.type("drop all")).toContain("nothing to drop");
    expect(game.view().turns).toBe(3);
  });

  test("GET ALL is refused in the dark", () => {
    expect(play({ actions: [NIGHT] }).type("get all")).toContain("too dark");
  });
});

describe("light", () => {
  test("in the dark an exit is dangerous, and a wall is fatal", () => {
    const game = play({ actions: [NIGHT] });
    expect(game.type("n")).toBe(
      "It's dangerous to move in the dark!\nI can't see. It is too dark!",
    );
    expect(game.type("n")).toContain("broke my neck");
    expect(game.outcome()).toBe("lost");
  });

  test("the lamp lights the night from the hand or the floor", () => {
    const isDark = (place: number) =>
      play({ actions: [NIGHT], items: withLamp(place) }).view().room.isDark;
    expect([-1, 1, 2, 0].map(isDark)).toEqual([false, false, true, true]);
  });

  test("it dims at multiples of five below 25, runs out twice, and is not removed", () => {
    const game = play({ light: 26, items: withLamp(-1) });
    const replies = Array.from({ length: 30 }, () => game.type("wait"));
    const turnsWith = (text: string) =>
      replies.flatMap((reply, turn) => (reply.includes(text) ? [turn + 1] : []));
    expect(turnsWith("dim")).toEqual([6, 11, 16, 21]);
    expect(turnsWith("run out")).toEqual([26, 27]);
    expect(game.places()[9]).toBe(-1);
  });

  test("it burns in another room, but not out of play", () => {
    const actions: ActionDraft[] = [{ on: 100, if: [[8, 16]], do: [1] }];
    const reply = (place: number) =>
      play({ actions, light: 1, items: withLamp(place) }).type("wait");
    expect([reply(2), reply(0)]).toEqual(["Yes.", ""]);
  });
});
