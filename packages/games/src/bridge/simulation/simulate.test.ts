import { unwrap } from "@parlor/core";
import {
  type Deal,
  highCardPoints,
  isBalanced,
  STANDARD_CARDS,
  shapeOf,
} from "@parlor/core/bridge";
import { parseBoards } from "@parlor/parsers/bridge";
import { describe, expect, test } from "vitest";
import { studyOf } from "../study/study.ts";
import { commandFor } from "./questions/command-line.ts";
import { studyQuestions } from "./questions/from-board.ts";
import { readQuestion } from "./questions/question.ts";
import { contractsReport, leadsReport } from "./report.ts";
import { simulateContracts, simulateLeads } from "./simulate.ts";
import { Simulation } from "./simulation.ts";

const WEST = { hand: "KJ72.Q4.T953.986", dealer: "S" };
const REAL = "N:Q43.A65.KQ42.742 T98.JT987.76.KQ3 A65.K32.AJ8.AJT5 KJ72.Q4.T953.986";

/** A board that is passed out needs no solving, so only the dealing takes time. */
function dealt(auction: string, more = {}) {
  const deals: Deal[] = [];
  const onProgress = (_, layouts) => deals.push(...layouts);
  const report = simulateContracts({
    ...WEST,
    auction,
    try: "pass",
    seat: "W",
    layouts: 40,
    onProgress,
    ...more,
  });
  return { deals, report, message: report.ok ? null : report.error.message };
}

