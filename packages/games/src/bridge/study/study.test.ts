import { unwrap } from "@parlor/core";
import { PACK } from "@parlor/core/bridge";
import { formatDeal, formatHand, parseBoards, toBoardJson } from "@parlor/parsers/bridge";
import { createSolver, positionOf } from "@parlor/solver";
import { describe, expect, test } from "vitest";
import { cardResultsOf } from "./card-results.ts";
import {
  afterTrying,
  backOnRecord,
  inContract,
  openingCursor,
  positionAt,
  setBoardFrom,
  steppedByTrick,
  steppedTo,
  wholePlay,
} from "./cursor.ts";
import { afterTap, dealEntered, entryOf } from "./entry.ts";
import { excerptOf } from "./excerpt.ts";
import { formatShared, recordOfOwnLine, sharedAt } from "./sharing.ts";
import { studyOf } from "./study.ts";

// North has twelve top tricks. South has no entry, so only a spade lead lets the queen win.
const HANDS = "N:AQ.AKQJ.AKQ.AKQJ 7654.76.8765.876 32.5432.432.5432 KJT98.T98.JT9.T9";
const SLAM = `[Dealer "S"] [Vulnerable "None"] [Deal "${HANDS}"]
[Auction "S"] 1NT =1= Pass 7NT AP
[Note "1:a psych"]
[Play "W"]
SJ SA S7 S2
H8 HA H6 H2
*`;
const ENDING =
  '[Deal "N:AQ... 54... 32... K6..."] [Contract "NT"] [Declarer "S"] [Play "S"]\nS2 - - -\n*';

const studied = (text) => studyOf(parseBoards(text).records[0]);
const slam = studied(SLAM);
const at = (step) => ({ step, trial: null });

