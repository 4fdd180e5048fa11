import { checkScott, scottGoal, solveScott } from "@parlor/bots/adventure/internal";
import { unwrap } from "@parlor/core";
import {
  LUCKS,
  type Luck,
  SCOTT_CELL,
  scottFlagCell,
  scottResult,
} from "@parlor/core/adventure/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canAllMatter } from "../../../../bots/src/adventure/scott/get-all.ts";
import { NO_GOAL } from "../../../../bots/src/adventure/scott/goal/goal.ts";
import { Planner } from "../../../../bots/src/adventure/scott/planner/planner.ts";
import { findDeadEndNearWin } from "../../../../bots/src/adventure/scott/player-mistakes.ts";
import { ScottSolver } from "../../../../bots/src/adventure/scott/solve.ts";
import { budgetOfStates, Meter } from "../../../../bots/src/adventure/search/budget.ts";
import { parseScott } from "../../../../parsers/src/adventure/scott/file.ts";
import { scottLine } from "../../../../parsers/src/adventure/scott/line.ts";
import {
  type ActionDraft,
  type GameDraft,
  writeGame,
} from "../../../../parsers/src/adventure/scott/testing/write-game.ts";
import { isWon, plainSearch, replay } from "./testing/plain-search.ts";

const tablesOf = (draft: GameDraft) => unwrap(parseScott(writeGame(draft)));
const meter = (states = 100_000) => new Meter(budgetOfStates(states));

function check(draft: GameDraft, winText?: string, luck: Luck = "never") {
  const tables = tablesOf(draft);
  const { win, deadEnd, unused } = checkScott(tables, scottGoal(tables, winText), luck, meter());
  const lines = (commands: Parameters<typeof replay>[1]) =>
    commands.map((command) => scottLine(tables, command)).join(", ");
  return {
    win: win.kind === "found" ? lines(win.commands) : win.kind,
    deadEnd: deadEnd.kind === "found" ? lines(deadEnd.route.commands) : deadEnd.kind,
    unused,
  };
}

describe("checking a game", () => {
  test("gives a shortest win, and what is never used", () => {
    const actions: ActionDraft[] = [
      { on: "TRY KEY", do: [1] },
      { on: "TRY KEY", with: [3], do: [52] },
    ];
    expect(check({ actions })).toEqual({
      win: "north, get gem, south, drop gem, score",
      deadEnd: "none",
      unused: { rooms: [3], things: [3], rules: [1], awards: [] },
    });
  });

  test("a destroyed treasure is a dead end, but a death is not", () => {
    expect(check({ actions: [{ on: "TRY GEM", with: [2], do: [55] }] }).deadEnd).toBe("try gem");
    const rooms: GameDraft["rooms"] = [["hall", 2], ["garden", 0, 1], ["*Limbo"]];
    expect(check({ rooms, actions: [{ on: "TRY GEM", do: [61] }] }).deadEnd).toBe("none");
  });

  test("gets past a guard with GET ALL, but only where nothing else will do", () => {
    expect(check({ actions: [{ on: "GET GEM", do: [2] }] })).toMatchObject({
      win: "north, get all, south, drop gem, score",
      unused: { things: [], awards: [] },
    });
    const actions: ActionDraft[] = [
      { on: "GET GEM", if: [[9, 1]], do: [2] },
      { on: "TRY KEY", with: [1], do: [58] },
    ];
    expect(check({ actions }).win).toMatch(/try key.*get gem/);
  });

  test("finds a dead end that only DROP ALL leads to", () => {
    const rooms: GameDraft["rooms"] = [["vault"], ["cliff", 1]];
    const actions: ActionDraft[] = [
      { on: "DROP GEM", if: [[4, 2]], do: [2] },
      { on: 100, if: [[9, 1]], with: [1, 2], do: [58, 54] },
    ];
    expect(check({ rooms, actions, items: [["*Gem*/GEM/", -1]] }).deadEnd).toBe("drop all, north");
  });

  test("says score rather than quit, and get rather than a command that happens to take", () => {
    const actions: ActionDraft[] = [
      { on: "SET", do: [65, 63] },
      { on: "TRY GEM", if: [[2, 2]], with: [2], do: [52, 2] },
    ];
    const tables = unwrap(
      parseScott(writeGame({ actions }).replace('"SET"', '"SCO"').replace('"SCORE"', '"QUIT"')),
    );
    const win = solveScott(tables, NO_GOAL, null, "never", meter());
    expect(win.commands.map((command) => scottLine(tables, command)).join(", ")).toBe(
      "north, get gem, south, drop gem, score",
    );
  });

  test("does not type a verb that is read as a direction", () => {
    const draft = { verbs: ["NORM"], actions: [{ on: "NORM", do: [3] }], treasures: 0 };
    expect(check(draft, "maybe").win).toBe("impossible");
  });

  test("counts on chance only where it is allowed", () => {
    const draft = { actions: [{ on: 5, do: [3] }], treasures: 0 };
    expect(LUCKS.map((luck) => check(draft, "maybe", luck).win)).toEqual(["", "impossible", ""]);
  });

  test("does not know whether an ending that nothing explains is a win", () => {
    const draft = { actions: [{ on: "TRY KEY", do: [3, 63] }], treasures: 0 };
    expect(check(draft)).toMatchObject({ win: "unknown", deadEnd: "unknown" });
    expect(check(draft, "MAYBE").win).toBe("try key");
  });
});

