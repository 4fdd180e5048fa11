import { budgetOfStates } from "@parlor/bots/adventure";
import { unwrap } from "@parlor/core";
import { describe, expect, test } from "vitest";
import {
  type GameDraft,
  writeGame,
} from "../../../../parsers/src/adventure/scott/testing/write-game.ts";
import { checkAdventure } from "../check/check.ts";
import { openAdventure } from "../compiled.ts";

const [IN, FLAG] = [4, 8];
const [GO_TO, SET, DIE, END] = [54, 58, 61, 63];
const FAR = 12;
const LIMBO = FAR + 1;

const rooms = [
  ...Array.from({ length: FAR }, (_, at) => ["passage", at + 1 < FAR ? at + 2 : 0, at]),
  ["*Limbo"],
];

const check = (draft: GameDraft, states = 20_000) =>
  checkAdventure(
    unwrap(
      openAdventure(
        "test",
        writeGame({ rooms, items: [["Statue", 1]], treasures: 0, ...draft }),
        "never",
      ),
    ),
    budgetOfStates(states),
  );

/** TRY in this room prints the text, and then does these things. */
const ending = (room, text, ...more) =>
  check({ messages: [text], actions: [{ on: "TRY", if: [[IN, room]], do: [1, ...more] }] });

describe("an ending", () => {
  test.each(["Congratulations!", "You have completed your quest.", "The ogre is dead. You win!"])(
    "that says %j is the win",
    (text) => {
      expect(ending(1, text, END)).toMatchObject({ walkthrough: ["try"], deadEnds: "none" });
    },
  );

  test.each(["Congratulations, you are dead.", "The roof collapses.", "You have not won."])(
    "that says %j is not, however deep it lies",
    (text) => {
      expect(ending(FAR, text, END).winnable).toBe("unknown");
    },
  );

  test("that kills is not, whatever it says", () => {
    expect(ending(FAR, "Well done!", DIE, END)).toMatchObject({ winnable: "unknown", endings: [] });
  });

  test("in the last room is not", () => {
    const actions = [
      { on: "TRY", if: [[IN, FAR]], with: [LIMBO], do: [1, GO_TO] },
      { on: 100, if: [[IN, LIMBO]], do: [END] },
    ];
    expect(check({ actions })).toMatchObject({ winnable: "unknown", endings: [] });
  });

  test("that lies deep is taken for the win, but nothing is proved from that", () => {
    const report = ending(FAR, "The boat sails for home.", END);
    expect(report).toMatchObject({ winnable: "yes", deadEnds: "unknown", shortOf: [] });
    expect(report.notes.join()).toMatch(/taken to be "The boat sails for home."/);
  });

  test("that lies near is only listed", () => {
    expect(ending(2, "The boat sails for home.", END)).toMatchObject({
      winnable: "unknown",
      endings: [{ text: "The boat sails for home.", lines: ["north", "try"] }],
    });
  });

  test("may be announced by one action and carried out by another", () => {
    const actions = [
      { on: "TRY", with: [1], do: [1, SET] },
      { on: 100, if: [[FLAG, 1]], do: [END] },
    ];
    expect(check({ messages: ["Hooray!"], actions }).walkthrough).toEqual(["try"]);
  });

  test("is not confused with its words said in passing", () => {
    const actions = [
      { on: "SAY", do: [1] },
      { on: "TRY", if: [[IN, 2]], do: [1, END] },
    ];
    expect(check({ messages: ["Bravo!"], actions }).walkthrough).toEqual(["north", "try"]);
  });
});

test("a win may be announced in a game that goes on", () => {
  expect(ending(2, "You have won!").walkthrough).toEqual(["north", "try"]);
});

test("a game with no win to be seen is not said to have none", () => {
  const report = ending(2, "The bells ring out.");
  expect(report).toMatchObject({ winnable: "unknown", shortOf: [] });
  expect(report.notes.join()).toMatch(/--win-text/);
});

test("treasure that cannot be stored proves nothing if there is another ending", () => {
  const draft = { items: [["*Gem*/GEM/", 0]], treasures: 1 };
  expect(check(draft).winnable).toBe("no");
  expect(check({ ...draft, actions: [{ on: "TRY", do: [3, END] }] })).toMatchObject({
    winnable: "unknown",
    endings: [{ text: "Maybe." }],
  });
});

test("a search says when it ran short", () => {
  const items = ["KEY", "ROPE", "GEM", "LAMP"].map((noun) => [`*${noun}*/${noun}/`, FAR]);
  expect(check({ items, treasures: 4 }, 100).shortOf).toEqual(["time"]);
});