describe("a study", () => {
  test("gives each call its note and its meaning, until one is irregular", () => {
    expect(slam.calls[0]).toMatchObject({ seat: "S", notes: ["a psych"] });
    expect(slam.calls[0].meaning.promises).toContain("15-17");
    const { calls } = studied(`[Deal "${HANDS}"] [Auction "N"] 1NT ^I 1C AP`);
    expect(calls.map(({ meaning }) => meaning !== null)).toEqual([
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  test("draws the suits that a note spells in BBO's way", () => {
    const { calls } = studied(SLAM.replace("a psych", "5+ !H, 4!s, !DAK. Oh!Such luck"));
    expect(calls[0].notes).toEqual(["5+ ♥, 4♠, ♦AK. Oh!Such luck"]);
  });

  test("steps through a board with hidden hands, and gives no position to solve", () => {
    const study = studied(SLAM.replace(HANDS, "N:AQ.AKQJ.AKQ.AKQJ - 32.5432.432.5432 -"));
    const { play, hands } = positionAt(study, at(6 + 4));
    expect(play.tricks[0]).toEqual({ leader: "W", cards: ["SJ", "SA", "S7", "S2"], winner: "N" });
    expect([hands.N.length, hands.E]).toEqual([12, null]);
    expect(wholePlay(play, hands)).toBeNull();
  });

  test("steps by tricks, and never past either end", () => {
    const next = (step, direction) => steppedByTrick(slam, at(step), direction).step;
    expect([0, 5, 6, 7, 10, 14].map((step) => next(step, 1))).toEqual([6, 6, 10, 10, 14, 14]);
    expect([0, 5, 6, 7, 10, 11].map((step) => next(step, -1))).toEqual([0, 0, 0, 6, 6, 10]);
    expect(steppedTo(slam, at(0), 99)).toEqual(at(14));
  });

  test("leaves the record for another card, and rejoins it for the recorded one", () => {
    const tried = afterTrying(slam, afterTrying(slam, at(7), "SQ"), "S4");
    expect(tried).toEqual({ step: 9, trial: { contract: null, cards: ["SJ", "SQ", "S4"] } });
    expect(backOnRecord(slam, tried)).toEqual(at(7));
    expect(afterTrying(slam, steppedTo(slam, tried, 7), "SA")).toEqual(at(8));
  });

  test.each([
    [6, { SK: [13, 1], S8: [13, 1], HT: [12, 0], C9: [12, 0] }],
    [7, { SQ: [13, 0], SA: [12, 1] }],
    [10, { HA: [12, 0] }],
  ])("values cards by declarer's total, whoever plays at step %i", (step, expected) => {
    const { play, hands } = positionAt(slam, at(step));
    const whole = wholePlay(play, hands);
    const cardResults = cardResultsOf(whole, unwrap(createSolver().cardValues(positionOf(whole))));
    const found = Object.fromEntries(
      cardResults.map(({ card, total, cost }) => [card, [total, cost]]),
    );
    expect(found).toMatchObject(expected);
  });
});

describe("playing on", () => {
  const from = (study, cursor) => setBoardFrom(study, positionAt(study, cursor));

  test("starts in the auction, in the play, or in a contract that was never bid", () => {
    expect(from(slam, at(2)).value).toMatchObject({ dealer: "S", calls: ["1NT", "P"] });
    expect(from(slam, at(8)).value).toMatchObject({ calls: { length: 6 }, cards: ["SJ", "SA"] });
    const contract = { level: 6, strain: "H", doubling: "", declarer: "N" };
    const chosen = from(slam, inContract(slam, contract)).value;
    expect([chosen.contract, chosen.calls]).toEqual([contract, undefined]);
  });

  test("is refused for an ending and for a board that was passed out", () => {
    expect(from(studied(ENDING), at(0)).error).toContain("ending");
    const passed = studied(`[Deal "${HANDS}"] [Auction "N"] AP`);
    expect(from(passed, openingCursor(passed)).error).toContain("passed out");
  });
});

describe("a shared board", () => {
  test.each([
    ["a whole board", SLAM],
    ["an ending", ENDING],
    ["one hand", '[Deal "N:AQ.AKQJ.AKQ.AKQJ - - -"]'],
    ["a note with LIN's own bar", SLAM.replace("a psych", "5+ | <b>4</b>, 100%")],
    ["a note on a card", `${SLAM.replace("SA", "SA =1=")}\n[Note "1:hasty"]`],
  ])("loses nothing of %s", (_, text) => {
    const { record, facts, ...before } = studied(text);
    expect(studied(formatShared(record))).toMatchObject(before);
  });

  test("may carry the reader's line, without the recorded result", () => {
    const study = studied(`[Result "12"] ${SLAM}`);
    const record = recordOfOwnLine(study, afterTrying(study, at(7), "SQ"));
    const read = toBoardJson(studied(formatShared(record)).record);
    expect(read).toMatchObject({ contract: "7NT", play: ["SJ", "SQ"], tricks: null });
  });
});

describe("entering a deal", () => {
  const BLANK = { N: "", E: "", S: "", W: "" };

  test("takes hands as people type them, and fills in the fourth", () => {
    const typed = {
      N: "aq akqj akq akqj",
      E: "♠7654 ♥76 ♦8765 ♣876",
      S: "32",
      W: "KJ1098.T98.JT9.T9",
    };
    const entry = entryOf(typed);
    expect([entry.filled, formatDeal(unwrap(dealEntered(entry)))]).toEqual(["S", HANDS]);
    expect(entryOf({ ...BLANK, N: "A - 2" }).hands.N).toEqual(["SA", "D2"]);
  });

  test.each([
    ["AKQ53 K65  KT932", "AKQ53.K65..KT932"],
    ["AKQ53 K65 - KT932 ", "AKQ53.K65..KT932"],
    ["AKQ53, K65,, KT932", "AKQ53.K65..KT932"],
    [" AKQ53 K65 KT932", ".AKQ53.K65.KT932"],
    ["AKQ53 K65 KT932 ", "AKQ53.K65.KT932."],
    [" AKQ53  K65  32  KT9 ", "AKQ53.K65.32.KT9"],
    ["AKQ53.K65 32.KT9", "AKQ53.K65.32.KT9"],
  ])("reads %j as %s", (N, hand) => {
    expect(formatHand(entryOf({ ...BLANK, N }).hands.N)).toBe(hand);
  });

  test("does not guess which suit is void", () => {
    expect(entryOf({ ...BLANK, N: "AKQ53 K65 KT932" }).faults.N).toContain("dash");
  });

  test("names a card that is dealt twice, a stray letter, and a hand that is short", () => {
    const { faults } = entryOf({ N: "AK", E: "A2", S: "QQ", W: "9z" });
    expect(faults.N).toBeNull();
    expect(faults.E).toMatch(/North.*East/);
    expect(faults.S).toContain("twice");
    expect(faults.W).toContain('"Z"');
    expect(dealEntered(entryOf({ N: "AQ", E: "54", S: "32", W: "K" })).error).toContain("West");
  });

  test("gives a tapped card, moves it and takes it back, but gives no fourteenth", () => {
    const given = unwrap(afterTap(BLANK, "N", "HK"));
    const moved = unwrap(afterTap(given, "E", "HK"));
    expect([given.N, moved.N, moved.E]).toEqual([".K..", "", ".K.."]);
    expect(unwrap(afterTap(moved, "E", "HK"))).toEqual(BLANK);
    const full = PACK.slice(0, 13).reduce(
      (typed, card) => unwrap(afterTap(typed, "N", card)),
      BLANK,
    );
    expect(afterTap(full, "N", "HK").error).toBe("North already has 13 cards");
  });
});

test("an excerpt picks out the word at a column, and trims a long line", () => {
  expect(excerptOf("1NT 8Z Pass", 5)).toEqual({ before: "1NT ", at: "8Z", after: " Pass" });
  const {
    before,
    at: word,
    after,
  } = excerptOf(`${"mb|p|".repeat(99)}mb|9Q|${"mb|p|".repeat(99)}`, 499);
  expect([before.length, word, after.length]).toEqual([81, "9Q", 81]);
});

test("a shared board opens on the same card, even in a contract of the reader's own", () => {
  const contract = { level: 6, strain: "S", doubling: "", declarer: "N" };
  const cursor = afterTrying(slam, inContract(slam, contract), "H7");
  const { record, step } = sharedAt(slam, cursor, true);
  expect(positionAt(studied(formatShared(record)), at(step)).play.trick.cards).toEqual(["H7"]);
});
