// Each kind of puzzle that the planner has a technique for, in a small game of its own. The planner
// is called directly, since a game this small would be searched whole first.

import { scottGoal, solveScott } from "@parlor/bots/adventure/internal";
import { unwrap } from "@parlor/core";
import { expect, test } from "vitest";
import { ScottMachine } from "../../../../bots/src/adventure/scott/machine.ts";
import { Planner } from "../../../../bots/src/adventure/scott/planner/planner.ts";
import { budgetOfStates, Meter } from "../../../../bots/src/adventure/search/budget.ts";
import { parseScott } from "../../../../parsers/src/adventure/scott/file.ts";
import { scottLine } from "../../../../parsers/src/adventure/scott/line.ts";
import { writeGame } from "../../../../parsers/src/adventure/scott/testing/write-game.ts";
import { type GameDraft, play } from "./testing/player.ts";

const [CARRIED, HERE, PRESENT, IN, NOT_CARRIED, FLAG, NO_FLAG, EMPTY_HANDED] = [
  1, 2, 3, 4, 6, 8, 9, 11,
];
const [COUNT_AT_MOST, COUNT_IS] = [15, 19];
const [DROP, GO_TO, DESTROY, SET, DIE, CONTINUE, COUNT_DOWN, SET_COUNT, ADD] = [
  53, 54, 55, 58, 61, 73, 77, 79, 82,
];

const meter = (states = 20_000) => new Meter(budgetOfStates(states));

/** Rooms in a row from south to north, then any with no exits, then the last room. */
const corridor = (length, ...others): GameDraft["rooms"] => [
  ...Array.from({ length }, (_, at) => ["passage", at + 1 < length ? at + 2 : 0, at]),
  ...others,
  ["*Limbo"],
];

/** The planner's lines, once they have won the real game. */
function plan(draft: GameDraft, luck = "never", seed?: string) {
  const tables = unwrap(parseScott(writeGame(draft)));
  const machine = new ScottMachine(tables, scottGoal(tables), luck);
  const { cells, chance } = play(draft, luck, seed).position().state;
  const origin = seed ? { cells: Int32Array.from(cells), dice: chance } : { cells: null };
  const win = new Planner(tables, machine).plan(origin, 0, 2000, meter());
  const lines = win.moves.map((move) => scottLine(tables, machine.commandOf(move)));
  const game = play(draft, luck, seed ?? win.seed);
  for (const line of lines) game.type(line);
  expect(game.outcome(), lines.join(". ")).toBe("won");
  return lines.join(", ");
}

test("brings the one thing that is needed through a one-way door", () => {
  const rooms = corridor(2, ["vault"]);
  const items = [
    ["Rope/ROPE/", 1],
    ["Key/KEY/", 1],
    ["Lamp/LAMP/", 2],
    ["*Gem*/GEM/", 0],
  ];
  const actions = [
    { on: "TRY", if: [[IN, 2]], with: [3], do: [GO_TO] },
    {
      on: "SET",
      if: [
        [IN, 3],
        [CARRIED, 1],
      ],
      with: [1, 3],
      do: [GO_TO, DROP],
    },
  ];
  expect(plan({ rooms, items, actions, limit: 1 })).toBe("get key, north, try, set, score");
});

test("makes several trips for what cannot be carried at once", () => {
  const items = [
    ["Rope/ROPE/", 2],
    ["Key/KEY/", 2],
    ["Lamp/LAMP/", 2],
    ["*Gem*/GEM/", 0],
  ];
  const all = [0, 1, 2].map((item) => [PRESENT, item]);
  const actions = [{ on: "TRY", if: [[IN, 1], ...all], with: [3], do: [DROP] }];
  expect(plan({ items, actions, limit: 1 }).match(/north/g)).toHaveLength(3);
});

