import { expect, test } from "vitest";
import { bridgeMatch } from "./game.ts";
import { usualField } from "./robot-field.ts";
import { matchTotals } from "./sheet.ts";
import {
  ANALYSIS,
  after,
  calls,
  claim,
  elsewhere,
  NEXT,
  promptOf,
  refusalOf,
  sit,
  suited,
  viewOf,
} from "./testing/suited.ts";

const PASSED_OUT = { kind: "otherTable", calls: ["P", "P", "P", "P"], cards: [] };
/** North-South score 260, 510, 1,010 and 1,510 in 1, 4, 6 and 7 spades. */
const spades = (level) => elsewhere(`${level}S P P P`);
const FIELD = [
  spades(1),
  spades(4),
  spades(4),
  spades(6),
  spades(7),
  PASSED_OUT,
  spades(1),
  spades(4),
];

const pairs = (options) =>
  sit({ scoring: "matchpoints", people: ["S", "W", "N", "E"], ...options });
/** East, on lead, concedes. */
const game = (match) => after(match, calls("4S P P P"), claim(0, 0), ANALYSIS);
const passOut = (match) => after(match, calls("P P P P"), ANALYSIS);
const real = (NS, more) => ({
  pairs: { NS: null, EW: null },
  result: null,
  scores: { NS, EW: NS === null ? null : 0 - NS },
  ...more,
});

test("a score earns two for each table beaten and one for each tie, and the opponents the rest", () => {
  const { debrief, sheet } = viewOf(after(game(pairs()), FIELD));
  expect(debrief.traveller.tables.map(({ matchpoints }) => matchpoints.NS)).toEqual([
    9, 3, 9, 9, 14, 16, 0, 3, 9,
  ]);
  expect(sheet[0]).toMatchObject({
    top: 16,
    matchpoints: { NS: 9, EW: 7 },
    percentages: { NS: 56.25, EW: 43.75 },
  });
});

test("a pass-out is zero for both sides, and the session is the mean of its boards", () => {
  const first = after(game(pairs({ deals: suited(2) })), FIELD, NEXT);
  const ended = after(passOut(first), FIELD, NEXT);
  expect(viewOf(ended).sheet[1].matchpoints).toEqual({ NS: 1, EW: 15 });
  expect(bridgeMatch.outcome(ended.state)).toEqual({
    id: "lost",
    totals: { NS: 31.25, EW: 68.75 },
  });
});

test("pairs keep their names while East-West move, and each has a standing", () => {
  const first = after(game(pairs({ deals: suited(2) })), FIELD);
  const second = viewOf(after(game(after(first, NEXT)), FIELD));
  expect(viewOf(first).debrief.traveller.tables[1].pairs).toEqual({
    NS: "NS 2 (2/1)",
    EW: "EW 2 (2/1)",
  });
  expect(second.debrief.traveller.tables[1].pairs).toEqual({ NS: "NS 2 (2/1)", EW: "EW 3 (Acol)" });
  expect(second.standings).toHaveLength(18);
  // Against 510 and then 260, they earned 7 and 13 of 16.
  expect(second.standings).toContainEqual({
    name: "EW 3 (Acol)",
    side: "EW",
    boards: 2,
    percentage: 62.5,
  });
});

test.each(["novice", "club", "expert"])("the %s field has eight tables that differ", (strength) => {
  const all = usualField(strength).flatMap(({ NS, EW }) => [NS, EW]);
  expect(all).toHaveLength(16);
  expect(new Set(all.map(({ base }) => base)).size).toBe(3);
  expect(new Set(all.map((pair) => pair.strength)).size).toBeGreaterThan(1);
});

test("only the referee knows of the tables to come, and everyone hears how many have finished", () => {
  const start = pairs({ people: ["S"] });
  expect(viewOf(start, "referee").tasksAhead).toHaveLength(8);
  const waiting = after(game(start), FIELD.slice(0, 3));
  expect(viewOf(waiting).fieldProgress).toEqual({ finished: 3, tables: 8 });
  for (const { state } of [start, waiting])
    for (const view of [bridgeMatch.view(state, "S"), bridgeMatch.spectatorView(state)])
      expect(JSON.stringify(view)).not.toMatch(/tasksAhead|robots|traveller/);
});

test("a table that stops short is refused", () => {
  const short = { ...spades(4), cards: spades(4).cards.slice(0, 51) };
  expect(refusalOf(game(pairs()), short)).toEqual({ kind: "badTable" });
});

test("a replay is compared with the same field, and does not count", () => {
  const view = viewOf(passOut(after(game(pairs()), FIELD, { kind: "replay" })));
  expect(view.debrief.traveller.tables[0].matchpoints.NS).toBe(1);
  expect(matchTotals(view).NS).toBe(56.25);
});

test("real results need no robots, stay secret until the end, and an award is compared with nobody", () => {
  const results = [
    real(480, { count: 3 }),
    real(980),
    real(null, { artificial: { NS: 60, EW: 40 } }),
  ];
  const start = pairs({ deals: suited(1, { results }) });
  expect(JSON.stringify(viewOf(start))).not.toContain("980");
  const scored = game(start);
  expect(promptOf(scored).id).toBe("next_board");
  const { top, tables } = viewOf(scored).debrief.traveller;
  expect(top).toBe(8);
  expect(tables.map(({ percentages }) => percentages.NS)).toEqual([75, 25, 100, 60]);
});