describe("the goal", () => {
  const messages = ["You have\nwon", "the cup!", "You won't.", "Congratulations, you are dead."];
  const actions = [[1, 2], [2], [3], [4]].map((says) => ({ on: "TRY", do: [...says, 63] }));
  const tables = tablesOf({ messages, actions, treasures: 0 });

  test("is assumed from an ending that plainly says so", () => {
    expect(scottGoal(tables)).toMatchObject({ endings: [0], isAssumed: true, isSure: true });
  });

  test("may be a room, or run over two messages", () => {
    expect(scottGoal(tables, "GARDEN").rooms).toEqual([2]);
    expect(scottGoal(tables, "have won the cup").messages).toEqual([1]);
  });

  test("needs no message for stored treasures", () => {
    expect(scottGoal(tablesOf({ messages: ["Well done."] }), "Well done.").messages).toEqual([]);
  });
});

const item = fc.constantFrom(0, 1, 9);
const room = fc.integer({ min: 1, max: 3 });
const flag = fc.constantFrom(1, 15, 16);
const count = fc.nat(2);
const coded = (codes: number[], ...parameters: fc.Arbitrary<number>[]) =>
  fc.tuple(fc.constantFrom(...codes), ...parameters);
const condition = fc.oneof(
  { weight: 3, arbitrary: coded([1, 2, 3, 5, 6, 12, 13, 14, 17, 18], item) },
  coded([4, 7], room),
  coded([8, 9], flag),
  coded([10, 11, 15, 16, 19], count),
);
const effect = fc.oneof(
  coded([52, 53, 55, 74], item),
  coded([72, 75], item, item),
  coded([62], item, room),
  coded([54], room),
  coded([58, 60], flag),
  coded([79, 83], count),
  coded([1, 3, 3, 61, 63, 69, 73, 73, 77, 80]),
);
const action = fc
  .tuple(
    fc.constantFrom("TRY", "TRY KEY", "TRY GEM", "GET GEM", "DROP", "GO", "GO KEY", 0, 0, 50, 100),
    fc.array(condition, { maxLength: 2 }),
    fc.array(effect, { minLength: 1, maxLength: 2 }),
  )
  .map(([on, conditions, effects]) => {
    const parameters = effects.flatMap(([, ...rest]) => rest);
    const tests = conditions.slice(0, 5 - parameters.length);
    return { on, if: tests, with: parameters, do: effects.map(([code]) => code) };
  });
const game = fc
  .record({
    actions: fc.array(action, { minLength: 2, maxLength: 7 }),
    exits: fc.tuple(fc.nat(3), fc.nat(3), fc.nat(3)),
    places: fc.tuple(fc.integer({ min: -1, max: 2 }), fc.nat(2), fc.integer({ min: -1, max: 1 })),
    lampWord: fc.constantFrom("", "", "/KEY/"),
    limit: fc.constantFrom(-1, 1),
    light: fc.constantFrom(-1, -1, 2),
    luck: fc.constantFrom(...LUCKS),
  })
  .map(({ exits, places: [key, gem, lamp], lampWord, luck, ...draft }) => {
    const rooms: GameDraft["rooms"] = exits.map((to, at) => ["cave", to, at === 0 ? 2 : 0]);
    const blanks = Array.from({ length: 7 }, (): [string, number] => ["", 0]);
    const items: GameDraft["items"] = [
      ["Key/KEY/", key],
      ["*Gem*/GEM/", gem],
      ...blanks,
      [`Lamp${lampWord}`, lamp],
    ];
    return { tables: tablesOf({ ...draft, rooms, items }), luck, messages: [3] };
  });

