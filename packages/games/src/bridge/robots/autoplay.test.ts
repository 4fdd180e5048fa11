import { unwrap } from "@parlor/core";
import { boardOf } from "@parlor/core/bridge";
import { afterCard, openPlay } from "@parlor/core/bridge/internal";
import { createBoardReader, parseDeal, toBoardJson } from "@parlor/parsers/bridge";
import { createSolver } from "@parlor/solver";
import { expect, test } from "vitest";
import { autoplay, hintFor } from "./autoplay.ts";
import { situationOf } from "./record-situation.ts";
import { impsFromPar, playFigures } from "./robot-figures.ts";
import { RobotTable } from "./robot-table.ts";

// The second deal of DDS's list100.txt, which gives its table and par.
const HANDS = "E:QJT5432.T.6.QJ82 .J97543.K7532.94 87.A62.QJT4.AT75 AK96.KQ8.A98.K63";
const DEALT = `[Board "2"]\n[Deal "${HANDS}"]\n`;
const STATED = `${DEALT}[Declarer "N"]\n[Contract "3NT"]\n`;
const THREE_NOTRUMP = { level: 3, strain: "NT", doubling: "", declarer: "N" };

const robots = new RobotTable({ strength: "novice" });

function read(text) {
  const reader = createBoardReader();
  return [...reader.push(text), ...reader.end()][0].record;
}

test("autoplay plays on past a claim, with no auction, and each card is the hint there", () => {
  const record = read(`${STATED}[Result "13"]\n[Score "NS 720"]\n[Play "E"]\nSQ D2 S8 SA\n*\n`);
  const finished = unwrap(autoplay(robots, record, "seed", "play"));
  const { play, auction, tricks } = toBoardJson(finished);
  expect([auction, play.length, play.slice(0, 4)]).toEqual([null, 52, ["SQ", "D2", "S8", "SA"]]);
  expect(tricks).toBeLessThan(13);
  expect(finished.tags.map(({ name }) => name)).not.toContain("Score");
  expect(hintFor(robots, finished, "seed").error.kind).toBe("finished");

  const start = unwrap(situationOf(record));
  for (const at of [4, 13, 22, 31, 40]) {
    const soFar = play.slice(0, at).reduce(afterCard, openPlay(THREE_NOTRUMP));
    expect(unwrap(robots.hint({ ...start, play: soFar }, "seed")).card).toBe(play[at]);
  }
});

test("an unfinished auction keeps its calls and notes", () => {
  const record = read(`${DEALT}[Auction "E"]\n3S =1= Pass\n+\n[Note "1:weak"]\n`);
  const { auction, play } = unwrap(autoplay(robots, record, "seed", "auction"));
  expect(auction.calls.slice(0, 2)).toMatchObject([{ call: "3S", note: 1 }, { call: "P" }]);
  expect([auction.notes[0].text, auction.isAwaiting, play]).toEqual(["weak", false, null]);
});

const TWO_HANDS = STATED.replace(".J97543.K7532.94", "-").replace("87.A62.QJT4.AT75", "-");
const DECLARERS = STATED.replace("QJT5432.T.6.QJ82", "-").replace("87.A62.QJT4.AT75", "-");

test.each([
  ["ending", /South has 12 cards/, '[Deal "S:A5.63.AKQ987.A9 - - -"]\n'],
  ["ending", /ending/, '[Deal "N:AQ... 32... 54... K6..."]\n'],
  ["illegal", /1C is not higher than 3S/, `${DEALT}[Auction "E"]\n3S 1C\n`],
  ["illegal", /West revokes/, `${STATED}[Play "E"]\nSQ D2 H2 SA\n*\n`],
  ["illegal", /unknown hands has revoked/, `${DECLARERS}[Play "E"]\nSQ D2 H2 SA\nHT D3 H6 SK\n*\n`],
  ["incomplete", /no declarer/, `${DEALT}[Contract "3NT"]\n`],
  ["incomplete", /a card/, `${STATED}[Play "E"]\nSQ - S8 SA\n*\n`],
  ["unknownHand", /dummy's hand, South's/, `${TWO_HANDS}[Play "E"]\nSQ - - -\n*\n`],
])("there is no hint for a record that is %s: %s", (kind, reason, text) => {
  const { error } = hintFor(robots, read(text), "seed");
  expect(error).toEqual({ kind, reason: expect.stringMatching(reason) });
});

test("a contract is scored double dummy against par, and a lead that gives a trick is not safe", () => {
  const [deal, solver] = [unwrap(parseDeal(HANDS)), createSolver()];
  // 600 against a par of 100.
  expect(impsFromPar(boardOf(2, deal), THREE_NOTRUMP, unwrap(solver.table(deal)))).toBe(11);
  expect(playFigures(solver, deal, THREE_NOTRUMP, ["SQ", "D2", "S8", "SA"])).toEqual({
    isLeadSafe: false,
    declarerMistakes: 0,
    defenceMistakes: 0,
  });
});
