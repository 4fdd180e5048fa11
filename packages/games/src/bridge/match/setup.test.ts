import { begin, unwrap } from "@parlor/core";
import { parseBoards, parseDeal } from "@parlor/parsers/bridge";
import { describe, expect, test } from "vitest";
import { respond } from "../../session/conversation.ts";
import { Table } from "../../session/table.ts";
import { summarise } from "../../text/narrate.ts";
import { DRILLS } from "../drills/drills.ts";
import { describeGiven, isByPerson } from "../text/debrief.ts";
import { nameBoard } from "../text/table.ts";
import { BoardSet } from "./board-set.ts";
import { bridgeBox } from "./box.ts";
import { matchOptions } from "./options.ts";
import { caveatsOn, matchFrom } from "./setup.ts";

// South has twelve top tricks in notrump, and West the club ace.
const DEAL = "N:432.432.5432.432 T98.T98.T98.T987 AKQJ.AKQJ.AKQJ.5 765.765.76.AKQJ6";
const BOARD = { number: 1, dealer: "S", vulnerable: "None", deal: unwrap(parseDeal(DEAL)) };
const SIX_SPADES = { level: 6, strain: "S", doubling: "", declarer: "S" };
const USUAL = { people: ["S"], deals: { kind: "shuffled" }, practice: { kind: "whole" } };
const ALL = { people: ["S", "W", "N", "E"], strength: "novice", practice: { kind: "bidding" } };
const setOf = (...boards) => ({ kind: "set", boards });

async function sit(options) {
  const table = new Table(bridgeBox, begin({ game: bridgeBox.game, options, seed: "setup" }));
  await table.settle();
  return table;
}

async function type(table, lines) {
  let reply = null;
  for (const line of lines.split(" ")) reply = await respond(table, line);
  return reply.passages.map(({ text }) => text).join("\n");
}

test("a file's boards are taken once each, board by board or table by table", () => {
  const text = [1, 1, 2, 1, 2].map((number) => `[Board "${number}"]\n[Deal "${DEAL}"]\n`);
  const set = new BoardSet();
  for (const record of parseBoards(text.join("\n")).records) set.add(record);
  expect(set.finish().map(({ number }) => number)).toEqual([1, 2]);
});

test.each([
  [null, "E"],
  ["N", "N"],
])("with East seated, a set contract whose declarer is %s is played by %s", (declarer, seat) => {
  const practice = { kind: "contract", contract: { ...SIX_SPADES, declarer } };
  expect(matchFrom({ ...USUAL, people: ["E"], practice }).practice.contract.declarer).toBe(seat);
});

test.each(["rubber", "chicago"])("%s does not change a drill", (scoring) => {
  for (const { script } of DRILLS) {
    const drill = { ...USUAL, deals: { kind: "script", script: script("S") } };
    expect(matchFrom({ ...drill, scoring })).toEqual(matchFrom(drill));
    expect(caveatsOn({ ...drill, scoring })).toEqual([
      expect.stringContaining("IMPs"),
      ...caveatsOn(drill),
    ]);
  }
});

describe("a Chicago whose second board is passed out", () => {
  const deals = setOf(...[1, 2, 3, 4, 5, 6, 7, 8].map((number) => ({ ...BOARD, number })));

  async function boardsOf(options) {
    const table = await sit(options);
    const names = [];
    while (table.scene().prompt) {
      names.push(nameBoard(table.scene().view));
      await type(table, `${names.length === 2 ? "P" : "1C"} P P P next`);
    }
    return names.join(", ").replaceAll("Board ", "");
  }

  test.each([null, 4, 8])("has four deals when Boards is %s", async (boards) => {
    expect(await boardsOf(matchFrom({ ...ALL, deals, scoring: "chicago", boards }))).toBe(
      "1 of 4, 2 of 4, 3 (2 of 4), 4 (3 of 4), 5 (4 of 4)",
    );
  });

  test("owns up beforehand if its file has no board to spare", async () => {
    const from = (count) => ({
      ...ALL,
      scoring: "chicago",
      deals: setOf(...deals.boards.slice(0, count)),
    });
    expect([3, 4, 5].map((count) => caveatsOn(from(count)))).toEqual([
      ["with only 3 boards, this Chicago will end early"],
      ["with only 4 boards, this Chicago will end early if one is passed out"],
      [],
    ]);
    expect(caveatsOn({ ...from(3), boards: 2 })).toEqual([]);
    expect(await boardsOf(matchFrom(from(4)))).toBe("1 of 4, 2 of 4, 3 of 4, 4 of 4");
  });

  test("still ends where it did in a save that is limited to four boards", async () => {
    expect(await boardsOf(matchOptions({ ...ALL, deals, scoring: "chicago", boards: 4 }))).toBe(
      "1 of 4, 2 of 4, 3 of 4, 4 of 4",
    );
  });
});

test("a card from before you sat down is not yours", async () => {
  const cards = ["CA", "C2", "C7", "C5", "CK", "C3", "C8", "DJ"];
  const deals = setOf({ ...BOARD, calls: ["6S", "P", "P", "P"], cards });
  const table = await sit(matchFrom({ ...ALL, deals, practice: { kind: "whole" } }));
  expect(await type(table, "concede")).toContain("Before you sat down. Trick 2: South's ♦J cost");
  const { view } = table.scene();
  const { debrief } = view;
  expect(debrief.mistakes.map((one) => isByPerson(view, debrief, one))).toEqual([false]);
  expect(isByPerson(view, debrief, { ...debrief.mistakes[0], index: cards.length })).toBe(true);
  expect(describeGiven(debrief)).toBe("You sat down after 4 calls and 8 cards.");
});

test("after a replay, each export is the result that it was said to be", async () => {
  const table = await sit(matchFrom({ ...ALL, deals: setOf(BOARD) }));
  expect(await type(table, "6S P P P replay 1S P P P")).toContain(
    "Exporting this board gives the replay. Exporting all gives the result that counts: 6♠= by South.",
  );
  expect(await type(table, "export")).toContain('[Contract "1S"]');
  expect((await respond(table, "export all a.pbn")).text).toContain('[Contract "6S"]');
});

test("saves of one board differ in their summaries", async () => {
  const summaryOf = async (seat, board) => {
    const deals = setOf({ ...BOARD, number: 8, ...board });
    const table = await sit(matchFrom({ ...USUAL, people: [seat], deals }));
    return summarise(bridgeBox, table.playthrough);
  };
  expect(await summaryOf("W", { contract: SIX_SPADES })).toBe(
    "Board 8 (1 of 1) as West: 6♠ by South, trick 1. Your own deals",
  );
  expect(await summaryOf("N", { calls: ["2C", "P"] })).toBe(
    "Board 8 (1 of 1) as North: after 2♣ Pass. Your own deals",
  );
});