test("carries what a trap demands, and leaves what a gap forbids", () => {
  const rooms = corridor(3, ["ledge", 0, 3]);
  const items = [
    ["Lamp/LAMP/", 1],
    ["*Gem*/GEM/", 4],
  ];
  const actions = [
    {
      on: 100,
      if: [
        [IN, 2],
        [NOT_CARRIED, 0],
      ],
      do: [DIE],
    },
    { on: "TRY", if: [[IN, 3], [EMPTY_HANDED]], with: [4], do: [GO_TO] },
  ];
  expect(plan({ rooms, items, actions })).toMatch(
    /^get lamp, north, north, drop lamp, try, get gem, south, get lamp/,
  );
});

test("leaves a thing in one room for the sake of another", () => {
  const items = [
    ["Rope/ROPE/", 1],
    ["*Gem*/GEM/", 0],
  ];
  const actions = [
    { on: "TRY", if: [[IN, 1]], with: [2], do: [GO_TO, CONTINUE] },
    { on: 0, if: [[HERE, 0]], with: [1, 1], do: [GO_TO, DROP] },
  ];
  expect(plan({ items, actions })).toBe("get rope, north, drop rope, south, try, score");
});

test("does not use up a thing that is needed later", () => {
  const items = [
    ["Key/KEY/", -1],
    ["*Gem*/GEM/", 0],
    ["*Statue*/STATUE/", 0],
  ];
  const actions = [
    { on: "TRY", if: [[CARRIED, 0]], with: [0, 1], do: [DESTROY, DROP] },
    {
      on: "SET",
      if: [
        [IN, 2],
        [CARRIED, 0],
      ],
      with: [2],
      do: [DROP],
    },
  ];
  expect(plan({ items, actions, treasures: 2 })).toMatch(/set.*try/);
});

test("turns a dial to its number", () => {
  const actions = [
    { on: "SET", with: [1], do: [ADD] },
    { on: "TRY", if: [[COUNT_IS, 4]], with: [0], do: [DROP] },
  ];
  expect(plan({ items: [["*Gem*/GEM/", 0]], actions })).toBe("set, set, set, set, try, score");
});

test("winds a clock at the last moment, each way", () => {
  const actions = [
    { on: 100, do: [COUNT_DOWN] },
    ...[4, 5].map((room) => ({
      on: 100,
      if: [
        [IN, room],
        [COUNT_AT_MOST, 0],
      ],
      do: [DIE],
    })),
    { on: "SET", with: [4], do: [SET_COUNT] },
  ];
  const lines = plan({ rooms: corridor(6), items: [["*Gem*/GEM/", 6]], actions });
  expect(lines).toMatch(/north, set, north, north.*set, south, south/);
});

const FICKLE: GameDraft = {
  rooms: corridor(3),
  items: [["*Gem*/GEM/", 0]],
  actions: [
    {
      on: 10,
      if: [
        [IN, 3],
        [NO_FLAG, 1],
      ],
      with: [0, 1],
      do: [DROP, SET],
    },
    {
      on: 40,
      if: [
        [IN, 2],
        [FLAG, 1],
      ],
      do: [DIE],
    },
    { on: 50, do: [1] },
  ],
};

test("finds a seed for a win that needs good luck and no bad", () => {
  expect(plan(FICKLE, "random")).toMatch(/get gem/);
});

test.each(["one", "two", "three"])("fits such a win to the dice of the seed %s", (seed) => {
  expect(plan(FICKLE, "random", seed)).toMatch(/get gem/);
});

test("wins a game of many things and small hands, the same way each time", () => {
  const nouns = Array.from({ length: 12 }, (_, at) => `X${String.fromCharCode(65 + at)}`);
  const items = nouns.map((noun, at) => [`*${noun}*/${noun}/`, 2 + ((at * 5) % 9)]);
  const draft = { rooms: corridor(10), nouns, items, treasures: 12, limit: 3 };
  const tables = unwrap(parseScott(writeGame(draft)));
  const solve = () => solveScott(tables, scottGoal(tables), null, "never", meter());
  const win = solve();
  const game = play(draft);
  for (const command of win.commands) game.type(scottLine(tables, command));
  expect(game.outcome()).toBe("won");
  expect(solve()).toEqual(win);
});
