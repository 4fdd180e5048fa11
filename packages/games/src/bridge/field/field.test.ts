import { readFileSync } from "node:fs";
import { begin, decisionOf, toSave } from "@parlor/core";
import { parseBoards } from "@parlor/parsers/bridge";
import { expect, test } from "vitest";
import { restore } from "../../restore.ts";
import { respond } from "../../session/conversation.ts";
import { Table } from "../../session/table.ts";
import { BoardSet } from "../match/board-set.ts";
import { bridgeBox } from "../match/box.ts";
import { matchOptions } from "../match/options.ts";
import { robotOptionsFor } from "../match/referee.ts";
import { caveatsOn } from "../match/setup.ts";
import { rankingOf } from "../scoring/ranking.ts";
import { scoreSession } from "../scoring/scorer.ts";

const CLUB = readFileSync(new URL("./fixtures/club.pbn", import.meta.url), "utf8");
const DEAL = /\[Dealer.*\n.*\n\[Deal .*\n/.exec(CLUB)[0];
const UNPLAYED = `[Board "3"]\n${DEAL}`;
const atTable = (north, contract, more = "") =>
  `[Board "1"]\n${more}[North "${north}"]\n[Declarer "S"]\n[Contract "${contract}"]\n[Result "13"]\n`;

function boardsIn(text) {
  const set = new BoardSet(true);
  expect(
    parseBoards(text)
      .records.map((record) => set.add(record))
      .filter(Boolean),
  ).toEqual([]);
  return set.finish();
}

const optionsFor = (text, more) =>
  matchOptions({
    scoring: "matchpoints",
    people: ["S", "W", "N", "E"],
    deals: { kind: "set", boards: boardsIn(text) },
    ...more,
  });

/** Robots pass, so that a field costs nothing. */
async function think(decision) {
  const { task } = decision.view;
  if (task?.robots) return { move: { kind: "otherTable", calls: Array(4).fill("P"), cards: [] } };
  return task
    ? bridgeBox.bot.advise(decision)
    : { move: decision.prompt.offer.moves.find(({ call = "P" }) => call === "P") };
}

async function sit(options) {
  const table = new Table(bridgeBox, begin({ game: bridgeBox.game, options, seed: "club" }), think);
  await table.settle();
  async function type(lines) {
    const replies = [];
    for (const line of lines.split(", ")) replies.push(await respond(table, line));
    const reply = replies.at(-1);
    return reply.reason ?? reply.passages.map(({ text }) => text).join("\n");
  }
  return { table, type };
}

const SLAM = "6S, p, p, p, concede";
const standingIn = (pbn, name) =>
  rankingOf(scoreSession(parseBoards(pbn).records)).find((pair) => pair.name === name);

test("a ScoreTable is the field, with its names, leads, awards and the one auction on record", () => {
  const [{ results }, second] = boardsIn(CLUB);
  expect(results.map(({ pairs }) => pairs.NS)).toEqual([
    "Ash & Birch",
    "Cedar & <b>Elm</b>",
    'Fir "Tree" & Hazel',
    "NS 4",
    "NS 5",
    "NS 6",
  ]);
  expect(results.map(({ calls }) => calls?.length)).toEqual([8, ...Array(5)]);
  // West does not hold the ace of spades.
  expect(results.map(({ cards }) => cards?.join())).toEqual([
    "HQ,H5,H2,HA",
    "CQ",
    "DQ",
    undefined,
    undefined,
    "CQ",
  ]);
  expect(results[4]).toMatchObject({ scores: { NS: null }, artificial: { NS: 60, EW: 40 } });
  expect(results[5].scores).toEqual({ NS: -50, EW: 50 });
  expect(second.results).toHaveLength(3);
});

test("a board that is recorded at several tables is dealt once, wherever they come in the file", () => {
  const text = [
    atTable("Ash", "7S", DEAL),
    UNPLAYED,
    atTable("Elm", "6S"),
    atTable("Fir", "4S", DEAL),
  ];
  const boards = boardsIn(text.join("\n"));
  expect(boards.map(({ results }) => results?.map(({ scores }) => scores.NS))).toEqual([
    [1510, 1010, 510],
    undefined,
  ]);
  const choices = { ...optionsFor(text.join("\n")), boards: null };
  expect(caveatsOn(choices)).toEqual([
    "the file has no results for 1 board, so there the field is robots",
  ]);
});

test("one table's own hands are no field, and only matchpoints keeps results or robots in a save", () => {
  expect(optionsFor(atTable("Ash", "7S", DEAL)).field).toHaveLength(8);
  expect(optionsFor(CLUB).field).toBeUndefined();
  expect(JSON.stringify(optionsFor(CLUB, { scoring: "imps" }))).not.toMatch(/results|field/);
});

test("a field of a thousand is kept as how many tables had each result", async () => {
  const rows = Array.from({ length: 1000 }, (_, at) => `${at + 1} ${at % 4 ? "4S" : "7S"} S 13`);
  const options = optionsFor(
    `${UNPLAYED}[ScoreTable "PairId_NS;Contract;Declarer;Result"]\n${rows.join("\n")}\n`,
  );
  expect(JSON.stringify(options).length).toBeLessThan(1000);
  const { type } = await sit(options);
  expect(await type(SLAM)).toContain("You score 75%: 1,500 of 2,000 matchpoints.");
});

test("the review has the traveller and each table, and neither is shown early", async () => {
  const { type } = await sit(optionsFor(CLUB));
  for (const line of ["traveller", "table 2"])
    expect(await type(line)).toBe("The board is not over yet.");
  expect(await type("traveller 1")).toBe("Board 1 has not been scored.");
  // It beats 510 and -50, and ties with one table.
  const review = await type(SLAM);
  expect(review).toContain("You score 50%: 5 of 10 matchpoints.");
  expect(review).toMatch(/^> 1 +You +Opponents +6♠\+1 S +\+1010 +5\/5 +50\/50$/m);
  expect(review).toMatch(/^ {2}7 +NS 6 +EW 6 +7NT= S +♣Q +-50\* +0\/10 +0\/100$/m);
  expect(await type("table 2")).toMatch(
    /Ash & Birch against Oak & Pine.*South 2♣: Any game force\nTrick 1: West ♥Q/s,
  );
  expect(await type("table 3")).toContain("No auction or play is on record");
  expect(await type("table 8")).toBe("The tables are numbered from 1 to 7.");
});

test("an earlier board's traveller leads to its own tables", async () => {
  const { type } = await sit(optionsFor(CLUB));
  await type(`${SLAM}, next`);
  expect(await type("traveller 1")).toContain("traveller 1 table 2");
  expect(await type("traveller 1 table 2")).toContain("Ash & Birch against Oak & Pine");
  expect(await type("traveller 2 table 2")).toBe("Board 2 has not been scored.");
});

test("a ScoreTable without tricks has its contracts and leads all the same", () => {
  const rows = ['4S S HQ "450" -', '7NT S CQ - "100"', '4S S DQ "455" -'];
  const [{ results }] = boardsIn(
    `${UNPLAYED}[ScoreTable "Contract;Declarer;Lead;Score_NS;Score_EW"]\n${rows.join("\n")}\n`,
  );
  expect(results.map(({ result, cards }) => [result?.tricks, cards])).toEqual([
    [11, ["HQ"]],
    [11, ["CQ"]],
    [undefined, undefined],
  ]);
});

test("an export keeps names as they are, and invents no award for a side without a score", async () => {
  const options = optionsFor(CLUB);
  const [{ results }] = options.deals.boards;
  const name = '{Ash} \\ 100% [Deal "x"]';
  Object.assign(results[0], { pairs: { NS: name, EW: null }, scores: { NS: 1510, EW: null } });
  const pbn = await (await sit(options)).type(`${SLAM}, export pbn`);
  expect(pbn).not.toContain('"0%"');
  expect(boardsIn(pbn)[0].results[1].pairs.NS).toBe(name);
});

test("an export scores as the table did, though its boards have fields of different sizes", async () => {
  const { type } = await sit(optionsFor(`${CLUB}\n${UNPLAYED}`));
  const name = "Player (NS here)";
  expect(standingIn(await type(`${SLAM}, export pbn`), name).percentage).toBe(50);
  // A pass-out ties with one of three tables, and then the slam beats all eight.
  await type(`next, p, p, p, p, next, ${SLAM}`);
  expect(await type("next")).toContain("North-South finish with 55.56%");
  const pbn = await type("export all pbn");
  expect(parseBoards(pbn).findings.filter(({ message }) => !/-50|1520/.test(message))).toEqual([]);
  expect(standingIn(pbn, name)).toMatchObject({ boards: 3, percentage: 55.56 });
  expect(boardsIn(pbn)[0].results[3].pairs.NS).toBe('Fir "Tree" & Hazel');
});

test("from East, the figures and the place are East-West's, and a robot's calls are read by its card", async () => {
  const { table, type } = await sit(optionsFor(UNPLAYED, { people: ["E"] }));
  expect(await type("1C, concede")).toContain("You score 0%, a bottom");
  expect(await type("table 3")).toMatch(
    /NS 3 \(Acol\).*club robots, playing Standard English Acol/s,
  );
  expect(await type("next")).toContain("You finish with 0%, 9th of 9 East-West pairs.");
  expect(bridgeBox.wording.summarise(table.scene().view)).toContain("Matchpoints: 0%");
  expect(standingIn(await type("export pbn"), "Player & Robot")).toMatchObject({
    place: 9,
    field: "EW",
  });
});

test("the robots here play for matchpoints, and a table made early is the one that falls due", async () => {
  const options = optionsFor(UNPLAYED, { practice: { kind: "bidding" }, strength: "novice" });
  expect(robotOptionsFor(options).scoring).toBe("matchpoints");
  const start = begin({ game: bridgeBox.game, options, seed: "club" });
  const early = bridgeBox.ahead.decisions(start);
  const due = [];
  const table = new Table(bridgeBox, start, (decision) => due.push(decision) && think(decision));
  for (let call = 0; call < 4; call++) await table.play({ kind: "call", call: "P" });
  expect(bridgeBox.ahead.keyOf(decisionOf(start))).toBeNull();
  expect(new Set(early.map(bridgeBox.ahead.keyOf)).size).toBe(8);
  expect(due.slice(1).map(bridgeBox.ahead.keyOf)).toEqual(early.map(bridgeBox.ahead.keyOf));
  const { move } = bridgeBox.bot.advise(early[7]);
  expect(move.calls[0]).toBe("2C");
  expect(bridgeBox.bot.advise(due[8]).move).toEqual(move);
});

test.each([
  [() => {}, null],
  [
    (save) => save.moves[5].calls.pop(),
    "move 6 is against the rules (Another table's calls and cards",
  ],
  [
    ({ options }) => (options.field[0].NS.base = "precision"),
    '"base" of "NS" of item 1 of "field"',
  ],
  [
    ({ options }) => (options.field[0].NS.notrump.min = 3),
    "a notrump range that its system allows",
  ],
  [({ options }) => (options.field = []), '"field" should be'],
  [
    ({ options }) => options.deals.boards[1].results[0].cards.reverse(),
    "other tables have legal calls and cards",
  ],
  [
    ({ options }) => options.deals.boards[1].results[0].calls.pop(),
    "other tables have legal calls and cards",
  ],
  [
    ({ options }) => (options.deals.boards[1].results[0].pairs.NS = 'Ash\n[Board "9"]'),
    "one line of text",
  ],
  [({ options }) => (options.deals.boards[1].results = []), "at least one has a score"],
])("a save holds its field, and damage to it is named: %#", async (damage, reason) => {
  const { table, type } = await sit(optionsFor(`${UNPLAYED}\n${CLUB}`));
  await type("p, p, p, p");
  const save = JSON.parse(JSON.stringify(toSave(table.playthrough)));
  damage(save);
  const opened = restore(bridgeBox, save);
  if (reason) expect(opened.error).toContain(reason);
  else expect(new Table(bridgeBox, opened.value).scene()).toEqual(table.scene());
});
