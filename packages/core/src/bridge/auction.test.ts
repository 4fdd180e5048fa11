import { expect, test } from "vitest";
import { contractOf, legalCalls, makeCall, nextToCall } from "./auction.ts";

const auction = (calls, dealer = "N") => ({ dealer, calls: calls.split(" ").filter(Boolean) });

test.each([
  ["1S", "1H", { kind: "insufficient", bid: "1H", standing: "1S" }],
  ["1NT P", "1NT", { kind: "insufficient", bid: "1NT", standing: "1NT" }],
  ["P", "X", { kind: "nothingToDouble" }],
  ["1S P", "X", { kind: "doublingOwnSide" }],
  ["1S X P", "X", { kind: "alreadyDoubled", doubling: "X" }],
  ["1S X XX", "X", { kind: "alreadyDoubled", doubling: "XX" }],
  ["1S P", "XX", { kind: "nothingToRedouble" }],
  ["1S X P", "XX", { kind: "nothingToRedouble" }],
  ["1S P P P", "2S", { kind: "auctionOver" }],
  ["P P P P", "1C", { kind: "auctionOver" }],
])("after %s, %s is refused", (calls, call, refusal) => {
  expect(makeCall(auction(calls), call).error).toEqual(refusal);
});

test.each([
  ["", 36],
  ["P P P", 36],
  ["1C P P", 36],
  ["7NT X P P", 2],
  ["7NT X XX", 1],
])("after %j there are %i legal calls", (calls, count) => {
  expect(legalCalls(auction(calls))).toHaveLength(count);
});

test.each([
  ["1H P 4H P P P", { level: 4, strain: "H", doubling: "", declarer: "N" }],
  ["1C 1H 2H P 4H X P P P", { level: 4, strain: "H", doubling: "X", declarer: "S" }],
  ["1NT X XX P P P", { level: 1, strain: "NT", doubling: "XX", declarer: "N" }],
  ["P 1S X 2S P P P", { level: 2, strain: "S", doubling: "", declarer: "E" }],
  ["P P P P", "Pass"],
  ["P P P", null],
  ["1S P P", null],
])("%s ends in %j", (calls, contract) => {
  expect(contractOf(auction(calls))).toEqual(contract);
});

test("the turn goes clockwise from the dealer", () => {
  expect(nextToCall(auction("P 1C", "W"))).toBe("E");
});
