import { expect, test } from "vitest";
import { SCOTT_CELL, startingScottCells } from "./cells.ts";
import type { ScottCommand } from "./command.ts";
import { scott } from "./game.ts";
import type { ScottTables } from "./tables.ts";
import { playScottOpening, playScottTurn } from "./turn.ts";

const NO_WORDS = { words: [], byKey: {} };
const NORTH: ScottCommand = { kind: "scott", verb: 1, noun: 1, typed: "" };

/** Two rooms in a ring. In the second there is a chance of 30 that the counter goes up by 5. */
const tables: ScottTables = {
  carryLimit: -1,
  startRoom: 1,
  treasureRoom: 1,
  treasuresNeeded: 0,
  wordLength: 3,
  lightDuration: -1,
  actions: [
    {
      verb: 0,
      noun: 30,
      conditions: [{ test: "inRoom", argument: 2 }],
      effects: [{ deed: "add", first: 5, second: 0 }],
      continues: false,
    },
  ],
  actionsByVerb: [[0]],
  verbs: NO_WORDS,
  nouns: NO_WORDS,
  rooms: [0, 2, 1].map((north) => ({ text: "", isLiteral: false, exits: [north, 0, 0, 0, 0, 0] })),
  messages: [],
  items: [],
};

test("a search's silent turns on a typed array reach the game's own cells", () => {
  const play = { tables, cells: Int32Array.from(startingScottCells(tables)), roll: () => true };
  playScottOpening(play);
  let { state } = scott.start({ tables, luck: "always" }, "seed");
  for (let turn = 0; turn < 3; turn++) {
    playScottTurn(play, NORTH);
    const step = scott.apply(state, NORTH);
    if (step.ok) state = step.value.state;
  }
  expect(play.cells[SCOTT_CELL.counter]).toBe(10);
  expect([...play.cells]).toEqual(state.cells);
});

test("a chance is rolled only when its conditions hold", () => {
  const rolled: number[] = [];
  const roll = (percent: number) => rolled.push(percent) > 0;
  const play = { tables, cells: startingScottCells(tables), roll };
  playScottOpening(play);
  playScottTurn(play, NORTH);
  playScottTurn(play, NORTH);
  expect(rolled).toEqual([30]);
});