describe("layouts", () => {
  test("keep every promise, and what a call denies", () => {
    const { deals } = dealt("1NT P 2C P 2D P 2NT P 3NT AP");
    expect(deals).toHaveLength(40);
    for (const { N, S } of deals) {
      expect([16, 17]).toContain(highCardPoints(S));
      expect(isBalanced(S)).toBe(true);
      expect(Math.max(shapeOf(S).S, shapeOf(S).H)).toBeLessThan(4);
      expect([8, 9]).toContain(highCardPoints(N));
      expect(Math.max(shapeOf(N).S, shapeOf(N).H)).toBeGreaterThanOrEqual(4);
    }
  });

  test("follow each side's card, a pass, and a narrow condition", () => {
    const cards = { NS: STANDARD_CARDS.acol, EW: STANDARD_CARDS.sayc };
    const where = "diamonds(north) == 7 && hascard(east, 5S) && hcp(north) + hcp(east) > 20";
    const { deals } = dealt("P 1NT", { cards, where, dealer: "E" });
    expect(deals).toHaveLength(40);
    for (const { N, E, S } of deals) {
      expect([12, 13]).toContain(highCardPoints(S));
      expect(highCardPoints(E)).toBeLessThan(13);
      expect([shapeOf(N).D, E.includes("S5")]).toEqual([7, true]);
    }
  });

  test("take nothing from the passes of silent opponents", () => {
    const asked = { hand: "5432.432.432.432", dealer: "N" };
    expect(dealt("P P P", asked).message).toMatch(/^no layout fits South's pass \(0-12 HCP\)/);
    expect(dealt("P P P", { ...asked, silentOpponents: true }).deals).toHaveLength(40);
  });

  test("allow a response to be a point light when they must, and say so", () => {
    const { report } = dealt("1NT P 3NT AP", { hand: "AKQ2.A54.K953.98" });
    const [north] = unwrap(report).hidden;
    expect(north.hcp).toEqual({ min: 9, max: 9, mean: 9 });
    expect(north.eased).toEqual([expect.stringMatching(/North's 3NT .* a point out/)]);
  });

  test("can be dealt for an auction that really happened, however untrue", () => {
    const hand = "AKQ2.AK4.K953.J8";
    const deal = "N:JT9.QJT.AQJ.AKQT 876.987.T87.9765 543.6532.642.432 -";
    expect(dealt("1NT P 3NT AP", { hand }).message).toMatch(
      /^no layout fits North's 3NT \(10-15 HCP\).*20 HCP/,
    );
    expect(dealt("1NT P 3NT AP", { hand, deal }).deals).toHaveLength(40);
  });

  test.each([
    ["hcp(south) == 14", /both the condition and South's 1NT \(15-17/],
    ["hascard(north, KS)", /gives North a card that West holds/],
    ["hcp(west) > 10", /untrue of West/],
    ["1 / (hcp(west) - 6)", /divides by zero/],
    ["tricks(south, notrump) > 8", /"tricks" is supported only/],
  ])("are refused where %s", (where, message) => {
    expect(dealt("1NT P 3NT AP", { where }).message).toMatch(message);
  });
});

test.each([
  [{ hand: "KJ72.Q4.T953.98" }, "hand", /12 cards, not 13/],
  [{ auction: "1NT P 1S" }, "auction", /call 3, North's 1S, is illegal: 1S is not higher/],
  [{ auction: "1NT-P-3NT-P" }, "auction", /South is still to call/],
  [{ auction: "all pass" }, "auction", /passed out/],
  [{ led: "SA" }, "led", /does not hold ♠A/],
  [{ deal: REAL.replace("N:", "E:") }, "deal", /gives West another hand/],
  [{ layouts: 100_001 }, "layouts", /1 to 100,000/],
])("a question with %o is refused", (change, field, message) => {
  expect(simulateLeads({ ...WEST, auction: "1 nt (p) 3N! AP", ...change })).toEqual({
    ok: false,
    error: { field, message: expect.stringMatching(message) },
  });
});

test("a hand may have spaces or commas between its suits", () => {
  const dealsFor = (hand) => dealt("1NT P 3NT AP", { hand, layouts: 1 }).deals;
  expect(dealsFor(WEST.hand)).toHaveLength(1);
  expect(dealsFor(" KJ72 Q4 T953 986")).toEqual(dealsFor(WEST.hand));
  expect(dealsFor("KJ72, Q4, 10953, 986")).toEqual(dealsFor(WEST.hand));
});

/** Each row is declarer's tricks for each choice, and comes so many times. */
function tallied(
  typed,
  rows: [number, number[]][],
  realTricks: number[] | null = null,
): Simulation {
  const simulation = new Simulation(unwrap(readQuestion({ ...WEST, ...typed, deal: REAL })));
  const { deal } = simulation.question;
  simulation.plan = { fits: [], realTricks };
  for (const [times, tricks] of rows) simulation.add(Array(times).fill({ deal, tricks }));
  return simulation;
}

describe("figures", () => {
  const contracts = (tried: string, rows) =>
    tallied({ kind: "contracts", auction: "P", vulnerable: "All", try: tried }, rows);

  test("rank a 45% vulnerable game first at IMPs, and not at matchpoints", () => {
    // 600 against 150 wins 10 IMPs, and -100 against 120 loses 6.
    const simulation = contracts("2NT by W, 3NT by W", [
      [45, [9, 9]],
      [55, [8, 8]],
    ]);
    const [atImps, atPairs] = [
      contractsReport(simulation, "imps"),
      contractsReport(simulation, "matchpoints"),
    ];
    expect(atImps.contracts[1]).toMatchObject({
      place: 1,
      makes: expect.closeTo(0.45),
      tricks: expect.closeTo(8.45),
      imps: expect.closeTo(1.2),
      matchpoints: expect.closeTo(45),
      error: expect.closeTo(16 * Math.sqrt((0.45 * 0.55) / 99)),
    });
    expect(atPairs.contracts.map(({ place }) => place)).toEqual([1, 2]);
    expect(atImps.verdict).toMatch(/^Too close to call at IMPs: 3NT by West and 2NT by West/);
  });

  test("score the other side's doubled contract and a pass-out for the hand's own side", () => {
    const report = contractsReport(contracts("4SX by N, pass", [[30, [9, 0]]]), "imps");
    expect(report.contracts).toMatchObject([
      { contract: "4SX", declarer: "N", makes: 0, score: 200, imps: 5, matchpoints: 100 },
      { contract: "Pass", declarer: null, makes: null, score: 0, imps: -5 },
    ]);
    expect(report.isTooClose).toBe(false);
  });

  test("tell apart two that swing together, by their paired difference", () => {
    const rows = [
      [5, [11, 10, 9]],
      [25, [10, 10, 9]],
      [25, [9, 9, 9]],
    ];
    const [spades, hearts] = contractsReport(
      contracts("4S, 4H, 3NT", rows),
      "matchpoints",
    ).contracts;
    expect(spades.matchpoints - hearts.matchpoints).toBeLessThan(2 * spades.error);
    expect(hearts.isContender).toBe(false);
  });

  const onlySetBy = (place: number) =>
    Array.from({ length: 13 }, (_, at) => (at === place ? 8 : 9));
  test.each([
    ["S2", 4, /♠2 was led: a sound lead, but unlucky.*♥Q gives 5 tricks/],
    ["S2", 3, /a sound lead\. .*nothing here does better/],
    ["HQ", 3, /an inferior lead, and it cost/],
    ["HQ", 4, /an inferior lead, but not punished/],
  ])("judge the lead of %s when card %i beats the real deal", (led, place, verdict) => {
    const typed = { kind: "leads", auction: "1NT P 3NT AP", led };
    const report = leadsReport(tallied(typed, [[30, onlySetBy(3)]], onlySetBy(place)), "imps");
    expect(report.verdict).toMatch(verdict);
    expect(report.leads[0]).toMatchObject({ card: "S2", sets: 1, tricks: 5 });
  });
});

describe("a board's questions", () => {
  const questionsAfter = (calls: string, cards?) => {
    const { records } = parseBoards(
      `[Deal "${REAL}"]\n[Vulnerable "None"]\n[Auction "S"]\n${calls}\n`,
    );
    return studyQuestions(studyOf(records[0], cards)).map(({ typed }) => typed);
  };

  test("start from a player's last real decision", () => {
    const [lead, north, east] = questionsAfter("1NT Pass 2NT Pass 3NT AP");
    expect(lead).toMatchObject({
      kind: "leads",
      hand: WEST.hand,
      auction: "1NT P 2NT P 3NT P P P",
    });
    expect(north).toMatchObject({
      auction: "1NT P",
      try: "3NT by S, 1NT by S, 2NT by S",
      reached: "3NT by S",
    });
    expect(east).toMatchObject({ try: expect.stringContaining("3NT by S, 3NTX by S") });
  });

  test("make a command that carries a changed card", () => {
    const cards = { NS: { ...STANDARD_CARDS.acol, gerber: false }, EW: STANDARD_CARDS.sayc };
    const [lead] = questionsAfter("1NT Pass 3NT AP", cards);
    expect(commandFor({ label: "", typed: lead }).join("\n")).toMatch(
      /--ns "\{base: acol, gerber: \w+\}"[\s\\]+--ew sayc/,
    );
  });
});