const GOAL = { ...NO_GOAL, messages: [3] };
const LINES = ["try", "get", "drop", "go"]
  .flatMap((verb) => ["", "key", "gem", "rope"].map((noun) => `${verb} ${noun}`))
  .concat("north", "south", "up", "score", "wait");

test("where ALL is said not to matter, it leads nowhere that single commands do not", () => {
  const sights = (rules, lines) => {
    const { rows, hopeful, stuck } = plainSearch(rules, lines);
    // ALL burns less light, which such a game never notices.
    const sight = (cells) => cells.with(SCOTT_CELL.light, 0).with(scottFlagCell(16), 0);
    return new Set(
      rows.map((row) => `${sight(row)} ${hopeful.has(`${row}`)} ${stuck.has(`${row}`)}`),
    );
  };
  const plainGames = game.filter(({ tables }) => !canAllMatter(tables, GOAL));
  const property = fc.property(plainGames, (rules) => {
    expect(sights(rules, [...LINES, "get all", "drop all"])).toEqual(sights(rules, LINES));
  });
  fc.assert(property, { seed: 1978, numRuns: 40 });
});

test("the checker agrees with a plain search of every state", () => {
  const property = fc.property(game, (rules) => {
    const { tables, luck } = rules;
    const plain = plainSearch(rules, [...LINES, "get all", "drop all"]);
    const { win, deadEnd, unused } = checkScott(tables, GOAL, luck, meter());
    expect(win.kind).toBe(plain.canBeWon ? "found" : "impossible");
    for (const rule of unused?.rules ?? []) expect(plain.fired).not.toContain(rule);
    const seenIn = (cell: number) => new Set(plain.rows.map((cells) => cells[cell]));
    for (const at of unused?.rooms ?? []) expect(seenIn(SCOTT_CELL.room)).not.toContain(at);
    for (const at of unused?.things ?? []) expect(seenIn(SCOTT_CELL.items + at)).not.toContain(-1);
    for (const at of unused?.awards ?? []) expect(seenIn(SCOTT_CELL.items + at)).not.toContain(1);
    if (win.kind !== "found") return;
    expect(replay(rules, win.commands).some(isWon)).toBe(true);
    expect(deadEnd.kind).toBe(plain.stuck.size > 0 ? "found" : "none");

    // A game this small never needs the ways of searching a large one, so they are called here.
    const solver = new ScottSolver(tables, GOAL, luck);
    const moves = solver.solve(null, meter());
    const slip = findDeadEndNearWin(solver, moves.kind === "found" ? moves.commands : [], meter());
    for (const found of [deadEnd, slip]) {
      if (found.kind !== "found") continue;
      const ends = replay(rules, found.route.commands).filter(found.route.arrivesAt);
      expect(ends.some((cells) => plain.stuck.has(`${cells}`))).toBe(true);
    }
    const { machine, hope } = solver;
    const planned = new Planner(tables, machine).plan({ cells: null }, 0, 200, meter());
    const commands = planned?.moves?.map((move) => machine.commandOf(move)) ?? win.commands;
    expect(replay(rules, commands).some(isWon)).toBe(true);

    const inPlay = plain.rows.filter((cells) => !scottResult(cells));
    for (const cells of inPlay.filter((row) => plain.hopeful.has(`${row}`))) {
      expect(hope(Int32Array.from(cells))).toBe(true);
    }
    for (const cells of inPlay.slice(-1)) {
      const { kind } = solveScott(tables, GOAL, cells, luck, meter());
      expect(kind).toBe(plain.hopeful.has(`${cells}`) ? "found" : "impossible");
    }
  });
  fc.assert(property, { seed: 1978, numRuns: 100 });
});
